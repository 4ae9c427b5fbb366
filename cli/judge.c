#include "cli/ending.h"
#include "cli/searching.h"
#include "judge/score.h"

enum {
  MAX_INPUT_LINE_BYTES = 4096,
  MAX_BLANK_LINES = 10000
};

static gboolean read_size(uint32_t *size, GError **error) {
  g_autoptr(QsReader) reader = qs_reader_open(NULL, error);
  qs_reader_limit_line(reader, MAX_INPUT_LINE_BYTES);
  const char *line = qs_reader_next(reader);
  while (line && !*line && qs_reader_line_number(reader) < MAX_BLANK_LINES)
    line = qs_reader_next(reader);
  if (!line)
    return qs_reader_finish(reader, error) &&
           qs_reader_fail(reader, error, "no input; expected a board size from %d to %d",
                          QS_JUDGE_MIN_SIZE, QS_JUDGE_MAX_SIZE);
  return cli_parse_judge_size(line, size, error) || qs_reader_locate(reader, error);
}

/* Each line holds every number up to the size twice, each with a space or a line end after it. */
static guint64 bytes_of_answer(uint32_t size) {
  guint64 digits = 0;
  for (uint32_t power = 1; power <= size; power *= 10)
    digits += size - power + 1;
  return 2 * (digits + size) * (guint64)qs_score_maximum(size);
}

static Status run(Invocation *call, GError **error) {
  const char *argument = cli_argument(call, 0);
  uint32_t size = 0;
  if (!(argument && !g_str_equal(argument, "-") ? cli_parse_judge_size(argument, &size, error)
                                                : read_size(&size, error)))
    return STATUS_ERROR;

  const gboolean default_deadline = !cli_was_given(call, "time-limit");

  call->options->search.unique = TRUE;
  call->options->search.limit = QS_JUDGE_LINES;
  call->format = (const QsFormat *)qs_choice_lookup(qs_formats, "judge");

  const QsProblem problem = qs_problem_plain(size);
  g_autoptr(QsSearch) search = cli_search_new(call, &problem);
  qs_output_expect(call->out, bytes_of_answer(size));
  cli_print_boards(call, search, default_deadline, error);
  /* The lines printed by the deadline still earn their points. */
  if (g_error_matches(*error, QS_ERROR, QS_ERROR_TIME_LIMIT)) {
    cli_print_stopped_by(*error);
    cli_note("%s", (*error)->message);
    g_clear_error(error);
  }
  return STATUS_DONE;
}

const Command cli_judge = {
    .choice = {.name = "judge",
               .summary = "print up to 10,000 canonical solutions, as the judge task asks",
               .parameter = "[N]"},
    .details =
        "Prints the canonical board of up to 10,000 symmetry classes, one a line, for N from 4 to "
        "1000. N is read from standard input unless given. Stops after 1.9 seconds unless "
        "--time-limit says otherwise. This is also what queensat does with no command.",
    .example = "echo 8 | queensat judge",
    .scope = SCOPE_ANY_SEARCH | SCOPE_ORDER,
    .defaults = {{"time-limit", "1.9"}}, /* of the task's two seconds */
    .most_arguments = 1,
    .run = run,
};
