/* The rules of the puzzles, written again for certificates. Nothing in proof/claim/ or proof/check/
 * uses the engines, the encodings or the symmetries of the other folders, so a mistake there cannot
 * make a false certificate pass. */
#ifndef QS_PROOF_CLAIM_RULES_H
#define QS_PROOF_CLAIM_RULES_H

#include "base/error.h"
#include "board/problem.h"

typedef enum {
  QS_PROOF_NO_OPTIMUM,
  QS_PROOF_FEWEST_QUEENS,
  QS_PROOF_MOST_QUEENS
} QsProofOptimum;

/* A goal, as --goal names it. Each rule holds only where its field is set. */
typedef struct {
  QsChoice choice;
  uint32_t colours;
  QsProofOptimum optimum;
  gboolean is_placing;           /* a queen in each row */
  gboolean reaches_every_square; /* each is held or attacked */
  gboolean guards_every_queen;   /* each is attacked by another */
  gboolean forbids_attack;       /* no queen attacks another */
  gboolean keeps_peace;          /* two colours, neither attacks the other, and they may swap */
  uint32_t open_lines;           /* that certify leaves to a cube by default; no part of a claim */
} QsProofGoal;

QsChoices qs_proof_goals;

/* Whether a queen on `a` holds or attacks `b`. */
gboolean qs_rules_reach(const QsProblem *problem, QsSquare a, QsSquare b);

/* A colour and a square in one number: (colour * N + row) * N + column. */
typedef uint32_t QsProofPiece;

static inline QsProofPiece qs_proof_piece(uint32_t size, uint32_t colour, QsSquare square) {
  return (colour * size + square.row) * size + square.column;
}

static inline QsSquare qs_proof_piece_square(uint32_t size, QsProofPiece piece) {
  return (QsSquare){piece / size % size, piece % size};
}

static inline uint32_t qs_proof_piece_colour(uint32_t size, QsProofPiece piece) {
  return piece / (size * size);
}

int qs_proof_piece_compare(const void *a, const void *b);

/* A way to turn a solution into another: any sum of these, the transposition first. */
typedef enum {
  QS_MAP_MIRROR = 1,
  QS_MAP_FLIP = 2,
  QS_MAP_TRANSPOSE = 4,
  QS_MAP_SWAP_COLOURS = 8,
  QS_MAP_COUNT = 16
} QsMap;

/* Only a square board may be transposed. */
static inline QsSquare qs_map_rectangle(QsMap map, uint32_t rows, uint32_t columns,
                                        QsSquare square) {
  if (map & QS_MAP_TRANSPOSE)
    square = (QsSquare){square.column, square.row};
  return (QsSquare){map & QS_MAP_FLIP ? rows - 1 - square.row : square.row,
                    map & QS_MAP_MIRROR ? columns - 1 - square.column : square.column};
}

static inline QsSquare qs_map_square(QsMap map, uint32_t size, QsSquare square) {
  return qs_map_rectangle(map, size, size, square);
}

/* Whether the map keeps every attack, blocked square and placed queen, and so every solution. */
gboolean qs_map_is_symmetry(QsMap map, const QsProblem *problem);

typedef struct {
  guint64 line; /* of the list that it was read from, or 0 */
  uint32_t length;
  uint32_t hidden;       /* further pieces, which only complete the model of a file */
  QsProofPiece pieces[]; /* ascending */
} QsSolution;

QsSolution *qs_solution_new(uint32_t length);
QsSolution *qs_solution_image(const QsSolution *solution, QsMap map, uint32_t size);

/* Looks at no hidden piece. */
gboolean qs_solution_has(const QsSolution *solution, QsProofPiece piece);

/* For a GHashTable of solutions. */
guint qs_solution_hash(gconstpointer solution);
gboolean qs_solution_equal(gconstpointer a, gconstpointer b);

/* Says why the pieces are no solution. Their number is the caller's concern. */
gboolean qs_solution_check(const QsSolution *solution, const QsProofGoal *goal,
                           const QsProblem *problem, GError **error);

#endif
