/* A problem as a file states it: linear constraints over Boolean variables, and perhaps an
 * objective. A clause is the constraint "at least 1". */
#ifndef QS_ENCODE_SYSTEM_H
#define QS_ENCODE_SYSTEM_H

#include "base/bits.h"
#include "base/error.h"

#define QS_MAX_VARIABLES 100000000
#define QS_MAX_LITERALS 500000000
#define QS_MAX_WEIGHT (G_GINT64_CONSTANT(1) << 60) /* of all of a constraint's numbers together */

/* The weights of the true literals add up to `at_least` or more. No variable comes twice, and each
 * weight is from 1 to `at_least`. */
typedef struct {
  const int *x;
  const gint64 *weights; /* NULL if each is 1; they are never all equal */
  size_t n;
  gint64 at_least;
} QsConstraint;

/* An objective is always kept as a cost to minimise: the sum of the weights of its true literals,
 * which have no common factor. In the file's own terms its value is offset + scale * cost. */
typedef struct {
  int *x;
  gint64 *weights; /* NULL if each is 1 */
  size_t n;
  gint64 total;         /* of the weights */
  gint64 offset, scale; /* the scale is negative if the file maximises */
} QsObjective;

/* The first variables are the squares, colour by colour and row by row. */
typedef struct {
  uint32_t rows, columns, colours; /* all 0 if there is no board */
} QsBoardShape;

typedef struct QsSystem {
  uint32_t variables;
  guint64 constraints;
  QsObjective *objective; /* NULL if there is none */
  QsBoardShape board;
  GArray *projection; /* of int: the variables that tell solutions apart; NULL for all */
  gboolean has_names; /* a variable is written as x7, or by its name; otherwise as 7 */
  GPtrArray *names;   /* by variable, from index 0; NULL if variable 7 is x7 */
  const char *remark; /* a doubt about how the file was read, for the user; or NULL */
  size_t longest_at_most_one;

  /* For each constraint: 2n, plus 1 if it has further numbers, and then its literals. Those numbers
   * are the bound, negated if n weights follow. */
  int *words;
  gint64 *numbers;
  size_t word_count, word_room, number_count, number_room;
} QsSystem;

QsSystem *qs_system_new(void);
void qs_system_free(QsSystem *system);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSystem, qs_system_free)

/* Stores a constraint as it is. encode/sum.h brings any other into that form. */
gboolean qs_system_add(QsSystem *system, QsConstraint constraint, GError **error);

/* Start from all zeros. */
typedef struct {
  size_t word, number;
} QsSystemCursor;

/* Returns FALSE after the last constraint. */
gboolean qs_system_next(const QsSystem *system, QsSystemCursor *cursor, QsConstraint *constraint);

static inline uint32_t qs_board_shape_squares(QsBoardShape board) {
  return board.rows * board.columns * board.colours;
}

/* The variables that tell solutions apart: a board's squares, or else a projection, or else all. */
uint32_t qs_system_shown_count(const QsSystem *system);

static inline int qs_system_shown(const QsSystem *system, uint32_t index) {
  return system->projection ? g_array_index(system->projection, int, index) : (int)index + 1;
}

/* Appends a literal as a solver of the file's format would print it: -7, or -x7. */
void qs_system_spell(const QsSystem *system, int literal, GString *text);

/* Says which constraint a model breaks. Bit v of `values` is variable v. */
gboolean qs_system_check(const QsSystem *system, const uint64_t *values, GError **error);

/* 0 without an objective. */
guint64 qs_system_cost(const QsSystem *system, const uint64_t *values);

static inline gint64 qs_objective_value(const QsObjective *objective, guint64 cost) {
  return objective->offset + objective->scale * (gint64)cost;
}

/* The reverse. For a value that no cost gives, one more than the total. */
guint64 qs_objective_cost(const QsObjective *objective, gint64 value);

#endif
