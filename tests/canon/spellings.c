/* Random boards, written in random spellings, must be read back square for square. */
#include "board/read/scanner.h"
#include "tests/support/oracle.h"

enum {
  MOST = 26
};

typedef struct {
  GRand *random;
  GString *text;
  uint32_t size;
  uint32_t columns[MOST];
} Page;

/* How items are joined into a list. */
typedef struct {
  const char *open, *between, *close;
} Punctuation;

#define PICK(page, array) ((array)[random_below((page)->random, G_N_ELEMENTS(array))])

static void put_list(Page *page) {
  static const Punctuation styles[] = {{"", " ", ""},
                                       {"", ",", ""},
                                       {"", ";", ""},
                                       {"", "\t", ""},
                                       {"", "-", ""},
                                       {"[", ", ", "]"},
                                       {"(", ", ", ")"},
                                       {"{", ",", "};"},
                                       {"[[", ",", "]]"},
                                       {"[", "; ", "]"},
                                       {"[\n ", ",\n ", "\n]"},
                                       {"q = [", ", ", "];"},
                                       {"\"", "\",\"", "\""},
                                       {"| ", " | ", " |"},
                                       {"", ".0 ", ".0"},
                                       {"array([", " ", "])"},
                                       {"{\"q\": [", ",", "], \"n\": 8}"},
                                       {"Solution 7: ", " ", ""},
                                       {"12) ", ", ", ""},
                                       {"", "\n", ""}};
  const Punctuation style = PICK(page, styles);
  const uint32_t base = random_below(page->random, 2);
  for (uint32_t row = 0; row < page->size; row++)
    g_string_append_printf(page->text, "%s%u", row ? style.between : style.open,
                           page->columns[row] + base);
  g_string_append(page->text, style.close);
}

static void put_digits(Page *page) {
  static const char *const labels[] = {"", "(1.) ", "3. ", "#12 ", "flip: ", "Board 2: ", "7 "};
  if (page->size > 9) {
    put_list(page);
    return;
  }
  const uint32_t base = random_below(page->random, 2);
  g_string_append(page->text, PICK(page, labels));
  for (uint32_t row = 0; row < page->size; row++)
    g_string_append_printf(page->text, "%u", page->columns[row] + base);
}

static void put_pairs(Page *page) {
  static const Punctuation styles[][2] = {{{"", " ", ""}, {"", " ", ""}},
                                          {{"", "\n", ""}, {"", ",", ""}},
                                          {{"[", ", ", "]"}, {"(", ", ", ")"}},
                                          {{"", " ", ""}, {"(", ",", ")"}},
                                          {{"", "\n", ""}, {"(", ", ", ")"}},
                                          {{"[[", ",", "]]"}, {"[", ",", "]"}},
                                          {{"[\n", ",\n", "\n]"}, {"[\n", ",\n", "\n]"}},
                                          {{"{", ", ", "}"}, {"", ": ", ""}},
                                          {{"[| ", "\n | ", " |]"}, {"", ", ", ""}},
                                          {{"num(1) ", " ", " block(1,1)"}, {"queen(", ",", ")"}},
                                          {{"", "\n", ""}, {"at(", ", ", ")."}}};
  const Punctuation *style = PICK(page, styles);
  const uint32_t base = random_below(page->random, 2);
  const uint32_t first = random_below(page->random, page->size);
  for (uint32_t i = 0; i < page->size; i++) {
    const uint32_t row = (first + i) % page->size;
    g_string_append_printf(page->text, "%s%s%u%s%u%s", i ? style[0].between : style[0].open,
                           style[1].open, row + base, style[1].between, page->columns[row] + base,
                           style[1].close);
  }
  g_string_append(page->text, style[0].close);
}

static void put_chess(Page *page) {
  static const Punctuation styles[] = {
      {"", " ", ""}, {"Q", ", Q", ""}, {"['", "', '", "']"}, {"", "\n", ""}, {"Queens: ", ",", ""}};
  const Punctuation style = PICK(page, styles);
  for (uint32_t row = 0; row < page->size; row++)
    g_string_append_printf(page->text, "%s%c%u", row ? style.between : style.open,
                           'a' + page->columns[row], page->size - row);
  g_string_append(page->text, style.close);
}

static void put_fen(Page *page) {
  static const char *const endings[] = {"", " w - - 0 1", " b KQkq - 0 1"};
  for (uint32_t row = 0; row < page->size; row++) {
    const uint32_t before = page->columns[row];
    g_string_append_printf(page->text, "%s%.0uQ%.0u", row ? "/" : "", before,
                           page->size - 1 - before);
  }
  g_string_append(page->text, PICK(page, endings));
}

static void put_rows(Page *page, const Punctuation style[2], const char *const marks[2],
                     gboolean is_numbered) {
  for (uint32_t row = 0; row < page->size; row++) {
    g_string_append(page->text, row ? style[0].between : style[0].open);
    if (is_numbered)
      g_string_append_printf(page->text, "%2u ", row + 1);
    for (uint32_t column = 0; column < page->size; column++)
      g_string_append_printf(page->text, "%s%s", column ? style[1].between : style[1].open,
                             marks[column != page->columns[row]]);
    g_string_append(page->text, style[1].close);
  }
  g_string_append(page->text, style[0].close);
}

static void put_grid(Page *page) {
  static const char *const marks[][2] = {{"Q", "."}, {"X", "."}, {"1", "0"}, {"q", "_"},
                                         {"Q", "-"}, {"*", "-"}, {"X", "O"}, {"♛", "·"},
                                         {"●", "○"}, {"Q", "#"}, {"#", "."}, {"Q", "0"},
                                         {"1", "."}, {"Q", "x"}, {"Q", "*"}};
  static const Punctuation styles[][2] = {
      {{"", "\n", ""}, {"", "", ""}},
      {{"", "\r\n\r\n", ""}, {"", " ", " "}},
      {{"", "\n", ""}, {"", ",", ""}},
      {{"", "\n", ""}, {"[", ", ", "]"}},
      {{"[", ",\n ", "]"}, {"['", "', '", "']"}},
      {{"[[", ",", "]]"}, {"\"", "", "\""}},
      {{"[", "; ", "]"}, {"", " ", ""}},
      {{"+---+\n", "\n+---+\n", "\n+---+"}, {"| ", " | ", " |"}},
      {{"┌───┐\n", "\n", "\n└───┘"}, {"│", " ", "│"}}};
  put_rows(page, PICK(page, styles), PICK(page, marks), FALSE);
}

static void put_blank_squares(Page *page) {
  static const char *const marks[][2] = {{"Q", " "}, {"X", " "}, {"♕", " "}};
  static const Punctuation styles[][2] = {{{"", "\n---\n", ""}, {"| ", " | ", " |"}},
                                          {{"", "\n", ""}, {"", ",", ""}},
                                          {{"", "\n", ""}, {"[", "][", "]"}},
                                          {{"[", ",", "]"}, {"'", "", "'"}}};
  put_rows(page, PICK(page, styles), PICK(page, marks), FALSE);
}

static void put_numbered_rows(Page *page) {
  static const char *const marks[][2] = {{"Q", "."}, {"♛", "."}, {"♛", " "}, {"X", "_"}};
  static const Punctuation styles[][2] = {
      {{"", "\n", ""}, {"", " ", " "}},
      {{"", "\n", ""}, {"\033[48;5;223m", " \033[48;5;137m", " \033[0m"}},
      {{"  a b c d\n", "\n", "\n  a b c d"}, {"|", "|", "|"}}};
  put_rows(page, PICK(page, styles), PICK(page, marks), TRUE);
}

static void put_board(Page *page) {
  static void (*const writers[])(Page *) = {put_list,  put_digits,        put_pairs,
                                            put_chess, put_fen,           put_grid,
                                            put_grid,  put_blank_squares, put_numbered_rows};
  static const char *const titles[] = {"",
                                       "",
                                       "Solution 3:\n",
                                       "# my boards\n",
                                       "N = 8\n",
                                       "----------\n",
                                       "Answer: 2\n",
                                       "=== Board 1 of 92 ===\n"};
  page->size = 4 + random_below(page->random, random_below(page->random, 2) ? 6 : MOST - 3);
  for (uint32_t row = 0; row < page->size; row++) {
    const uint32_t other = random_below(page->random, row + 1);
    page->columns[row] = page->columns[other];
    page->columns[other] = row;
  }
  if (page->columns[0] == 0 && page->columns[1] == 1) { /* 1 2 3 4 would number the columns */
    page->columns[0] = 1;
    page->columns[1] = 0;
  }
  g_string_append(page->text, PICK(page, titles));
  PICK(page, writers)(page);
  g_string_append(page->text, "\n\n");
}

static gboolean reads_as(QsScanner *scanner, const Page *page, GError **error) {
  if (!qs_scanner_next(scanner, error) || scanner->size != page->size)
    return FALSE;
  guint32 rows = 0;
  for (guint i = 0; i < scanner->queens->len; i++) {
    const QsSquare queen = g_array_index(scanner->queens, QsSquare, i);
    rows |= page->columns[queen.row] == queen.column ? 1U << queen.row : 0;
  }
  return rows == (1U << page->size) - 1;
}

static void test_spellings(void) {
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < 10000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    Page pages[] = {{.random = random, .text = text}, {.random = random, .text = text}, {0}};
    put_board(&pages[0]);
    put_board(&pages[1]);
    g_autoptr(QsReader) reader = qs_reader_new_for_data(text->str, text->len, "page");
    g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
    g_autoptr(GError) error = NULL;
    QsScanner scanner = {.reader = reader, .queens = queens};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
      if (!reads_as(&scanner, &pages[i], &error))
        g_error("board %zu: %s\n%s", i + 1, error ? error->message : "misread", text->str);
  }
}

/* Whatever a slip of the hand leaves, reading ends, and the queens are on the board. */
static void test_slips(void) {
  static const char slips[] = "[](){}\"',;|:=/.-#Qq019 \n\033\xe2";
  g_autoptr(GRand) random = test_random();
  for (int round = 0; round < 20000; round++) {
    g_autoptr(GString) text = g_string_new(NULL);
    Page page = {.random = random, .text = text};
    put_board(&page);
    for (int i = round % 4; i >= 0; i--)
      text->str[random_below(random, (uint32_t)text->len)] = PICK(&page, slips);
    g_autoptr(QsReader) reader = qs_reader_new_for_data(text->str, text->len, "page");
    g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
    g_autoptr(GError) error = NULL;
    QsScanner scanner = {.reader = reader, .queens = queens};
    for (gsize boards = 0; qs_scanner_next(&scanner, &error) && scanner.size > 0 &&
                           qs_scanner_check_rows(&scanner, &error);
         boards++) {
      g_assert_cmpuint(boards, <, text->len);
      g_assert_cmpuint(queens->len, ==, scanner.size);
      for (guint i = 0; i < queens->len; i++) {
        const QsSquare queen = g_array_index(queens, QsSquare, i);
        g_assert_cmpuint(MAX(queen.row, queen.column), <, scanner.size);
      }
    }
  }
}

static void test_faulty_grid_is_handed_over(void) {
  static const char text[] = "Q.Q.\n....\n.Q..\n....\n";
  static const QsSquare expected[] = {{0, 0}, {0, 2}, {2, 1}};
  g_autoptr(QsReader) reader = qs_reader_new_for_data(text, strlen(text), "page");
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {.reader = reader, .queens = queens};
  g_assert_true(qs_scanner_next(&scanner, NULL));
  g_assert_cmpuint(scanner.size, ==, 4);
  g_assert_cmpuint(queens->len, ==, G_N_ELEMENTS(expected));
  g_assert_true(memcmp(queens->data, expected, sizeof expected) == 0);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/boards/spellings", test_spellings);
  g_test_add_func("/boards/slips", test_slips);
  g_test_add_func("/boards/faulty-grid", test_faulty_grid_is_handed_over);
  return g_test_run();
}
