#include "cli/command.h"
#include "library/decoder.h"

typedef struct {
  const QsDecoder *decoder;
  QsWriter *writer;
} Printer;

static gboolean print(const uint32_t *squares, uint32_t count, gpointer data) {
  const Printer *printer = data;
  const QsGoal *goal = printer->decoder->goal;
  const QsPosition position = qs_position_with(
      qs_goal_position(goal, qs_decoder_get_size(printer->decoder), count / goal->colours),
      squares);
  return qs_writer_add(printer->writer, &position);
}

static Status run(Invocation *call, GError **error) {
  /* Here the formula gives the defaults, so even "place" and "classic" are choices. */
  if (cli_was_given(call, "goal"))
    qs_options_insist(call->options, "goal");
  if (cli_was_given(call, "variant"))
    qs_options_insist(call->options, "variant");
  g_autoptr(QsDecoder) decoder =
      qs_decoder_new(cli_argument(call, 0), (uint32_t)call->size, call->options, error);
  if (!decoder || !cli_options_suit_goal(call, decoder->goal, error) ||
      !qs_format_accepts(call->format, qs_decoder_get_size(decoder),
                         qs_goal_has(decoder->goal, QS_ONE_QUEEN_A_ROW), error))
    return STATUS_ERROR;
  g_autoptr(QsWriter) writer = cli_writer_new(call, &decoder->legend.problem);
  writer->keeps_orientation = TRUE;
  if (qs_decoder_read(decoder, cli_argument(call, 1), print, &(Printer){decoder, writer}, error) &&
      qs_writer_finish(writer, error) && writer->written == 0)
    cli_note("no solution: the solver answered unsatisfiable");
  return STATUS_DONE;
}

const Command cli_decode = {
    .choice = {.name = "decode",
               .summary = "turn a solver's answer back into a board",
               .parameter = "CNF [FILE]"},
    .details =
        "Reads any solver's answer to the formula CNF, which 'queensat encode' wrote, from FILE or "
        "standard input. Checks and prints the board of each model. For another program's formula, "
        "give --size N and any --goal: its first N*N variables are then the squares, row by row, "
        "and for armies the next N*N are the black queens'.",
    .example = "queensat encode 8 > queens.cnf; picosat queens.cnf | queensat decode queens.cnf",
    .scope = SCOPE_DECODE | SCOPE_FORMAT | SCOPE_ORDER | QS_SCOPE_VARIANT | QS_SCOPE_GOAL,
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
