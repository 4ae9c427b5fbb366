#include "solve/export.h"

#include "encode/objective.h"
#include "encode/record.h"
#include "encode/shuffle.h"
#include "encode/whole.h"
#include "solve/admit.h"

static const QsProjection projections[] = {
    {.choice = {.name = "show", .summary = "'c p show', as in the model counting competition"},
     .task = "t pmc",
     .opening = "p show"},
    {.choice = {.name = "ind", .summary = "'c ind', for older CryptoMiniSat and ApproxMC"},
     .opening = "ind"},
    {.choice = {.name = "none", .summary = "no list, for readers that cannot take a long line"}},
};
QS_DEFINE_CHOICES(qs_projections, projections)

static gboolean leaves_optimum(const QsExport *export) {
  return export->goal->direction != QS_NO_OBJECTIVE && export->queens == QS_AT_OPTIMUM;
}

static gboolean can_be_written(const QsExport *export, GError **error) {
  const guint64 size = export->problem->size;
  if (!qs_goal_accepts(export->goal, export->problem, error))
    return FALSE;
  if (leaves_optimum(export) && !export->format->valuation)
    return qs_fail(error, QS_ERROR_INPUT,
                   "a formula for %s needs --queens K; 'queensat optimum' finds the best K, and "
                   "--format opb, wcnf or lp leaves it to the solver",
                   qs_goal_mention(export->goal).text);
  if (leaves_optimum(export) && qs_encoding_has_own_constraints(&export->encoding) &&
      !export->goal->is_of_file)
    return qs_fail(
        error, QS_ERROR_INPUT,
        "--%s exec: needs --queens K here: its script prints constraints for one number of queens",
        export->encoding.model->user ? "model" : "symmetry");
  if (export->takes_notes && export->encoding.shuffle != QS_NO_SHUFFLE)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--explain does not go with --shuffle, which scatters the groups");
  if (export->format->has_cardinality && size * size > QS_MAX_OPEN_SQUARES)
    return qs_fail(error, QS_ERROR_TOO_LARGE,
                   "--format %s has a variable for every square, and takes up to %u, as N=2048 has",
                   export->format->choice.name, QS_MAX_OPEN_SQUARES);
  return qs_goal_accepts_encoding(export->goal, &export->encoding, error);
}

static gboolean init_formula(QsExport *export, GError **error) {
  const QsProblem *problem = export->problem;
  const gboolean by_rows = qs_goal_has(export->goal, QS_ONE_QUEEN_A_ROW);
  const QsGroup group = export->encoding.breaker->group == QS_TRIVIAL_GROUP
                            ? QS_TRIVIAL_GROUP
                            : qs_goal_find_group(export->goal, problem, NULL, error);
  if (!group || (by_rows && !qs_cube_init_whole(&export->cube, problem, error)))
    return FALSE;
  const guint64 queens = by_rows                           ? problem->size
                         : export->queens == QS_AT_OPTIMUM ? 0
                                                           : export->queens;
  export->formula = (QsFormula){.goal = export->goal,
                                .problem = problem,
                                .encoding = export->encoding,
                                .cube = by_rows ? &export->cube : NULL,
                                .group = group,
                                .target = {.least = queens, .most = queens, .is_exact = TRUE},
                                .objective = leaves_optimum(export) ? &export->objective : NULL};
  qs_formula_init(&export->formula);
  return TRUE;
}

static void list_squares(QsExport *export) {
  const QsSystem *system = qs_problem_system(export->problem);
  export->square_count =
      system ? qs_system_shown_count(system) : export->formula.part.squares.variable_count;
  export->squares = qs_literal_run(1, export->square_count);
  for (uint32_t i = 0; system && i < export->square_count; i++)
    export->squares[i] = qs_system_shown(system, i);
}

/* The squares that an instance settles get variables after all others. Returns what each variable
 * must be written as, for the squares to come first. */
static int *add_settled_squares(QsExport *export, QsCnf *cnf) {
  const uint32_t size = export->problem->size;
  const uint32_t open = export->square_count;
  const uint32_t settled = size * size - open;
  const size_t made = cnf->size.variables;
  int *names = qs_literal_run((int)settled + 1, made + settled);
  export->square_count = size * size;
  export->squares = g_renew(int, export->squares, export->square_count);
  QS_GROUP(cnf, "the squares that the instance settles");
  for (uint32_t i = 0; i < export->square_count; i++) {
    const QsSquare square = {i / size, i % size};
    const int literal = qs_square_literal(&export->formula.part.squares, 0, square);
    const int variable = ABS(literal) == QS_TRUE ? qs_cnf_variables(cnf, 1) : literal;
    if (variable != literal) {
      QS_NAME(cnf, variable, "a queen on (%u,%u)", square.row + 1, square.column + 1);
      QS_CLAUSE(cnf, literal == QS_TRUE ? variable : -variable);
    }
    export->squares[i] = variable;
    names[variable - 1] = (int)i + 1;
  }
  return names;
}

static gboolean record(QsExport *export, GError **error) {
  if (!qs_admit_constraints(&export->formula, export->budget, &export->cost, error))
    return FALSE;
  QsRecorder recorder;
  QsSink *sink = qs_recorder_init(&recorder, &export->encoding, export->formula.target,
                                  export->format->has_weights, export->budget.bytes);
  sink->cnf->notes = export->notes;
  qs_formula_state(&export->formula, sink);
  if (export->formula.cube)
    export->names = add_settled_squares(export, sink->cnf);
  if (export->format->has_names && sink->cnf->size.variables == 0)
    qs_cnf_variables(sink->cnf, 1); /* a sum needs a term */
  export->size = sink->cnf->size;
  export->recorded = qs_recorder_finish(&recorder, error);
  return export->recorded != NULL;
}

static gboolean measure(QsExport *export, GError **error) {
  if (!qs_admit_formula(&export->formula, export->budget, &export->cost, &export->size, error))
    return FALSE;
  if (export->notes)
    g_free(qs_formula_encode(&export->formula, &(QsCnf){.notes = export->notes}));
  return TRUE;
}

gboolean qs_export_prepare(QsExport *export, GError **error) {
  if (!export->encoding.breaker ||
      qs_goal_leaves_out(export->goal, export->problem, export->encoding.breaker))
    export->encoding.breaker = qs_breaker_default(FALSE);
  if (!can_be_written(export, error) || !init_formula(export, error) ||
      !qs_admit_first(export->goal, &export->encoding, export->problem, export->budget,
                      &export->cost, error))
    return FALSE;
  list_squares(export);
  export->notes = export->takes_notes ? qs_notes_new() : NULL;
  if (!(export->format->has_cardinality ? record : measure)(export, error))
    return FALSE;
  if (export->encoding.shuffle != QS_NO_SHUFFLE) {
    g_free(export->names);
    export->names = qs_shuffle_variables(export->encoding.shuffle, export->size.variables);
  }
  return TRUE;
}

void qs_export_clear(QsExport *export) {
  qs_formula_clear(&export->formula);
  qs_cube_clear(&export->cube);
  qs_objective_clear(&export->objective);
  g_clear_pointer(&export->recorded, qs_system_free);
  g_clear_pointer(&export->notes, qs_notes_free);
  g_free(export->squares);
  g_free(export->names);
}
