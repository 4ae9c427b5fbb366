/* Cuts the input into pieces: a line, or what an innermost pair of brackets or quotes holds.
 * A piece is a row of a grid, a list of numbers, or one queen's pair of them. */
#ifndef QS_BOARD_READ_BOARDS_PIECES_H
#define QS_BOARD_READ_BOARDS_PIECES_H

#include "board/read/boards/state.h"

#define QS_LETTERS G_CSET_a_2_z G_CSET_A_2_Z
#define QS_OPENERS "[({"
#define QS_CLOSERS "])}"
#define QS_QUOTES "\"'"
#define QS_BLANKS " \t"
#define QS_SEPARATORS QS_BLANKS QS_QUOTES ",;|"

typedef struct {
  GString *text;
  gboolean is_string; /* one quoted or bare word of several, as LeetCode's rows are */
  guint64 list_depth; /* of the brackets that hold this piece and its fellows; 0 if none do */
} QsTextPiece;

static inline gboolean qs_is_one_of(char character, const char *set) {
  for (; *set; set++)
    if (*set == character)
      return TRUE;
  return FALSE;
}

static inline gboolean qs_form_is_drawn(QsBoardForm form) {
  return form == QS_FORM_GRID || form == QS_FORM_LEETCODE;
}

static inline gboolean qs_reads_positions(const QsScanner *scanner) {
  return scanner->position.colours > 0;
}

static inline gboolean qs_reads_armies(const QsScanner *scanner) {
  return scanner->position.colours == 2;
}

static inline gboolean qs_check_all_rows(uint32_t columns, uint32_t rows, GError **error) {
  return rows == columns ||
         qs_fail(error, QS_ERROR_INPUT, "the board has %u columns but %u rows", columns, rows);
}

/* Of armies, a queen written as q or B is black. */
static inline void qs_add_lettered_queen(QsScanner *scanner, char letter, QsSquare square) {
  const gboolean is_black = qs_reads_armies(scanner) && qs_is_one_of(letter, "qB");
  g_array_append_val(is_black ? scanner->black : scanner->queens, square);
}

/* Moves to the next line, which loses its colour codes, and has ASCII for Unicode's queens, box
 * lines and quotes; of armies, the black queen becomes q. At the end of the input, `text` is NULL.
 */
gboolean qs_next_line(QsScanner *scanner);

/* Moves past separators, line ends and closing brackets. Returns FALSE at the end of the input,
 * or once fewer than `least_depth` brackets are open. */
gboolean qs_skip_punctuation(QsScanner *scanner, guint64 least_depth);

/* Moves past an opening bracket, if one is next. */
gboolean qs_open_bracket(QsScanner *scanner);

/* Moves past the bracket that closes a list, if that is next. */
static inline void qs_end_list(QsScanner *scanner) {
  if (scanner->depth > 0 && scanner->text && qs_is_one_of(*scanner->text, QS_CLOSERS))
    qs_skip_punctuation(scanner, scanner->depth);
}

/* Copies the piece that starts here, and moves past it. */
void qs_take_piece(QsScanner *scanner, QsTextPiece *piece);

/* Remembers the first text that was skipped, for the message if no board follows. */
void qs_note_title(QsScanner *scanner, const char *text);

/* Whether a line like "+---+---+" or "=====" is next. */
gboolean qs_is_rule(const QsScanner *scanner);

/* The length of "true" or "false", in any case, if the text starts with one; otherwise 0. */
size_t qs_truth_length(const char *text);

#endif
