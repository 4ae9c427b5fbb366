/* The diagram of bdd.c, for inputs with weights, the heaviest first. A node says that the inputs
 * from its level on weigh at most `room`. Many rooms mean the same, so each node keeps the interval
 * of rooms that it stands for, as in Abio et al. The size may be exponential. */
#include "encode/weighted.h"

typedef struct {
  gint64 least, most; /* room */
  int node;           /* its number from 1, or a constant */
} Interval;

typedef struct {
  int input, if_false, if_true;
} Node;

typedef struct {
  int literal;
  gint64 weight;
  gint64 rest;      /* the weight of this input and all later ones */
  GTree *intervals; /* NULL until it has one */
  gint64 room;      /* for which a node is being made */
} Level;

static int heaviest_first(gconstpointer left, gconstpointer right) {
  const gint64 a = ((const Level *)left)->weight;
  const gint64 b = ((const Level *)right)->weight;
  return (a < b) - (a > b);
}

/* Those that overlap are the same. */
static int compare_intervals(gconstpointer left, gconstpointer right, G_GNUC_UNUSED gpointer data) {
  const Interval *a = left;
  const Interval *b = right;
  return (a->least > b->most) - (a->most < b->least);
}

/* The node is 0 if it has not been made yet. */
static Interval look_up(const Level *level, gint64 room) {
  if (room < 0)
    return (Interval){G_MININT64 / 2, -1, QS_FALSE};
  if (room >= level->rest)
    return (Interval){level->rest, G_MAXINT64 / 2, QS_TRUE};
  const Interval *known =
      level->intervals ? g_tree_lookup(level->intervals, &(Interval){room, room, 0}) : NULL;
  return known ? *known : (Interval){0};
}

static void add_node(GArray *nodes, Level *level, Interval if_false, Interval if_true) {
  if (if_false.node != if_true.node)
    g_array_append_vals(nodes, &(Node){level->literal, if_false.node, if_true.node}, 1);
  const Interval made = {MAX(if_false.least, if_true.least + level->weight),
                         MIN(if_false.most, if_true.most + level->weight),
                         if_false.node != if_true.node ? (int)nodes->len : if_false.node};
  if (!level->intervals)
    level->intervals = g_tree_new_full(compare_intervals, NULL, g_free, NULL);
  Interval *kept = g_memdup2(&made, sizeof made);
  g_tree_insert(level->intervals, kept, kept);
}

/* Depth first, with the levels for a stack. Returns the root, or 0 if there are too many nodes. */
static int build(GArray *nodes, Level *levels, gint64 k, size_t most_nodes) {
  levels->room = k;
  size_t depth = 1;
  for (size_t made = 0; depth > 0 && made <= most_nodes;) {
    Level *level = &levels[depth - 1];
    const Interval if_false = look_up(level + 1, level->room);
    const Interval if_true = look_up(level + 1, level->room - level->weight);
    if (if_false.node && if_true.node) {
      add_node(nodes, level, if_false, if_true);
      made++;
      depth--;
    } else {
      level[1].room = if_false.node ? level->room - level->weight : level->room;
      depth++;
    }
  }
  return look_up(levels, k).node;
}

static int literal_of(int first, int node) {
  return node == QS_TRUE || node == QS_FALSE ? node : first + node - 1;
}

gboolean qs_weighted_bdd(QsCnf *cnf, QsWeightedBound bound, size_t most_nodes) {
  g_autoptr(GArray) sorted = g_array_new(TRUE, TRUE, sizeof(Level)); /* an empty level ends it */
  for (size_t i = 0; i < bound.n; i++)
    g_array_append_vals(sorted, &(Level){.literal = bound.x[i], .weight = bound.weights[i]}, 1);
  g_array_sort(sorted, heaviest_first);
  Level *levels = &g_array_index(sorted, Level, 0);
  for (size_t i = bound.n; i-- > 0;)
    levels[i].rest = levels[i].weight + levels[i + 1].rest;
  g_autoptr(GArray) nodes = g_array_new(FALSE, FALSE, sizeof(Node));
  const int root = build(nodes, levels, bound.k, most_nodes);
  for (size_t i = 0; i < bound.n; i++)
    g_clear_pointer(&levels[i].intervals, g_tree_unref);
  if (!root)
    return FALSE;

  const int first = qs_cnf_variables(cnf, nodes->len);
  for (guint i = 0; i < nodes->len; i++) {
    const Node *node = &g_array_index(nodes, Node, i);
    QS_CLAUSE(cnf, -(first + (int)i), literal_of(first, node->if_false));
    QS_CLAUSE(cnf, -(first + (int)i), -node->input, literal_of(first, node->if_true));
  }
  QS_CLAUSE(cnf, literal_of(first, root));
  return TRUE;
}
