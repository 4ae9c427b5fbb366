/* The identities of frames by brute force. tests/goal/goals.c compares the frames' solutions with
 * brute force too, and tests/cli/frames.sh with the line search. */
#include "proof/claim/frames.h"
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
  uint32_t choices[QS_FRAME_CHOICES]; /* the same, as the verifier finds it */
  int shared[QS_SHADE_COUNT];         /* how often a queen joins another on a diagonal */
  int deficits[2];                    /* of the rows and the columns, whether they count or not */
} Board;

static Board board_of(uint32_t size, const QsSquare *queens, uint32_t count, QsSymmetry symmetry) {
  Board board = {.problem = qs_problem_plain(size), .frame = {.size = size, .queens = count}};
  g_autofree QsSolution *solution = qs_solution_new(count);
  for (uint32_t i = 0; i < count; i++) {
    const QsSquare queen = qs_symmetry_move(symmetry, size, queens[i]);
    solution->pieces[i] = qs_proof_piece(size, 0, queen);
    const uint32_t shade = (queen.row + queen.column) % 2;
    board.frame.light_queens += shade == 0;
    for (QsFamily family = 0; family < QS_FAMILY_COUNT; family++) {
      gboolean *is_held = &board.is_held[family][qs_line_of(&board.problem, family, queen)];
      *(family <= QS_COLUMNS ? &board.deficits[family] : &board.shared[shade]) += *is_held;
      *is_held = TRUE;
    }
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
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++) {
    if (qs_frame_case_counts(&board.frame, family))
      board.frame.deficits[family] = (uint32_t)board.deficits[family];
    for (uint32_t line = 0; line < size; line += 2)
      board.frame.even_empty[family] +=
          qs_frame_case_counts_by_parity(&board.frame, family) && !board.is_held[family][line];
  }
  qs_frames_choose(size, solution, board.choices);
  return board;
}

static gboolean is_in(const Board *board, QsBoxPart part, QsSquare square) {
  return (part != QS_TOP_AND_BOTTOM &&
          (square.column == board->first.column || square.column == board->last.column)) ||
         (part != QS_LEFT_AND_RIGHT &&
          (square.row == board->first.row || square.row == board->last.row));
}

/* The waste on one shade, where a square that nothing reaches counts as -1. */
static int count_waste(const Board *board, QsBoxPart part, QsShade shade) {
  const uint32_t size = board->problem.size;
  int waste = 0;
  int hits[QS_FAMILY_COUNT][2 * MOST_SIZE] = {0};
  for (QsSquare square = board->first; square.row <= board->last.row; square.row++)
    for (square.column = board->first.column; square.column <= board->last.column; square.column++)
      for (QsFamily family = 0; is_in(board, part, square) && family < QS_FAMILY_COUNT; family++) {
        const uint32_t line = qs_line_of(&board->problem, family, square);
        hits[family][line]++;
        if ((square.row + square.column) % 2 == shade)
          waste += board->is_held[family][line] - (family == 0);
      }
  const int usual = part == QS_WHOLE_BORDER ? 2 : 1;
  for (QsFamily family = QS_FALLING_DIAGONALS; family < QS_FAMILY_COUNT; family++)
    for (uint32_t line = 0; line < 2 * size - 1; line++) {
      const int hit = hits[family][line];
      g_assert_cmpint((int)qs_box_part_hits(&board->frame, part, family, line), ==, hit);
      if (qs_diagonal_shade(size, family, line) == shade)
        waste += hit > usual ? !board->is_held[family][line]
                             : board->is_held[family][line] * (usual - hit);
    }
  return waste;
}

static void check_border(const Board *board) {
  int unstated = board->shared[QS_LIGHT_SHADE] + board->shared[QS_DARK_SHADE];
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++)
    unstated += board->deficits[family] - (int)board->frame.deficits[family];
  g_assert_cmpint(count_waste(board, QS_WHOLE_BORDER, QS_LIGHT_SHADE) +
                      count_waste(board, QS_WHOLE_BORDER, QS_DARK_SHADE),
                  ==, qs_frame_case_border_waste(&board->frame) - 2 * unstated);
}

/* The verifier's arithmetic is its own, so it gets the same test. Returns whether no waste is
 * negative, which is all that dominating adds to the reasons for keeping a case. */
static gboolean check_sides(const Board *board) {
  const QsFrameCase *frame = &board->frame;
  const uint32_t choices[QS_FRAME_CHOICES] = {
      frame->margins[0][0], frame->margins[0][1], frame->margins[1][0],
      frame->margins[1][1], frame->deficits[0],   frame->deficits[1],
      frame->light_queens,  frame->even_empty[0], frame->even_empty[1]};
  g_assert_true(memcmp(board->choices, choices, sizeof choices) == 0);
  const QsProofFrame proved = {frame->size, frame->queens, choices};
  gboolean may_dominate = TRUE;
  for (QsFamily family = QS_ROWS; family <= QS_COLUMNS; family++) {
    g_assert_cmpint(qs_frames_count(proved, family), ==, qs_frame_case_counts(frame, family));
    for (QsShade shade = 0; qs_frames_count(proved, family) && shade < QS_SHADE_COUNT; shade++) {
      const int waste = count_waste(board, (QsBoxPart)family, shade) + board->shared[shade];
      g_assert_cmpint(waste, ==, qs_frame_case_side_waste(frame, family, shade));
      g_assert_cmpint(waste, ==, qs_frames_waste(proved, family, shade));
      may_dominate &= waste >= 0;
    }
  }
  g_assert_cmpint(qs_frame_case_is_possible(frame), ==, may_dominate);
  g_assert_cmpint(qs_frames_allow(proved), ==, may_dominate);
  for (guint level = 0; may_dominate && level < QS_FRAME_CHOICES; level++)
    g_assert_cmpuint(choices[level], <, qs_frames_options(proved, level));
  return may_dominate;
}

static gboolean have_one_shape(const Board *a, const Board *b) {
  return memcmp(&a->frame, &b->frame, offsetof(QsFrameCase, light_queens)) == 0;
}

static void check_class(uint32_t size, const QsSquare *queens, uint32_t count) {
  const Board given = board_of(size, queens, count, QS_IDENTITY);
  guint leaders = 0;
  guint same = 0;
  for (QsSymmetry symmetry = 0; symmetry < QS_SYMMETRY_COUNT; symmetry++) {
    const Board image = board_of(size, queens, count, symmetry);
    same += have_one_shape(&image, &given) ? 1 : 0;
    const QsGroup stabiliser = qs_frame_case_stabiliser(&image.frame, QS_FULL_GROUP);
    leaders += stabiliser != 0;
    for (QsSymmetry other = 0; symmetry == QS_IDENTITY && stabiliser && other < QS_SYMMETRY_COUNT;
         other++) {
      const Board moved = board_of(size, queens, count, other);
      g_assert_cmpint(qs_group_has(stabiliser, other), ==, have_one_shape(&moved, &given));
    }
  }
  g_assert_cmpuint(leaders, ==, same); /* so just one case of the class leads */
}

/* The verifier maps a case without knowing the queens. */
static void check_images(const Board *board, const QsSquare *queens) {
  const QsProofFrame proved = {board->frame.size, board->frame.queens, board->choices};
  for (QsMap map = 0; map < QS_MAP_SWAP_COLOURS; map++) {
    QsSquare moved[MOST_SIZE];
    for (uint32_t i = 0; i < proved.queens; i++)
      moved[i] = qs_map_square(map, proved.size, queens[i]);
    const Board image = board_of(proved.size, moved, proved.queens, QS_IDENTITY);
    const guint depths[] = {QS_FRAME_LIGHT_QUEENS, QS_FRAME_CHOICES};
    for (size_t i = 0; i < G_N_ELEMENTS(depths); i++) {
      const int order = qs_board_compare(depths[i], image.choices, board->choices);
      g_assert_cmpint(qs_frames_compare_image(proved, depths[i], map), ==, CLAMP(order, -1, 1));
    }
  }
}

static void test_random_sets(void) {
  g_autoptr(GRand) random = test_random();
  guint possible = 0;
  for (uint32_t trial = 0; trial < quick_or_thorough(10000, 100000); trial++) {
    const uint32_t size = 2 + random_below(random, MOST_SIZE - 1);
    const uint32_t count = random_below(random, size - 1);
    QsSquare queens[MOST_SIZE];
    for (uint32_t i = 0; i < count; i++)
      queens[i] = (QsSquare){random_below(random, size), random_below(random, size)};
    const Board board = board_of(size, queens, count, QS_IDENTITY);
    check_border(&board);
    possible += check_sides(&board) ? 1 : 0;
    check_class(size, queens, count);
    check_images(&board, queens);
  }
  g_assert_cmpuint(possible, >, 1000);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/frames/identities", test_random_sets);
  return g_test_run();
}
