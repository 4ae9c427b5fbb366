#include "cli/command.h"
#include "library/decoder.h"

typedef struct {
  QsWriter *writer;
  QsFinding finding;
} Printer;

static gboolean print(const QsPosition *position, gpointer data) {
  const Printer *printer = data;
  printer->writer->is_optimal = printer->finding.claim == QS_CLAIM_OPTIMUM;
  return qs_writer_add(printer->writer, position);
}

static Status report(const QsFinding *finding) {
  if (finding->models == 0)
    cli_note("no solution: the solver answered unsatisfiable");
  if (!finding->has_value)
    return STATUS_DONE;
  if (finding->claim == QS_CLAIM_OPTIMUM) {
    cli_note("the solver says that %" G_GINT64_FORMAT " is the optimum", finding->value);
    return STATUS_DONE;
  }
  cli_note("partial result: the solver has not proved that %" G_GINT64_FORMAT " is the optimum",
           finding->value);
  return STATUS_PARTIAL;
}

static Status run(Invocation *call, GError **error) {
  /* Here the formula gives the defaults, so even "place" and "classic" are choices. */
  if (cli_was_given(call, "goal"))
    qs_options_insist(call->options, "goal");
  if (cli_was_given(call, "variant"))
    qs_options_insist(call->options, "variant");
  g_autoptr(QsDecoder) decoder =
      qs_decoder_new(cli_argument(call, 0), (uint32_t)call->size, call->options, error);
  if (!decoder || !cli_options_suit_goal(call, decoder->goal, error))
    return STATUS_ERROR;
  const QsProblem *problem = &decoder->legend.problem;
  if (problem->remark)
    cli_note("%s", problem->remark);
  g_autoptr(QsWriter) writer = cli_writer_new(call, problem);
  writer->keeps_orientation = TRUE;
  const QsPosition kind = qs_decoder_position(decoder);
  Printer printer = {.writer = writer};
  return qs_writer_accepts(writer, &kind, error) &&
                 qs_decoder_read_positions(decoder, cli_argument(call, 1), print, &printer,
                                           &printer.finding, error) &&
                 qs_writer_finish(writer, error)
             ? report(&printer.finding)
             : STATUS_ERROR;
}

const Command cli_decode = {
    .choice = {.name = "decode",
               .summary = "turn a solver's answer back into a board",
               .parameter = "FORMULA [FILE]"},
    .details =
        "Reads any solver's answer to FORMULA from FILE or standard input, and checks and prints "
        "each model. FORMULA is one that 'queensat encode' wrote, or any CNF, KNF or OPB file. "
        "With "
        "an objective it prints the best model, and exits with 3 unless the solver has proved it "
        "optimal. To check another program's formula by the rules of queens, "
        "give --size N and any --goal: its first N*N variables are then the squares, row by row, "
        "and for armies the next N*N are the black queens'.",
    .example = "queensat encode 8 > queens.cnf; picosat queens.cnf | queensat decode queens.cnf",
    .scope = SCOPE_DECODE | SCOPE_FORMAT | SCOPE_ORDER | QS_SCOPE_VARIANT | QS_SCOPE_GOAL,
    .least_arguments = 1,
    .most_arguments = 2,
    .run = run,
};
