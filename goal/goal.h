/* A goal says what makes a solution. Each is one file here, and one row in goals.c. It knows no
 * search: those read its facts, and say whether they serve it. */
#ifndef QS_GOAL_GOAL_H
#define QS_GOAL_GOAL_H

#include "base/stop.h"
#include "base/words.h"
#include "board/position.h"
#include "encode/encoding.h"
#include "encode/sink.h"
#include "goal/frame-case.h"

#define QS_MAX_GOAL_SIZE 100U /* unless solutions are given by rows */

/* In place of a number of queens. A file's value is cast from gint64, and may well be -1. */
#define QS_AT_OPTIMUM ((guint64)G_MAXINT64)

/* What is true of every solution. A goal that states none is still searched, by SAT. */
typedef enum {
  QS_ONE_QUEEN_A_ROW = 1 << 0,     /* solutions are then given by rows */
  QS_NO_QUEENS_ATTACK = 1 << 1,    /* no queen attacks another */
  QS_NO_COLOURS_ATTACK = 1 << 2,   /* no queen attacks one of the other colour */
  QS_COVERS_BOARD = 1 << 3,        /* every square holds a queen or is attacked */
  QS_QUEENS_ARE_ATTACKED = 1 << 4, /* each queen is attacked by another */
  QS_PARTS_ARE_SOLUTIONS = 1 << 5, /* it stays one if each colour loses a queen */
} QsFact;

/* Options that apply to some goals only. An option's row names its group. */
typedef enum {
  QS_ROW_OPTIONS = 1 << 0,    /* those that need a queen in each row, such as --column-alo */
  QS_AMO_OPTIONS = 1 << 1,    /* the at-most-one encodings */
  QS_AMK_OPTIONS = 1 << 2,    /* the number of queens, and how they are counted */
  QS_LINE_OPTIONS = 1 << 3,   /* --line-bound and --waste */
  QS_SPLIT_OPTIONS = 1 << 4,  /* --split */
  QS_VECTOR_OPTIONS = 1 << 8, /* --kernel, for a goal that has a search in vector lanes */
} QsOptionGroup;

/* What is known of an optimum. `least` is the larger if there is no solution. */
typedef struct {
  guint64 least, most;
  gboolean is_reached; /* a solution is known at the worse of the two */
} QsBounds;

/* The part of a board that a goal states its constraints for. */
typedef struct {
  const QsProblem *problem;
  const QsEncoding *encoding;
  QsSquares squares;
  const QsFrameCase *frame; /* NULL unless the part is one */
  /* The literal that says whether a line holds a queen of the first colour, for each of a family's
   * 2N lines. NULL for a family of which the part says nothing. */
  int *held[QS_FAMILY_COUNT];
} QsBoardPart;

typedef struct QsGoal QsGoal;

struct QsGoal {
  QsChoice choice;
  gboolean is_of_file; /* see file.h */
  uint32_t colours;    /* with two, a swap of the colours is a symmetry too */
  QsDirection direction;
  unsigned facts;   /* of QsFact */
  unsigned options; /* of QsOptionGroup */

  /* Blocked squares, placed queens, cubes and symmetry are not its concern. */
  void (*constrain)(const QsBoardPart *part, QsSink *sink);

  /* Works from the rules of attack alone, and shares nothing with the formula or a search. `queens`
   * has `count` different squares for each colour. By rows, they may be only some of the queens. */
  gboolean (*check)(const QsProblem *problem, const QsSquare *queens, uint32_t count,
                    GError **error);

  /* Bounds on the optimum that take no search. NULL without an objective. */
  QsBounds (*easy_bounds)(const QsGoal *goal, const QsProblem *problem);

  /* NULL if the symmetries are all those that keep the blocked squares and placed queens. */
  QsGroup (*find_group)(const QsProblem *problem, const QsStop *stop, GError **error);
};

static inline gboolean qs_goal_has(const QsGoal *goal, QsFact fact) {
  return (goal->facts & fact) != 0;
}

/* A solution with so many queens of each colour, but for its squares. */
static inline QsPosition qs_goal_position(const QsGoal *goal, uint32_t size, uint32_t queens) {
  const bool by_rows = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
  return (QsPosition){.size = size,
                      .queens = by_rows ? size : queens,
                      .colours = goal->colours,
                      .by_rows = by_rows};
}

/* The goal's symmetries on a problem. For one from a file that is a search, the first time. Returns
 * 0 with an error. */
QsGroup qs_goal_find_group(const QsGoal *goal, const QsProblem *problem, const QsStop *stop,
                           GError **error);

static inline QsGroup qs_goal_group(const QsGoal *goal, const QsProblem *problem) {
  return qs_goal_find_group(goal, problem, NULL, NULL);
}

/* For a message: "--goal dominate", or "a problem from a file". */
QsQuoted qs_goal_mention(const QsGoal *goal);

/* No solution has fewer queens of each colour, or more. For a built-in goal with an objective. */
QsBounds qs_goal_possible_queens(const QsGoal *goal, const QsProblem *problem);

/* Refuses a problem that is too large for the goal, or makes no sense for it. */
gboolean qs_goal_accepts(const QsGoal *goal, const QsProblem *problem, GError **error);

/* The same for checking a given position, which may be far larger than one searched for. */
gboolean qs_goal_can_check(const QsGoal *goal, const QsProblem *problem, GError **error);

/* Both refuse a model that the goal cannot use, and the second also a way to break symmetry. */
gboolean qs_goal_accepts_model(const QsGoal *goal, const QsModel *model, GError **error);
gboolean qs_goal_accepts_encoding(const QsGoal *goal, const QsEncoding *encoding, GError **error);

/* A user's predicate keeps some member of each class of the empty board. That member may be no
 * solution of an instance that lacks one of the symmetries, so there the predicate is left out. */
gboolean qs_goal_leaves_out(const QsGoal *goal, const QsProblem *problem, const QsBreaker *breaker);

/* What a user's model or predicate is asked for. For placing that is the classic board, since a
 * variant only adds rules to it. */
QsRequest qs_goal_request(const QsGoal *goal, const QsProblem *problem, guint64 queens);

/* Says why a position is no solution, whether or not its number of queens is the optimum. Its
 * squares must be on the board. */
gboolean qs_goal_check(const QsGoal *goal, const QsProblem *problem, const QsPosition *position,
                       GError **error);

/* The same for `count` queens of each colour, of a goal that is not given by rows. */
gboolean qs_goal_check_queens(const QsGoal *goal, const QsProblem *problem, const QsSquare *queens,
                              uint32_t count, GError **error);

/* For a goal's constraints: K queens of this colour, counted in the chosen order. */
void qs_goal_count_queens(const QsBoardPart *part, uint32_t colour, QsSink *sink);

#endif
