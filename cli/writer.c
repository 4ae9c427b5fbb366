/* The writer of a command's solutions. */
#include "cli/command.h"

#include <locale.h>
#include <sys/ioctl.h>
#include <unistd.h>

static QsTerminal describe_terminal(void) {
  if (!isatty(STDOUT_FILENO))
    return (QsTerminal){0};
  struct winsize window = {0};
  ioctl(STDOUT_FILENO, TIOCGWINSZ, &window);
  const char *no_colour = g_getenv("NO_COLOR");
  /* Only LC_CTYPE: a whole locale would put decimal commas into CSV. */
  (void)setlocale(LC_CTYPE, "");
  return (QsTerminal){.width = window.ws_col ? window.ws_col : 80,
                      .has_colour =
                          !(no_colour && *no_colour) && g_strcmp0(g_getenv("TERM"), "dumb") != 0,
                      .has_unicode = g_get_charset(NULL)};
}

QsWriter *cli_writer_new(const Invocation *call, const QsProblem *problem) {
  QsWriter *writer = qs_writer_new(call->out, call->format, call->order);
  writer->terminal = describe_terminal();
  writer->problem = problem;
  writer->keeps_orientation = qs_problem_is_instance(problem);
  return writer;
}
