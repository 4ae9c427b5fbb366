/* Lex-leader constraints (Crawford, Ginsberg, Luks and Roy, KR 1996).
 *
 * Read a board's squares row by row as bits. The earlier a queen stands, the larger those bits are
 * as a number, so the canonical board, whose list of squares is smallest, is the one whose bits are
 * largest. For each symmetry the clauses say: bits of the board >= bits of its image. */
#include "encode/lex.h"

#include "canon/position.h"
#include "encode/notes.h"

/* Devriendt, Bogaerts, Bruynooghe and Denecker, "Improved Static Symmetry Breaking for SAT", SAT
 * 2016. Where x >= y holds, x = y follows from either "not x" or "y". */
static void link_compact(QsCnf *cnf, int equal, int x, int y, int next) {
  QS_CLAUSE(cnf, -equal, x, next);
  QS_CLAUSE(cnf, -equal, -y, next);
}

/* The AND decomposition with shared subexpressions (Elgabou and Frisch, "Encoding the Lexicographic
 * Ordering Constraint in SAT Modulo Theories", ModRef 2014). `next` is defined in both directions,
 * so a board has exactly one model. */
static void link_and(QsCnf *cnf, int equal, int x, int y, int next) {
  link_compact(cnf, equal, x, y, next);
  QS_CLAUSE(cnf, -next, equal);
  QS_CLAUSE(cnf, -next, -x, y);
}

static const QsLexForm forms[] = {
    {.choice = {.name = "and", .summary = "five clauses a square; keeps model counts"},
     .link = link_and},
    {.choice = {.name = "compact", .summary = "three clauses a square"}, .link = link_compact},
};
QS_DEFINE_CHOICES(qs_lex_forms, forms)

/* The clauses that say: one sequence of bits >= another. */
typedef struct {
  const QsLexForm *form;
  QsSymmetry symmetry;
  uint32_t colour;
  QsSquare square;    /* in hand */
  int equal;          /* all bits before the last pair agree */
  int last_x, last_y; /* their link is written only once a later pair needs it; 0 for none */
} Chain;

/* Compares one more pair of bits. Returns FALSE once the rest can no longer matter. */
static inline gboolean extend(QsCnf *cnf, Chain *chain, int x, int y) {
  if (x == QS_TRUE && y == QS_FALSE)
    return FALSE;
  if (x == y)
    return TRUE;
  if (chain->last_x) {
    const int next = qs_cnf_variables(cnf, 1);
    QS_NAME(cnf, next, "the board and its image under %s agree before (%u,%u)%s",
            qs_position_symmetry_name(chain->symmetry), chain->square.row + 1,
            chain->square.column + 1, chain->colour ? " of black" : "");
    chain->form->link(cnf, chain->equal, chain->last_x, chain->last_y, next);
    chain->equal = next;
  }
  QS_CLAUSE(cnf, -chain->equal, x, -y);
  /* Against these constants x >= y already forces x = y. */
  chain->last_x = x == QS_FALSE || y == QS_TRUE ? 0 : x;
  chain->last_y = y;
  return x != QS_FALSE || y != QS_TRUE;
}

/* Of two squares that change places, the later adds nothing: the earlier found them equal. */
static inline gboolean is_repeat(QsSquare square, QsSquare moved, QsSquare moved_again) {
  return qs_same_square(moved_again, square) &&
         (moved.row < square.row || (moved.row == square.row && moved.column < square.column));
}

/* With two colours, the black queens' bits follow the white ones'. */
static void compare_with_image(QsCnf *cnf, const QsSquares *squares, QsSymmetry symmetry,
                               uint64_t depth, const QsLexForm *form) {
  const uint32_t rows = squares->problem->size;
  const uint32_t columns = squares->columns;
  const uint32_t swap = symmetry & QS_SWAP_COLOURS ? 1 : 0;
  Chain chain = {.form = form, .symmetry = symmetry, .equal = QS_TRUE};
  QS_ITEM(cnf, "%s", qs_position_symmetry_name(symmetry));
  for (uint32_t colour = 0; colour < squares->colours; colour++)
    for (QsSquare square = {0, 0}; square.row < rows && depth > 0; depth--) {
      const QsSquare moved = qs_symmetry_move_on(symmetry, rows, columns, square);
      chain.colour = colour;
      chain.square = square;
      if ((swap ||
           !is_repeat(square, moved, qs_symmetry_move_on(symmetry, rows, columns, moved))) &&
          !extend(cnf, &chain, qs_square_literal(squares, colour, square),
                  qs_square_literal(squares, colour ^ swap, moved)))
        return;
      if (++square.column == columns)
        square = (QsSquare){square.row + 1, 0};
    }
}

static void break_lex(QsCnf *cnf, const QsSquares *squares, QsLeaderRule rule,
                      const QsLexForm *form) {
  QS_GROUP(cnf, "the board is the first of its images");
  for (QsSymmetry symmetry = 1; symmetry < QS_POSITION_SYMMETRIES; symmetry++)
    if (qs_group_has(rule.group, symmetry))
      compare_with_image(cnf, squares, symmetry, rule.depth, form);
}

/* The first queen stands in the left half; if it is in the middle, the second does. That needs a
 * queen in each row. */
static void break_mirror(QsCnf *cnf, const QsSquares *squares, G_GNUC_UNUSED QsLeaderRule rule,
                         G_GNUC_UNUSED const QsLexForm *form) {
  const uint32_t size = squares->problem->size;
  const int middle = size % 2 ? qs_square_literal(squares, 0, (QsSquare){0, size / 2}) : QS_FALSE;
  QS_GROUP(cnf, "the first queen stands in the left half");
  for (uint32_t column = (size + 1) / 2; column < size; column++) {
    QS_CLAUSE(cnf, -qs_square_literal(squares, 0, (QsSquare){0, column}));
    QS_CLAUSE(cnf, -middle, -qs_square_literal(squares, 0, (QsSquare){1, column}));
  }
}

static const QsBreaker breakers[] = {
    {.choice = {.name = "none", .summary = "every board is a model"}, .group = QS_TRIVIAL_GROUP},
    {.choice = {.name = "mirror", .summary = "the first queen stands in the left half"},
     .group = QS_MIRROR_GROUP,
     .encode = break_mirror},
    {.choice = {.name = "lex", .summary = "only the canonical board of each class is a model"},
     .group = QS_FULL_GROUP,
     .encode = break_lex},
};
QS_DEFINE_CHOICES(qs_breakers, breakers)

const QsChoice *qs_breaker_choices(size_t index) {
  static const QsChoice user = {.name = "exec",
                                .summary =
                                    "your script: COMMAND N, or N K for a goal, prints a predicate",
                                .parameter = ":COMMAND"};
  return index == G_N_ELEMENTS(breakers) ? &user : qs_breakers(index);
}

const QsBreaker *qs_breaker_default(gboolean one_a_class) {
  return &breakers[one_a_class ? G_N_ELEMENTS(breakers) - 1 : 0];
}
