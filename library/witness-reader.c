#include "library/witness-reader.h"

#include "board/read/scanner.h"
#include "board/write/diagram.h"
#include "encode/answer.h"
#include "goal/claim.h"

typedef struct {
  const QsProofFile *file;
  QsSolution *best;
  guint64 cost;
} Models;

static gboolean keep_if_best(const GArray *true_variables, gpointer data, GError **error) {
  Models *models = data;
  g_autofree QsSolution *witness = qs_witness_of_model(models->file, true_variables, error);
  guint64 cost;
  if (!witness || !qs_proof_file_check(models->file, witness, &cost, error))
    return FALSE;
  if (!models->best || cost < models->cost) {
    g_free(models->best);
    *models = (Models){models->file, g_steal_pointer(&witness), cost};
  }
  return TRUE;
}

static QsSolution *read_models(QsReader *reader, const QsProofFile *file, GError **error) {
  const QsAnswerTerms terms = {&qs_format_opb, file->system->variables, file->system->names};
  Models models = {.file = file};
  QsAnswerSummary said;
  if (!qs_answer_read_as(reader, terms, keep_if_best, &models, &said, error))
    g_clear_pointer(&models.best, g_free);
  else if (!models.best)
    qs_fail(error, QS_ERROR_INPUT, "%s holds no model, such as 'v x1 -x2'", qs_reader_name(reader));
  return models.best;
}

static gboolean has_line_like(QsReader *reader, const char *pattern) {
  g_autofree char *line = g_strdup_printf("^(\\xef\\xbb\\xbf)?(%s)", pattern);
  return g_regex_match_simple(line, qs_reader_peek(reader),
                              G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF, 0);
}

static gboolean is_drawn_row(const char *line, QsBoardShape board) {
  return line && strlen(line) == board.columns &&
         strspn(line, board.colours == 2 ? ".WB*" : ".Q") == board.columns;
}

/* The scanner knows neither oblong grids nor two pieces on one square, which solve can draw. */
static gboolean is_beyond_scanner(QsReader *reader, QsBoardShape board) {
  return board.rows != board.columns
             ? has_line_like(reader, "[.QWB*]+ *$")
             : board.colours == 2 && has_line_like(reader, "[.WB]*\\*[.WB*]* *$");
}

static gboolean read_drawing(QsScanner *scanner, QsBoardShape board, GError **error) {
  QsReader *reader = scanner->reader;
  const char *line = qs_reader_next(reader);
  while (line && (!*line || line[strspn(line, ".QWB*")])) /* a title */
    line = qs_reader_next(reader);
  scanner->first_line = qs_reader_line_number(reader);
  for (QsSquare square = {0}; square.row < board.rows;
       square.row++, line = qs_reader_next(reader)) {
    if (!is_drawn_row(line, board))
      return qs_reader_finish(reader, error) &&
             qs_reader_fail(reader, error, "expected row %u of a %ux%u board in %s", square.row + 1,
                            board.rows, board.columns,
                            board.colours == 2 ? "two colours" : "one colour");
    for (square.column = 0; square.column < board.columns; square.column++) {
      const char letter = line[square.column];
      if (letter != QS_EMPTY_SQUARE && letter != QS_BLACK_LETTER)
        g_array_append_val(scanner->queens, square);
      if (letter == QS_SHARED_SQUARE || letter == QS_BLACK_LETTER)
        g_array_append_val(scanner->black, square);
    }
  }
  return !is_drawn_row(line, board) ||
         qs_reader_fail(reader, error, "more rows than the board's %u", board.rows);
}

static gboolean read_position(QsScanner *scanner, QsBoardShape board, gboolean is_of_file,
                              GError **error) {
  if (is_of_file && is_beyond_scanner(scanner->reader, board))
    return read_drawing(scanner, board, error);
  return qs_scanner_next(scanner, error) &&
         (scanner->size == scanner->position.size ||
          qs_fail(error, QS_ERROR_INPUT, "%s holds no position on a %ux%u board",
                  qs_reader_name(scanner->reader), board.rows, board.columns));
}

static QsSolution *check_for_goal(const QsSearch *search, const QsScanner *scanner,
                                  GError **error) {
  const QsGoalClaim claim = {
      .queens = scanner->queens, .black = scanner->black, .wanted = QS_AT_OPTIMUM};
  QsPosition position = {0};
  QsSolution *witness =
      qs_goal_verify(search->options->goal, search->problem, claim, &position, error)
          ? qs_witness_of_goal(search, position.squares, qs_position_length(&position))
          : NULL;
  g_free(position.squares);
  return witness;
}

static QsSolution *check_for_file(const QsSearch *search, const QsProofFile *file,
                                  const QsScanner *scanner, GError **error) {
  const QsBoardShape board = file->system->board;
  g_autoptr(GArray) squares = g_array_new(FALSE, FALSE, sizeof(uint32_t));
  for (uint32_t colour = 0; colour < board.colours; colour++) {
    const GArray *pieces = colour == 0 ? scanner->queens : scanner->black;
    for (guint i = 0; i < pieces->len; i++) {
      const QsSquare square = g_array_index(pieces, QsSquare, i);
      const uint32_t index = (colour * board.rows + square.row) * board.columns + square.column;
      if (square.row >= board.rows || square.column >= board.columns) {
        qs_fail(error, QS_ERROR_INPUT, "(%u,%u) is off the %ux%u board", square.row + 1,
                square.column + 1, board.rows, board.columns);
        return NULL;
      }
      g_array_append_val(squares, index);
    }
  }
  return qs_witness_of_file(search, file, squares, error);
}

QsSolution *qs_witness_read(const QsSearch *search, const QsProofFile *file, const char *path,
                            QsOrigin origin, GError **error) {
  g_autoptr(QsReader) reader = qs_reader_open(path, error);
  if (!reader)
    return NULL;
  const uint32_t size = search->problem->size;
  const QsBoardShape board =
      file ? file->system->board : (QsBoardShape){size, size, search->options->goal->colours};
  if (file && (!board.rows || has_line_like(reader, "c |s [A-Z]|v [-~]?[a-z]")))
    return read_models(reader, file, error);

  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {.reader = reader,
                       .queens = queens,
                       .black = black,
                       .position = {.colours = board.colours,
                                    .size = MAX(board.rows, board.columns),
                                    .origin = origin}};
  if (!read_position(&scanner, board, file != NULL, error))
    return NULL;
  QsSolution *witness = file ? check_for_file(search, file, &scanner, error)
                             : check_for_goal(search, &scanner, error);
  if (!witness)
    g_prefix_error(error, "%s:%" G_GUINT64_FORMAT ": ", qs_reader_name(reader), scanner.first_line);
  return witness;
}
