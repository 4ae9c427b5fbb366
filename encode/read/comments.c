#include "encode/read/comments.h"

#include "base/words.h"

static const char *after_spaces(const char *text) {
  return text + strspn(text, " \t");
}

/* Moves past a whole word, in any letter case, if that comes next. */
static gboolean take_word(const char **at, const char *word) {
  const char *start = after_spaces(*at);
  const size_t length = strlen(word);
  if (g_ascii_strncasecmp(start, word, length) != 0 || g_ascii_isalpha(start[length]))
    return FALSE;
  *at = start + length;
  return TRUE;
}

static gboolean take_number(const char **at, guint64 *number) {
  *at = after_spaces(*at);
  return qs_scan_number(at, number);
}

/* Other people's files have comments too, so only the exact form counts. */
static gboolean read_board(QsSystem *system, const char *at, GError **error) {
  guint64 rows;
  guint64 columns;
  guint64 colours = 1;
  at += *at == ':';
  if (!take_number(&at, &rows))
    return TRUE;
  take_word(&at, "x");
  if (!take_number(&at, &columns) ||
      ((take_word(&at, "colours") || take_word(&at, "colors")) && !take_number(&at, &colours)) ||
      *after_spaces(at)) {
    system->remark = "a comment looks like a board's, but was not taken for one: the form is "
                     "'board ROWS COLUMNS', with 'colours 2' after it for two armies";
    return TRUE;
  }
  if (MIN(rows, columns) == 0 || MAX(rows, columns) > QS_MAX_BOARD_SIDE)
    return qs_fail(error, QS_ERROR_INPUT, "a board has from 1 to %d rows and columns",
                   QS_MAX_BOARD_SIDE);
  if (colours != 1 && colours != 2)
    return qs_fail(error, QS_ERROR_INPUT, "a board has 1 or 2 colours");
  const QsBoardShape board = {(uint32_t)rows, (uint32_t)columns, (uint32_t)colours};
  if (system->board.rows && memcmp(&board, &system->board, sizeof board) != 0)
    return qs_fail(error, QS_ERROR_INPUT, "an earlier comment gave another board");
  system->board = board;
  return TRUE;
}

static gboolean read_projection(QsSystem *system, const char *at, GError **error) {
  if (!system->projection)
    system->projection = g_array_new(FALSE, FALSE, sizeof(int));
  for (guint64 number; *(at = after_spaces(at));) {
    const char *word = at;
    at += *at == 'x';
    if (!qs_scan_number(&at, &number) || number > QS_MAX_VARIABLES)
      return qs_fail(error, QS_ERROR_INPUT, "expected a variable of the projection, not %s",
                     qs_quote(word).text);
    if (number > 0)
      g_array_append_vals(system->projection, &(int){(int)number}, 1);
  }
  return TRUE;
}

gboolean qs_read_comment(QsSystem *system, const char *text, GError **error) {
  if (take_word(&text, "board"))
    return read_board(system, text, error);
  if (take_word(&text, "ind"))
    return !*after_spaces(text) || text[strspn(text, "0123456789x \t")] ||
           read_projection(system, text, error);
  if (!take_word(&text, "p"))
    return TRUE;
  if (take_word(&text, "weight"))
    system->remark = "the weights of literals are ignored: each model counts as one";
  return !take_word(&text, "show") || read_projection(system, text, error);
}

static int compare_variables(gconstpointer left, gconstpointer right) {
  return *(const int *)left - *(const int *)right;
}

gboolean qs_settle_comments(QsSystem *system, GError **error) {
  if (qs_board_shape_squares(system->board) > system->variables)
    return qs_fail(error, QS_ERROR_INPUT, "the board needs %u variables, but there are only %u",
                   qs_board_shape_squares(system->board), system->variables);
  if (system->board.rows && system->projection) {
    if (system->projection->len != qs_board_shape_squares(system->board))
      system->remark = "the projection is ignored: on a board, the squares tell solutions apart";
    g_clear_pointer(&system->projection, g_array_unref);
  }
  GArray *projection = system->projection;
  if (!projection || projection->len == 0)
    return TRUE;
  g_array_sort(projection, compare_variables);
  int *variables = &g_array_index(projection, int, 0);
  guint kept = 1;
  for (guint i = 1; i < projection->len; i++)
    if (variables[i] != variables[kept - 1])
      variables[kept++] = variables[i];
  g_array_set_size(projection, kept);
  return (uint32_t)variables[kept - 1] <= system->variables ||
         qs_fail(error, QS_ERROR_INPUT, "the projection names variable %d, but there are only %u",
                 variables[kept - 1], system->variables);
}
