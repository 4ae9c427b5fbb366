/* The problem becomes a graph with coloured vertices, whose automorphisms nauty finds (McKay and
 * Piperno, "Practical Graph Isomorphism, II", 2014).
 *
 * Each literal is a vertex, joined to its opposite, and each constraint is joined to its literals:
 * directly, or through a vertex for each weight. The board is a grid of cells, each joined to its
 * squares' variables. So an automorphism can only move the squares as a symmetry of the board does,
 * whereas it may permute and negate the other variables in any way. */
#include "encode/automorphism.h"

#include <nausparse.h>

typedef enum {
  SQUARE,
  LITERAL,
  CELL,
  ARMY,
  CONSTRAINT,
  OBJECTIVE,
  WEIGHT
} Kind;

typedef struct {
  Kind kind;
  gint64 number; /* a bound or a weight; it is a part of the colour */
  int index;
} Vertex;

typedef struct {
  gint64 weight, literal;
} Term;

typedef struct {
  GArray *vertices;
  GArray *ends;      /* of int: two for each edge */
  int *of_variable;  /* the vertex of its positive literal, plus 1; the negative one's follows */
  GHashTable *added; /* the constraints so far, since one that comes twice says nothing new */
} Graph;

static void graph_clear(Graph *self) {
  g_array_unref(self->vertices);
  g_array_unref(self->ends);
  g_free(self->of_variable);
  g_hash_table_unref(self->added);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Graph, graph_clear)

static int add_vertex(Graph *self, Kind kind, gint64 number) {
  const Vertex vertex = {kind, number, (int)self->vertices->len};
  g_array_append_val(self->vertices, vertex);
  return vertex.index;
}

static void join(Graph *self, int a, int b) {
  g_array_append_vals(self->ends, (const int[]){a, b}, 2);
}

static void add_variable(Graph *self, int variable, Kind kind) {
  const int positive = add_vertex(self, kind, 0);
  join(self, positive, add_vertex(self, LITERAL, 0));
  self->of_variable[variable] = positive + 1;
}

static int vertex_of(Graph *self, int literal) {
  if (!self->of_variable[ABS(literal)])
    add_variable(self, ABS(literal), LITERAL);
  return self->of_variable[ABS(literal)] - (literal > 0);
}

/* Square i is vertex 2i. */
static void add_board(Graph *self, QsBoardShape board) {
  const int cells = (int)(board.rows * board.columns);
  for (int square = 0; square < cells * (int)board.colours; square++)
    add_variable(self, square + 1, SQUARE);
  const int armies[] = {add_vertex(self, ARMY, 0), add_vertex(self, ARMY, 0)};
  for (int i = 0; i < cells; i++) {
    const int cell = add_vertex(self, CELL, 0);
    if (i % (int)board.columns > 0)
      join(self, cell, cell - 1);
    if (i >= (int)board.columns)
      join(self, cell, cell - (int)board.columns);
    for (int colour = 0; colour < (int)board.colours; colour++) {
      join(self, 2 * (colour * cells + i), cell);
      join(self, 2 * (colour * cells + i), armies[colour != 0]);
    }
  }
}

static int compare_terms(const void *left, const void *right) {
  const Term *a = left;
  const Term *b = right;
  return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                : (a->literal > b->literal) - (a->literal < b->literal);
}

static void add_sum(Graph *self, Kind kind, QsConstraint sum) {
  Term *terms = g_new(Term, sum.n + 1);
  for (size_t i = 0; i < sum.n; i++)
    terms[i] = (Term){sum.weights ? sum.weights[i] : 1, sum.x[i]};
  qsort(terms, sum.n, sizeof *terms, compare_terms);
  terms[sum.n] = (Term){sum.at_least, kind};
  g_autoptr(GBytes) key = g_bytes_new_take(terms, (sum.n + 1) * sizeof *terms);
  if (!g_hash_table_add(self->added, g_bytes_ref(key)))
    return;
  const int whole = add_vertex(self, kind, sum.at_least);
  int holder = whole;
  for (size_t i = 0; i < sum.n; i++) {
    if (sum.weights && (i == 0 || terms[i].weight != terms[i - 1].weight))
      join(self, whole, holder = add_vertex(self, WEIGHT, terms[i].weight));
    join(self, holder, vertex_of(self, (int)terms[i].literal));
  }
}

static int compare_colours(gconstpointer left, gconstpointer right) {
  const Vertex *a = left;
  const Vertex *b = right;
  return a->kind != b->kind ? (int)a->kind - (int)b->kind
                            : (a->number > b->number) - (a->number < b->number);
}

/* nauty's callbacks get no pointer of ours. They find this from the graph, or from the orbits. */
typedef struct {
  sparsegraph graph;
  QsBoardShape board;
  const QsStop *stop;
  QsGroup generators;
  int orbits[];
} Search;

#if !HAVE_TLS
G_LOCK_DEFINE_STATIC(nauty); /* it was built for one thread */
#endif

static uint32_t move(QsSymmetry symmetry, QsBoardShape board, uint32_t square) {
  return qs_square_number_move(symmetry, board.rows, board.columns, square);
}

static gboolean fits(QsSymmetry symmetry, QsBoardShape board) {
  return (!(symmetry & QS_TRANSPOSE) || board.rows == board.columns) &&
         (!(symmetry & QS_SWAP_COLOURS) || board.colours == 2);
}

/* Those that take each square i to images[stride * i] / stride. On one row, two symmetries may. */
static QsGroup symmetries_like(QsBoardShape board, const int *images, uint32_t stride) {
  QsGroup found = 0;
  for (QsSymmetry symmetry = 0; symmetry < QS_POSITION_SYMMETRIES; symmetry++) {
    gboolean agrees = fits(symmetry, board);
    for (uint32_t square = 0; agrees && square < qs_board_shape_squares(board); square++)
      agrees = move(symmetry, board, square) == (uint32_t)images[(size_t)stride * square] / stride;
    found |= (QsGroup)agrees << symmetry;
  }
  return found;
}

/* The two callbacks have the types that nauty gives them. */
// NOLINTBEGIN(readability-non-const-parameter)
static void note_generator(G_GNUC_UNUSED int count, int *images, int *orbits,
                           G_GNUC_UNUSED int orbit_count, G_GNUC_UNUSED int fixed,
                           G_GNUC_UNUSED int n) {
  Search *search = (Search *)(void *)((char *)orbits - offsetof(Search, orbits));
  search->generators |= symmetries_like(search->board, images, 2);
}

static void poll_stop(graph *g, G_GNUC_UNUSED int *lab, G_GNUC_UNUSED int *ptn,
                      G_GNUC_UNUSED int level, G_GNUC_UNUSED int cells, G_GNUC_UNUSED int target,
                      G_GNUC_UNUSED int code, G_GNUC_UNUSED int m, G_GNUC_UNUSED int n) {
  if (!qs_stop_check(((const Search *)(void *)g)->stop, NULL))
    nauty_kill_request = TRUE;
}
// NOLINTEND(readability-non-const-parameter)

/* Its request to stop is global, so another thread's may end it too. It then starts again. */
static gboolean run_nauty(Search *search, const int *order, const int *colour_goes_on) {
  DEFAULTOPTIONS_SPARSEGRAPH(options);
  options.defaultptn = FALSE;
  options.userautomproc = note_generator;
  options.usernodeproc = poll_stop;
  const gsize bytes = (gsize)search->graph.nv * sizeof(int);
  statsblk statistics;
#if !HAVE_TLS
  G_LOCK(nauty);
#endif
  do {
    g_autofree int *vertices = g_memdup2(order, bytes);
    g_autofree int *colours = g_memdup2(colour_goes_on, bytes);
    sparsenauty(&search->graph, vertices, colours, search->orbits, &options, &statistics, NULL);
    if (statistics.errstatus == NAUKILLED)
      nauty_kill_request = FALSE;
  } while (statistics.errstatus == NAUKILLED && qs_stop_check(search->stop, NULL));
  nauty_freedyn();
  nautil_freedyn();
  nausparse_freedyn();
#if !HAVE_TLS
  G_UNLOCK(nauty);
#endif
  return statistics.errstatus == 0;
}

/* Sorts the vertices. Returns 0 if it was stopped. */
static QsGroup find_generators(const Graph *self, QsBoardShape board, const QsStop *stop) {
  const guint n = self->vertices->len;
  const int *ends = &g_array_index(self->ends, int, 0);
  g_autofree size_t *starts = g_new0(size_t, n + 1);
  g_autofree int *degrees = g_new0(int, n + 1);
  g_autofree int *neighbours = g_new(int, self->ends->len);
  for (guint i = 0; i < self->ends->len; i++)
    starts[ends[i] + 1]++;
  for (guint i = 0; i < n; i++)
    starts[i + 1] += starts[i];
  for (guint i = 0; i < self->ends->len; i++)
    neighbours[starts[ends[i]] + (size_t)degrees[ends[i]]++] = ends[i ^ 1];

  g_array_sort(self->vertices, compare_colours);
  const Vertex *sorted = &g_array_index(self->vertices, Vertex, 0);
  g_autofree int *order = g_new(int, n + 1);
  g_autofree int *colour_goes_on = g_new(int, n + 1);
  for (guint i = 0; i < n; i++) {
    order[i] = sorted[i].index;
    colour_goes_on[i] = i + 1 < n && compare_colours(&sorted[i], &sorted[i + 1]) == 0;
  }
  g_autofree Search *search = g_malloc(sizeof *search + n * sizeof(int));
  *search = (Search){
      .graph = {.nde = self->ends->len, .v = starts, .nv = (int)n, .d = degrees, .e = neighbours},
      .board = board,
      .stop = stop,
      .generators = QS_TRIVIAL_GROUP};
  return run_nauty(search, order, colour_goes_on) ? search->generators : 0;
}

/* Symmetries combine on a small board just as they do on a large one. */
static QsGroup generated_by(QsGroup group, QsBoardShape large) {
  const QsBoardShape board = {MIN(large.rows, 2), MIN(large.columns, 2), large.colours};
  int images[2 * 2 * 2] = {0};
  for (QsGroup before = 0; group != before;) {
    before = group;
    for (QsSymmetry pair = 0; pair < QS_POSITION_SYMMETRIES * QS_POSITION_SYMMETRIES; pair++) {
      const QsSymmetry first = pair / QS_POSITION_SYMMETRIES;
      const QsSymmetry second = pair % QS_POSITION_SYMMETRIES;
      if (!qs_group_has(before, first) || !qs_group_has(before, second))
        continue;
      for (uint32_t square = 0; square < qs_board_shape_squares(board); square++)
        images[square] = (int)move(second, board, move(first, board, square));
      group |= symmetries_like(board, images, 1);
    }
  }
  return group;
}

QsGroup qs_system_symmetries(const QsSystem *system, const QsStop *stop, GError **error) {
  if (!system->board.rows)
    return QS_TRIVIAL_GROUP;
  if (system->word_count > QS_MAX_SYMMETRY_LITERALS)
    return (QsGroup)qs_fail(
        error, QS_ERROR_TOO_LARGE,
        "a board's symmetries are sought among up to %d literals; give --symmetry none",
        QS_MAX_SYMMETRY_LITERALS);
  g_auto(Graph) self = {.vertices = g_array_new(FALSE, FALSE, sizeof(Vertex)),
                        .ends = g_array_new(FALSE, FALSE, sizeof(int)),
                        .of_variable = g_new0(int, system->variables + 1),
                        .added = g_hash_table_new_full(g_bytes_hash, g_bytes_equal,
                                                       (GDestroyNotify)g_bytes_unref, NULL)};
  add_board(&self, system->board);
  QsConstraint constraint;
  for (QsSystemCursor cursor = {0}; qs_system_next(system, &cursor, &constraint);)
    add_sum(&self, CONSTRAINT, constraint);
  const QsObjective *objective = system->objective;
  if (objective)
    add_sum(&self, OBJECTIVE, (QsConstraint){objective->x, objective->weights, objective->n, 0});
  g_hash_table_remove_all(self.added);
  const QsGroup generators = find_generators(&self, system->board, stop);
  if (!generators && qs_stop_check(stop, error))
    qs_fail(error, QS_ERROR_TOO_LARGE,
            "nauty could not find the board's symmetries; give --symmetry none");
  return generated_by(generators, system->board);
}
