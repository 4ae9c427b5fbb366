/* The identities of frames by brute force. tests/goal/goals.c compares the frames' solutions with
 * brute force too, and tests/cli/frames.sh with the line search. */
#include "goal/frame-case.h"
#include "tests/support/oracle.h"

enum {
  MOST_SIZE = 14
};

typedef struct {
  QsProblem problem;
  gboolean is_held[QS_FAMILY_COUNT][2 * MOST_SIZE];
  QsSquare first, last; /* the box's corners */
  QsFrameCase frame;
} Board;

static Board board_of(uint32_t size, const QsSquare *queens, uint32_t count, QsSymmetry symmetry) {
  Board board = {
      .problem = qs_problem_plain(size),
      .frame = {.size = size, .queens = count, .deficits = {count, count, count, count}}};
  for (uint32_t i = 0; i < count; i++)
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
      const QsSquare queen = qs_symmetry_move(symmetry, size, queens[i]);
      gboolean *is_held = &board.is_held[family][qs_line_of(&board.problem, family, queen)];
      board.frame.deficits[family] -= !*is_held;
      *is_held = TRUE;
    }
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++) {
    uint32_t *margins = board.frame.margins[family];
    while (board.is_held[family][margins[0]])
      margins[0]++;
    while (board.is_held[family][size - 1 - margins[1]])
      margins[1]++;
  }
  board.first = (QsSquare){board.frame.margins[QS_ROWS][0], board.frame.margins[QS_COLUMNS][0]};
  board.last = (QsSquare){size - 1 - board.frame.margins[QS_ROWS][1],
                          size - 1 - board.frame.margins[QS_COLUMNS][1]};
  return board;
}

static gboolean is_in(const Board *board, QsBoxPart part, QsSquare square) {
  return (part != QS_TOP_AND_BOTTOM &&
          (square.column == board->first.column || square.column == board->last.column)) ||
         (part != QS_LEFT_AND_RIGHT &&
          (square.row == board->first.row || square.row == board->last.row));
}

/* The waste, where a square that nothing reaches counts as -1. */
static int count_waste(const Board *board, QsBoxPart part) {
  int waste = 0;
  int hits[QS_FAMILY_COUNT][2 * MOST_SIZE] = {0};
  for (QsSquare square = board->first; square.row <= board->last.row; square.row++)
    for (square.column = board->first.column; square.column <= board->last.column; square.column++)
      for (QsFamily family = 0; is_in(board, part, square) && family < QS_FAMILY_COUNT; family++) {
        const uint32_t line = qs_line_of(&board->problem, family, square);
        hits[family][line]++;
        waste += board->is_held[family][line] - (family == 0);
      }
  const int usual = part == QS_WHOLE_BORDER ? 2 : 1;
  for (QsFamily family = QS_FALLING_DIAGONALS; family < QS_FAMILY_COUNT; family++)
    for (uint32_t line = 0; line < 2 * board->problem.size - 1; line++) {
      const int hit = hits[family][line];
      g_assert_cmpint((int)qs_box_part_hits(&board->frame, part, family, line), ==, hit);
      waste += hit > usual ? !board->is_held[family][line]
                           : board->is_held[family][line] * (usual - hit);
    }
  return waste;
}

static void check_class(uint32_t size, const QsSquare *queens, uint32_t count) {
  const Board given = board_of(size, queens, count, QS_IDENTITY);
  guint leaders = 0;
  guint same = 0;
  for (QsSymmetry symmetry = 0; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    const Board image = board_of(size, queens, count, symmetry);
    same += memcmp(&image.frame, &given.frame, sizeof image.frame) == 0;
    const QsGroup stabiliser = qs_frame_case_stabiliser(&image.frame, QS_FULL_GROUP);
    leaders += stabiliser != 0;
    for (QsSymmetry other = 0; symmetry == QS_IDENTITY && stabiliser && other < QS_SYMMETRY_COUNT;
         other++) {
      const Board moved = board_of(size, queens, count, other);
      g_assert_cmpint(qs_group_has(stabiliser, other), ==,
                      memcmp(&moved.frame, &given.frame, sizeof moved.frame) == 0);
    }
  }
  g_assert_cmpuint(leaders, ==, same); /* so just one case of the class leads */
}

static void test_random_sets(void) {
  g_autoptr(GRand) random = test_random();
  guint counted[QS_BOX_PART_COUNT] = {0};
  for (uint32_t trial = 0; trial < quick_or_thorough(3000, 30000); trial++) {
    const uint32_t size = 2 + random_below(random, MOST_SIZE - 1);
    const uint32_t count = random_below(random, size - 1);
    QsSquare queens[MOST_SIZE];
    for (uint32_t i = 0; i < count; i++)
      queens[i] = (QsSquare){random_below(random, size), random_below(random, size)};
    const Board board = board_of(size, queens, count, QS_IDENTITY);
    for (QsBoxPart part = 0; part < QS_BOX_PART_COUNT; part++)
      if (qs_box_part_counts(&board.frame, part)) {
        g_assert_cmpint(count_waste(&board, part), ==, qs_frame_case_waste(&board.frame, part));
        counted[part]++;
      }
    check_class(size, queens, count);
  }
  for (QsBoxPart part = 0; part < QS_BOX_PART_COUNT; part++)
    g_assert_cmpuint(counted[part], >, 1000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/frames/identities", test_random_sets);
  return g_test_run();
}
