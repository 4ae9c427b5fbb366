#include "tests/support/oracle.h"

enum {
  MOST = 32
};

const guint64 published_totals[] = {1,   1,   0,    0,     2,     10,     4,       40,      92,
                                    352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512};
const guint64 published_classes[] = {1,  1,  0,   0,    1,    2,     1,      6,      12,
                                     46, 92, 341, 1787, 9233, 45752, 285053, 1846955};

typedef struct {
  int n;
  gboolean wraps, knights, unique;
  char marks[MOST][MOST];
  int board[MOST];
  GString *found;
} Oracle;

char *board_text(const uint32_t *columns, uint32_t size) {
  char *text = g_malloc0(size + 1);
  for (uint32_t row = 0; row < size; row++)
    text[row] = (char)('A' + columns[row]);
  return text;
}

/* Image 0 to 7: quarter turns, then a mirror for the upper four. */
static void move(int n, int image, int *row, int *column) {
  for (int turn = 0; turn < image % 4; turn++) {
    const int old_row = *row;
    *row = *column;
    *column = n - 1 - old_row;
  }
  if (image >= 4)
    *column = n - 1 - *column;
}

static gboolean has_symmetry(const Oracle *oracle, int image) {
  for (int square = 0; square < oracle->n * oracle->n; square++) {
    int row = square / oracle->n;
    int column = square % oracle->n;
    const char mark = oracle->marks[row][column];
    move(oracle->n, image, &row, &column);
    if (oracle->marks[row][column] != mark)
      return FALSE;
  }
  return TRUE;
}

static void record(Oracle *oracle) {
  char texts[8][MOST + 1] = {""};
  for (int image = 0; image < 8; image++) {
    for (int i = 0; i < oracle->n; i++) {
      int row = i;
      int column = oracle->board[i];
      move(oracle->n, image, &row, &column);
      texts[image][row] = (char)('A' + column);
    }
    if (oracle->unique && strcmp(texts[image], texts[0]) < 0 && has_symmetry(oracle, image))
      return;
  }
  g_string_append_printf(oracle->found, "%s\n", texts[0]);
}

static gboolean may_stand(const Oracle *oracle, int row, int column) {
  for (int other = 0; other < oracle->n; other++)
    if (oracle->marks[row][other] & (other == column ? 2 : 1))
      return FALSE;
  for (int above = 0; above < row; above++) {
    const int down = row - above;
    const int right = column - oracle->board[above];
    if (right == 0 || abs(right) == down || (oracle->knights && abs(right) * down == 2) ||
        (oracle->wraps && ((down + right) % oracle->n == 0 || (down - right) % oracle->n == 0)))
      return FALSE;
  }
  return TRUE;
}

static void fill(Oracle *oracle, int row) {
  if (row == oracle->n)
    record(oracle);
  for (int column = 0; row < oracle->n && column < oracle->n; column++)
    if (may_stand(oracle, row, column)) {
      oracle->board[row] = column;
      fill(oracle, row + 1);
    }
}

char *oracle_boards(const QsProblem *problem, gboolean unique) {
  Oracle oracle = {.n = (int)problem->size,
                   .wraps = g_str_equal(problem->variant->choice.name, "toroidal"),
                   .knights = g_str_equal(problem->variant->choice.name, "superqueens"),
                   .unique = unique,
                   .found = g_string_new(NULL)};
  for (uint32_t row = 0; row < problem->size; row++)
    for (uint32_t column = 0; column < problem->size; column++)
      oracle.marks[row][column] = qs_problem_blocks(problem, (QsSquare){row, column}) ? 2 : 0;
  for (size_t i = 0; i < problem->placed_count; i++)
    oracle.marks[problem->placed[i].row][problem->placed[i].column] |= 1;
  fill(&oracle, 0);
  return g_string_free(oracle.found, FALSE);
}

QsOptions *options_from(const char *settings) {
  QsOptions *options = qs_options_new();
  g_autofree char *copy = g_strdup(settings);
  char *cursor = copy;
  for (char *name; (name = qs_next_word(&cursor));) {
    char *value = strchr(name, '=');
    *value++ = '\0';
    g_autoptr(GError) error = NULL;
    qs_options_set(options, name, value, &error);
    g_assert_no_error(error);
  }
  return options;
}

static gboolean append_board(const uint32_t *columns, uint32_t size, gpointer text) {
  g_autofree char *board = board_text(columns, size);
  g_string_append_printf(text, "%s\n", board);
  return TRUE;
}

char *listed_boards(const QsProblem *problem, const char *settings, QsStats *stats) {
  g_test_message("list N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GError) error = NULL;
  GString *text = g_string_new(NULL);
  qs_search_enumerate(search, append_board, text, &error);
  g_assert_no_error(error);
  if (stats)
    *stats = search->stats;
  return g_string_free(text, FALSE);
}

guint64 counted_boards(const QsProblem *problem, const char *settings) {
  g_test_message("count N=%u %s", problem->size, settings);
  g_autoptr(QsOptions) options = options_from(settings);
  g_autoptr(QsSearch) search = qs_search_new(problem, options);
  g_autoptr(GError) error = NULL;
  guint64 count;
  qs_search_count(search, &count, &error);
  g_assert_no_error(error);
  return count;
}

GRand *test_random(void) {
  const char *chosen = g_getenv("QS_TEST_SEED");
  const guint32 seed = chosen ? (guint32)g_ascii_strtoull(chosen, NULL, 10) : 8;
  g_test_message("replay with QS_TEST_SEED=%u", seed);
  return g_rand_new_with_seed(seed);
}

uint32_t random_below(GRand *random, uint32_t bound) {
  return (uint32_t)g_rand_int_range(random, 0, (gint32)bound);
}

uint32_t quick_or_thorough(uint32_t quick, uint32_t thorough) {
  return g_getenv("QS_THOROUGH") ? thorough : quick;
}
