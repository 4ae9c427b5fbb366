/* A unit says which of the outermost columns hold a queen. The other columns follow, and then the
 * rows, one at a time from the outside in: the squares near the edge lie on the most different
 * diagonals, so those rows make the matching grow soonest. */
#include "solve/split/line-walk.h"

enum {
  UNIT_COLUMNS = 14,
  COLUMNS_WORK = 2 /* for a choice of all columns; an empty row costs 1 */
};

QsLineRules qs_line_rules(const QsQuery *query) {
  const QsPlan *plan = query->plan;
  QsLineRules rules = {.size = plan->problem->size,
                       .queens = (uint32_t)query->queens,
                       .facts = plan->goal->facts,
                       .broken = plan->rule.group};
  for (size_t i = 0; i < plan->problem->placed_count; i++) {
    rules.given.rows |= UINT32_C(1) << plan->problem->placed[i].row;
    rules.given.columns |= UINT32_C(1) << plan->problem->placed[i].column;
  }
  return rules;
}

guint64 qs_line_units(uint32_t size) {
  return G_GUINT64_CONSTANT(1) << MIN(size, UNIT_COLUMNS);
}

static inline uint32_t next_line(const QsLineRules *rules, QsLineChoice choice) {
  return UINT32_C(1) << qs_line_at_step(rules->size, choice.step);
}

static inline QsLineChoice choose(const QsLineRules *rules, QsLineChoice choice, gboolean is_held) {
  if (is_held) {
    choice.lines |= next_line(rules, choice);
    choice.key |= UINT32_C(1) << (QS_MAX_CUBE_SIZE - 1 - choice.step);
    choice.count++;
  }
  choice.step++;
  return choice;
}

/* Queens that may not attack each other need a line each. */
static inline gboolean is_viable(const QsLineRules *rules, QsLineChoice choice,
                                 QsSymmetry reflection) {
  return choice.count <= rules->queens &&
         (!(rules->facts & QS_NO_QUEENS_ATTACK) ||
          choice.count + rules->size - choice.step >= rules->queens) &&
         (choice.step % 2 != 0 || !qs_group_has(rules->broken, reflection) ||
          qs_key_reflect(rules->size, choice.key) >= choice.key);
}

static QsLineChoice columns_of_unit(const QsLineRules *rules, guint64 unit) {
  QsLineChoice columns = {0};
  while (columns.step < MIN(rules->size, UNIT_COLUMNS))
    columns = choose(rules, columns, (unit >> columns.step & 1) != 0);
  return columns;
}

gboolean qs_line_unit_is_viable(const QsLineRules *rules, guint64 unit) {
  return qs_bit_count(unit) <= rules->queens &&
         is_viable(rules, columns_of_unit(rules, unit), QS_MIRROR);
}

void qs_line_walk_init(QsLineWalk *walk, const QsTask *task) {
  walk->rules = qs_line_rules(task->query);
  walk->work = 0;
  walk->columns[0] = columns_of_unit(&walk->rules, task->unit);
  walk->column_depth = 1;
  walk->row_depth = 0;
}

/* Takes one choice of columns off its stack. Returns whether that is a whole one. */
static gboolean step_columns(QsLineWalk *walk) {
  const QsLineRules *rules = &walk->rules;
  const QsLineChoice columns = walk->columns[--walk->column_depth];
  if (!is_viable(rules, columns, QS_MIRROR))
    return FALSE;
  if (columns.step < rules->size) {
    walk->columns[walk->column_depth++] = choose(rules, columns, FALSE);
    walk->columns[walk->column_depth++] = choose(rules, columns, TRUE);
    return FALSE;
  }
  walk->work += COLUMNS_WORK;
  walk->cube.columns = columns.lines;
  walk->column_key = columns.key;
  return !(rules->given.columns & ~columns.lines);
}

gboolean qs_line_walk_next_columns(QsLineWalk *walk) {
  while (walk->column_depth > 0)
    if (step_columns(walk))
      return TRUE;
  return FALSE;
}

static void start_rows(QsLineWalk *walk) {
  const QsLineRules *rules = &walk->rules;
  qs_columns_init(&walk->crossings, rules->size, walk->cube.columns);
  walk->rows[walk->row_depth++] =
      (QsRowFrame){.may_be_empty = qs_all_lines(rules->size) & ~rules->given.rows,
                   .matching.columns = &walk->crossings};
}

/* Of a cube and its transpose, this keeps the one whose rows are empty further out, which the
 * matching refutes sooner. */
static inline gboolean rows_are_viable(const QsLineWalk *walk, const QsLineRules *rules,
                                       QsLineChoice rows, uint32_t may_be_empty) {
  return rows.count + rules->size - rows.step - qs_bit_count(may_be_empty) <= rules->queens &&
         is_viable(rules, rows, QS_FLIP) &&
         (!qs_group_has(rules->broken, QS_TRANSPOSE) || rows.key <= walk->column_key);
}

/* Colours that may not attack each other each need K crossings of their rows and columns. They
 * share no line, so the one with fewer has at most N, and a swap of colours makes that one white.
 */
gboolean qs_line_cube_is_wanted(const QsLineRules *rules, QsLineCube cube) {
  const uint32_t rows = qs_bit_count(cube.rows);
  const uint32_t columns = qs_bit_count(cube.columns);
  if (rules->facts & QS_NO_COLOURS_ATTACK &&
      (rows * columns < rules->queens ||
       (rules->size - rows) * (rules->size - columns) < rules->queens ||
       (rows + columns > rules->size && qs_group_has(rules->broken, QS_SWAP_COLOURS))))
    return FALSE;
  return qs_line_cube_stabiliser(rules->broken, rules->size, cube) != 0;
}

/* Goes on with the top frame. Each row is first left empty, in a frame above, and then held. A row
 * that is refuted stays so when more are empty. Returns whether that has given a cube. */
static gboolean step_rows(QsLineWalk *walk, const QsLineRules *rules) {
  QsRowFrame *frame = &walk->rows[walk->row_depth - 1];
  QsLineChoice rows = frame->rows;
  uint32_t may_be_empty = frame->may_be_empty;
  for (; rows_are_viable(walk, rules, rows, may_be_empty); rows = choose(rules, rows, TRUE)) {
    if (rows.step == rules->size) {
      walk->row_depth--;
      walk->cube.rows = rows.lines;
      walk->matching = &frame->matching;
      return qs_line_cube_is_wanted(rules, walk->cube);
    }
    const uint32_t row = next_line(rules, rows);
    if (!(may_be_empty & row))
      continue;
    QsRowFrame *above = frame + 1;
    above->may_be_empty = may_be_empty &= ~row;
    above->matching = frame->matching;
    walk->work++;
    if (rules->facts & QS_COVERS_BOARD && !qs_matching_add_row(&above->matching, qs_lowest_bit(row),
                                                               rules->queens, &above->may_be_empty))
      continue;
    above->rows = choose(rules, rows, FALSE);
    frame->rows = choose(rules, rows, TRUE);
    frame->may_be_empty = may_be_empty;
    walk->row_depth++;
    return FALSE;
  }
  walk->row_depth--;
  return FALSE;
}

QsSplitStatus qs_line_walk_next(QsLineWalk *walk, guint64 pause_at) {
  const QsLineRules rules = walk->rules; /* a copy can stay in registers */
  while (walk->work < pause_at) {
    if (walk->row_depth > 0) {
      if (step_rows(walk, &rules))
        return QS_SPLIT_CUBE;
    } else if (walk->column_depth > 0) {
      if (step_columns(walk))
        start_rows(walk);
    } else {
      return QS_SPLIT_END;
    }
  }
  return QS_SPLIT_PAUSED;
}

void qs_line_walk_hand_over(const QsLineWalk *walk, const QsTask *task, uint32_t *squares,
                            QsBatch *batch) {
  const QsQuery *query = task->query;
  const QsPosition position = qs_position_with(qs_query_position(query), squares);
  /* A user's predicate may forbid the member that would be elected. The collector drops repeats. */
  if (query->wants_witness || query->plan->encoding.breaker->user ||
      qs_line_cube_elects(query->plan->group, walk->cube, &position,
                          squares + qs_position_length(&position)))
    qs_batch_add(batch, task, squares);
}
