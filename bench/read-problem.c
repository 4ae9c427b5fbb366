/* usage: read-problem FILE
 * Reads a CNF, KNF or OPB file through the library, and does nothing with it. */
#include "queensat.h"

int main(int argc, char **argv) {
  g_autoptr(GError) error = NULL;
  g_autoptr(QsOptions) options = qs_options_new();
  g_autoptr(QsProblem) problem =
      argc == 2 ? qs_problem_new_from_file(argv[1], options, &error) : NULL;
  if (!problem)
    g_printerr("%s\n", error ? error->message : "usage: read-problem FILE");
  return problem ? 0 : 2;
}
