/* The writer of a command's solutions. */
#include "board/write/model.h"
#include "cli/command.h"
#include "goal/file.h"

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

static void spell(gconstpointer system, int literal, GString *text) {
  qs_system_spell(system, literal, text);
}

static QsFileTerms terms_of(const QsSystem *system) {
  const QsObjective *objective = system->objective;
  return (QsFileTerms){.lacks_board = system->board.rows == 0,
                       .has_names = system->has_names,
                       .spell = spell,
                       .names = system,
                       .has_objective = objective != NULL,
                       .offset = objective ? objective->offset : 0,
                       .scale = objective ? objective->scale : 0};
}

QsWriter *cli_writer_new(const Invocation *call, const QsProblem *problem) {
  QsWriter *writer = qs_writer_new(call->out, call->format, call->order);
  writer->terminal = describe_terminal();
  writer->problem = problem;
  writer->keeps_orientation = qs_problem_is_instance(problem);
  if (problem->file)
    writer->file = terms_of(qs_problem_system(problem));
  if (writer->file.lacks_board && !cli_was_given(call, "format"))
    writer->format = &qs_format_of_models;
  return writer;
}
