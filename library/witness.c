#include "library/witness.h"

#include "board/read/scanner.h"
#include "goal/claim.h"

QsSolution *qs_witness_of_squares(const QsGoal *goal, uint32_t size, const uint32_t *squares,
                                  uint32_t count) {
  QsSolution *witness = qs_solution_new(count);
  for (uint32_t i = 0; i < count; i++)
    witness->pieces[i] = qs_proof_piece(size, i / (count / goal->colours),
                                        (QsSquare){squares[i] / size, squares[i] % size});
  return witness;
}

QsSolution *qs_witness_read(const QsOptions *options, const QsProblem *problem, GError **error) {
  const QsGoal *goal = options->goal;
  g_autoptr(QsReader) reader = qs_reader_open(options->proof.witness, error);
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {.reader = reader,
                       .queens = queens,
                       .black = black,
                       .position = {.colours = goal->colours,
                                    .size = problem->size,
                                    .origin = options->problem.count_from}};
  if (!reader || !qs_scanner_next(&scanner, error))
    return NULL;
  if (scanner.size != problem->size) {
    qs_fail(error, QS_ERROR_INPUT, "%s holds no position of N=%u", qs_reader_name(reader),
            problem->size);
    return NULL;
  }
  QsPosition position = {0};
  QsSolution *witness = NULL;
  const QsGoalClaim claim = {.queens = queens, .black = black, .wanted = QS_AT_OPTIMUM};
  if (qs_goal_verify(goal, problem, claim, &position, error))
    witness =
        qs_witness_of_squares(goal, problem->size, position.squares, qs_position_length(&position));
  else
    g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", qs_reader_name(reader), scanner.first_line);
  g_free(position.squares);
  return witness;
}
