#include "library/options.h"

#include "library/encodings.h"
#include "sat/picosat.h"
#include "solve/keeping.h"
#include "solve/planner.h"

enum {
  MAX_THREADS = 1024,
  MAX_SHARDS = 1000000
};

static gboolean parse_solver(const QsOption *option, const char *text, gpointer field,
                             GError **error) {
  const char *parameter;
  const QsChoice *choice = qs_choice_find_with_parameter(option->choices, text, &parameter, error);
  if (!choice) {
    qs_error_append(error, "; a program is run as in exec:minisat");
    return FALSE;
  }

  QsSolverChoice *solver = field;
  g_free(solver->parameter);
  *solver = (QsSolverChoice){(const QsBackend *)choice, g_strdup(parameter)};
  return TRUE;
}

static gboolean parse_cubes(G_GNUC_UNUSED const QsOption *option, const char *text, gpointer field,
                            GError **error) {
  guint64 depth = 0;
  if (g_ascii_strcasecmp(text, "auto") == 0)
    depth = QS_CUBES_AUTO;
  else if (g_ascii_strcasecmp(text, "none") != 0 &&
           !qs_parse_number(text, 0, QS_MAX_SIZE, &depth, NULL))
    return qs_fail(error, QS_ERROR_INPUT, "expected auto, none or a number of rows, not %s",
                   qs_quote(text).text);
  *(uint32_t *)field = (uint32_t)depth;
  return TRUE;
}

static gboolean parse_shard(G_GNUC_UNUSED const QsOption *option, const char *text, gpointer field,
                            GError **error) {
  const char *at = text;
  guint64 index;
  guint64 count;
  if (!qs_scan_number(&at, &index) || *at++ != '/' || !qs_scan_number(&at, &count) || *at ||
      index < 1 || index > count || count > MAX_SHARDS)
    return qs_fail(error, QS_ERROR_INPUT, "expected I/K with 1 <= I <= K <= %d, not %s", MAX_SHARDS,
                   qs_quote(text).text);
  *(QsShard *)field = (QsShard){(uint32_t)index - 1, (uint32_t)count};
  return TRUE;
}

/* A file's objective may be negative. */
static gboolean parse_queens(G_GNUC_UNUSED const QsOption *option, const char *text, gpointer field,
                             GError **error) {
  gint64 value = (gint64)QS_AT_OPTIMUM;
  if (g_ascii_strcasecmp(text, "none") != 0 &&
      !g_ascii_string_to_signed(text, 10, -QS_MAX_WEIGHT, QS_MAX_WEIGHT, &value, NULL))
    return qs_fail(error, QS_ERROR_INPUT, "expected a whole number up to 2^60, or none, not %s",
                   qs_quote(text).text);
  *(guint64 *)field = (guint64)value;
  return TRUE;
}

static gboolean parse_origin(G_GNUC_UNUSED const QsOption *option, const char *text, gpointer field,
                             GError **error) {
  static const char *const names[] = {
      [QS_ORIGIN_UNKNOWN] = "auto", [QS_FROM_0] = "0", [QS_FROM_1] = "1"};
  for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
    if (g_ascii_strcasecmp(text, names[i]) == 0) {
      *(QsOrigin *)field = (QsOrigin)i;
      return TRUE;
    }
  return qs_fail(error, QS_ERROR_INPUT, "expected 0, 1 or auto, not %s", qs_quote(text).text);
}

#define FIELD(name) .offset = offsetof(QsOptions, name), .size = sizeof(((QsOptions *)0)->name)

static const QsOption options_table[] = {
    {.choice = {.name = "limit", .summary = "stop after K boards", .parameter = "K"},
     .scope = QS_SCOPE_LIST,
     .parse = qs_option_bound,
     FIELD(search.limit),
     .initial = "none",
     .least = 1,
     .most = G_MAXINT64},
    {.choice = {.name = "unique", .summary = "one board for each symmetry class"},
     .scope = QS_SCOPE_UNIQUE,
     .parse = qs_option_flag,
     FIELD(search.unique)},
    {.choice = {.name = "any-order",
                .summary = "print boards as they are found, also for N up to 13"},
     .scope = QS_SCOPE_LIST,
     .parse = qs_option_flag,
     FIELD(search.any_order)},
    {.choice = {.name = "best",
                .summary =
                    "if a limit ends the search for an optimum, print the best solution found"},
     .scope = QS_SCOPE_LIST,
     .traits = QS_AMK_OPTIONS,
     .parse = qs_option_flag,
     FIELD(search.best)},
    {.choice = {.name = "goal", .summary = "what makes a solution", .parameter = "NAME"},
     .scope = QS_SCOPE_GOAL,
     .traits = QS_ONLY_FOR_QUEENS,
     .parse = qs_option_choice,
     FIELD(goal),
     .initial = "place",
     .choices = qs_goals},
    {.choice = {.name = "queens",
                .summary = "exactly K queens, of each colour, in place of the goal's optimum; for "
                           "a file, its objective's value",
                .parameter = "K"},
     .scope = QS_SCOPE_GOAL,
     .traits = QS_AMK_OPTIONS,
     .parse = parse_queens,
     FIELD(queens),
     .initial = "none"},
    {.choice = {.name = "variant", .summary = "the rules of attack", .parameter = "NAME"},
     .scope = QS_SCOPE_PROBLEM | QS_SCOPE_VARIANT,
     .traits = QS_ONLY_FOR_QUEENS | QS_LIMITS_ROUTES,
     .parse = qs_option_choice,
     FIELD(problem.variant),
     .initial = "classic",
     .choices = qs_variants},
    {.choice = {.name = "first-diagonals",
                .summary = "exclude only the first D of an instance's diagonals",
                .parameter = "D"},
     .scope = QS_SCOPE_PROBLEM,
     .traits = QS_ONLY_FOR_QUEENS,
     .parse = qs_option_bound,
     FIELD(problem.first_diagonals),
     .initial = "none",
     .most = G_MAXINT},
    {.choice = {.name = "count-from",
                .summary = "the number of the first row and column in a file's lists of squares",
                .parameter = "0|1"},
     .scope = QS_SCOPE_PROBLEM,
     .traits = QS_ONLY_FOR_QUEENS,
     .parse = parse_origin,
     FIELD(problem.count_from),
     .initial = "auto"},
    {.choice = {.name = "engine", .summary = "how to search", .parameter = "NAME"},
     .scope = QS_SCOPE_SEARCH,
     .traits = QS_LIMITS_ROUTES,
     .parse = qs_option_choice,
     FIELD(search.engine),
     .initial = "hybrid",
     .in_studies = "sat",
     .choices = qs_engines},
    {.choice = {.name = "amo", .summary = "the at-most-one encoding", .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_AMO_OPTIONS | QS_ONLY_FOR_SAT | QS_SERVES_SCRIPTS,
     .parse = qs_option_amo,
     FIELD(encoding.amo),
     .initial = "pairwise",
     .choices = qs_amo_choices},
    {.choice = {.name = "amo-rows",
                .summary = "the encoding for rows, in place of --amo",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_QUEENS | QS_AMO_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_amo,
     FIELD(encoding.amo_rows),
     .choices = qs_amo_choices},
    {.choice = {.name = "amo-columns",
                .summary = "the encoding for columns, in place of --amo",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_QUEENS | QS_AMO_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_amo,
     FIELD(encoding.amo_columns),
     .choices = qs_amo_choices},
    {.choice = {.name = "amo-diagonals",
                .summary = "the encoding for diagonals, in place of --amo",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_QUEENS | QS_AMO_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_amo,
     FIELD(encoding.amo_diagonals),
     .choices = qs_amo_choices},
    {.choice = {.name = "model",
                .summary = "how a row says where its queen is, or your own formula for any goal",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_QUEENS | QS_ONLY_FOR_SAT | QS_LIMITS_ROUTES,
     .parse = qs_option_model,
     FIELD(encoding.model),
     .initial = "direct",
     .choices = qs_models},
    {.choice = {.name = "column-alo",
                .summary = "add the redundant at-least-one clause for each column",
                .parameter = "yes|no"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ROW_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_flag,
     FIELD(encoding.column_alo),
     .initial = "yes"},
    {.choice = {.name = "amk", .summary = "the at-most-k encoding", .parameter = "NAME"},
     .scope = QS_SCOPE_BOUNDS,
     .traits = QS_AMK_OPTIONS | QS_ONLY_FOR_SAT | QS_SERVES_SCRIPTS,
     .parse = qs_option_amk,
     FIELD(encoding.amk),
     .initial = "totalizer",
     .choices = qs_amk_choices},
    {.choice = {.name = "literal-order",
                .summary = "the order in which the squares are counted",
                .parameter = "NAME"},
     .scope = QS_SCOPE_BOUNDS,
     .traits = QS_ONLY_FOR_QUEENS | QS_AMK_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_order,
     FIELD(encoding.literal_order),
     .initial = "hilbert",
     .choices = qs_literal_order_choices},
    {.choice = {.name = "line-bound",
                .summary = "the redundant bound on the lines that dominating queens hold",
                .parameter = "NAME"},
     .scope = QS_SCOPE_BOUNDS,
     .traits = QS_LINE_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_choice,
     FIELD(encoding.line_bound),
     .initial = "families",
     .choices = qs_line_bounds},
    {.choice = {.name = "symmetry",
                .summary =
                    "symmetry breaking; unless given, lex in a search for classes, all boards, "
                    "domination, armies or an objective, and otherwise none",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_LIMITS_ROUTES,
     .parse = qs_option_breaker,
     FIELD(encoding.breaker),
     .choices = qs_breaker_choices},
    {.choice = {.name = "lex",
                .summary = "the form of the lex-leader clauses",
                .parameter = "NAME"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_SAT,
     .parse = qs_option_choice,
     FIELD(encoding.lex_form),
     .initial = "and",
     .choices = qs_lex_forms},
    {.choice = {.name = "lex-depth",
                .summary = "compare only the first K squares with each image",
                .parameter = "K"},
     .scope = QS_SCOPE_FORMULA,
     .parse = qs_option_bound,
     FIELD(encoding.lex_depth),
     .initial = "none",
     .most = G_MAXINT64},
    {.choice = {.name = "shuffle",
                .summary = "permute the formula's variables and clauses",
                .parameter = "SEED"},
     .scope = QS_SCOPE_FORMULA,
     .traits = QS_ONLY_FOR_SAT,
     .parse = qs_option_bound,
     FIELD(encoding.shuffle),
     .initial = "none",
     .most = G_MAXINT64},
    {.choice = {.name = "script-time-limit",
                .summary = "how long your script may take for one call, or none",
                .parameter = "SECONDS"},
     .scope = QS_SCOPE_FORMULA,
     .parse = qs_option_seconds,
     FIELD(encoding.script_limit),
     .initial = "10"},
    {.choice = {.name = "format", .summary = "the formula's format", .parameter = "NAME"},
     .scope = QS_SCOPE_FILE,
     .parse = qs_option_choice,
     FIELD(format),
     .initial = "cnf",
     .choices = qs_formula_formats},
    {.choice = {.name = "explain",
                .summary = "name every variable, and head each group of clauses with its purpose"},
     .scope = QS_SCOPE_FILE,
     .parse = qs_option_flag,
     FIELD(explain)},
    {.choice = {.name = "projection",
                .summary = "the comment that lists the squares' variables for a model counter",
                .parameter = "NAME"},
     .scope = QS_SCOPE_EXPORT,
     .parse = qs_option_choice,
     FIELD(projection),
     .initial = "show",
     .choices = qs_projections},
    {.choice = {.name = "blocking",
                .summary = "the clauses that block a board once it is found",
                .parameter = "NAME"},
     .scope = QS_SCOPE_SEARCH,
     .traits = QS_ONLY_FOR_SAT,
     .parse = qs_option_choice,
     FIELD(sat.blocking),
     .initial = "queens",
     .choices = qs_blockings},
    {.choice = {.name = "solver", .summary = "the SAT solver", .parameter = "NAME"},
     .scope = QS_SCOPE_SEARCH,
     .traits = QS_ONLY_FOR_SAT,
     .parse = parse_solver,
     FIELD(sat.solver),
     .initial = "picosat",
     .choices = qs_backends},
    {.choice = {.name = "keep-solver",
                .summary = "whether one solver serves all the bounds tried for an optimum",
                .parameter = "WHEN"},
     .scope = QS_SCOPE_SEARCH,
     .traits = QS_AMK_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_choice,
     FIELD(sat.keeping),
     .initial = "auto",
     .choices = qs_keepings},
    {.choice =
         {.name = "cubes",
          .summary =
              "choices, such as queens, made before the SAT solver starts: auto, none or a number",
          .parameter = "DEPTH"},
     .scope = QS_SCOPE_SEARCH | QS_SCOPE_CUBES,
     .traits = QS_ONLY_FOR_SAT | QS_LIMITS_ROUTES,
     .parse = parse_cubes,
     FIELD(sat.cube_depth),
     .initial = "auto",
     .in_studies = "none"},
    {.choice = {.name = "split", .summary = "how cubes are made", .parameter = "NAME"},
     .scope = QS_SCOPE_SEARCH | QS_SCOPE_SPLIT,
     .traits = QS_SPLIT_OPTIONS | QS_LIMITS_ROUTES,
     .parse = qs_option_choice,
     FIELD(sat.split),
     .initial = "auto",
     .choices = qs_splits,
     .all = qs_splits_of_rows},
    {.choice = {.name = "waste",
                .summary = "where the formulas of --split frame bound their waste",
                .parameter = "NAME"},
     .scope = QS_SCOPE_SEARCH,
     .traits = QS_LINE_OPTIONS | QS_ONLY_FOR_SAT,
     .parse = qs_option_choice,
     FIELD(encoding.waste),
     .initial = "sides",
     .choices = qs_waste_bounds},
    {.choice = {.name = "sat-budget",
                .summary = "solver work, in propagations, that the hybrid allows SAT at first",
                .parameter = "WORK"},
     .scope = QS_SCOPE_SEARCH,
     .parse = qs_option_number,
     FIELD(sat.budget),
     .initial = "200000",
     .most = G_MAXINT64 / 16},
    {.choice = {.name = "seed",
                .summary = "the seed of every random choice but --shuffle",
                .parameter = "SEED"},
     .scope = QS_SCOPE_SEED,
     .parse = qs_option_number,
     FIELD(search.seed),
     .initial = "0",
     .most = G_MAXUINT64},
    {.choice = {.name = "threads",
                .summary = "threads to use; all cores unless given",
                .parameter = "COUNT"},
     .scope = QS_SCOPE_THREADS,
     .parse = qs_option_number,
     FIELD(limits.threads),
     .in_studies = "1",
     .least = 1,
     .most = MAX_THREADS},
    {.choice = {.name = "shard", .summary = "do only part I of K", .parameter = "I/K"},
     .scope = QS_SCOPE_SHARD,
     .parse = parse_shard,
     FIELD(search.shard),
     .initial = "1/1"},
    {.choice = {.name = "kernel",
                .summary = "the instructions that the counter and the search for armies use",
                .parameter = "NAME"},
     .scope = QS_SCOPE_COUNT | QS_SCOPE_SEARCH,
     .traits = QS_VECTOR_OPTIONS,
     .parse = qs_option_choice,
     FIELD(counter.kernel),
     .initial = "auto",
     .choices = qs_kernels},
    {.choice = {.name = "claim", .summary = "what the certificate proves", .parameter = "NAME"},
     .traits = QS_AMK_OPTIONS,
     .parse = qs_option_choice,
     FIELD(proof.claim),
     .initial = "list",
     .choices = qs_claims},
    {.choice = {.name = "witness",
                .summary = "for --claim optimum: a solution that is believed to be optimal",
                .parameter = "FILE"},
     .parse = qs_option_text,
     FIELD(proof.witness)},
    {.choice = {.name = "formulas",
                .summary = "for --claim optimum: also store the formulas, for outside checkers"},
     .parse = qs_option_flag,
     FIELD(proof.formulas)},
    {.choice = {.name = "checkpoint",
                .summary = "keep the count's progress in FILE, and go on from there",
                .parameter = "FILE"},
     .scope = QS_SCOPE_COUNT,
     .parse = qs_option_text,
     FIELD(counter.checkpoint)},
    {.choice = {.name = "checkpoint-interval",
                .summary = "the least time between two saves of the checkpoint",
                .parameter = "SECONDS"},
     .scope = QS_SCOPE_COUNT,
     .parse = qs_option_seconds,
     FIELD(counter.checkpoint_seconds),
     .initial = "1"},
    {.choice = {.name = "time-limit",
                .summary = "stop after this long, or none",
                .parameter = "SECONDS"},
     .scope = QS_SCOPE_TIME,
     .parse = qs_option_seconds,
     FIELD(limits.seconds)},
    {.choice = {.name = "memory-limit",
                .summary = "the memory to use: such as 256M, 2G or none",
                .parameter = "SIZE"},
     .scope = QS_SCOPE_MEMORY,
     .parse = qs_option_bytes,
     FIELD(limits.bytes)},
    {.choice = {.name = "stats", .summary = "print statistics on standard error"},
     .scope = QS_SCOPE_STATS,
     .parse = qs_option_flag,
     FIELD(search.stats)},
};
QS_DEFINE_CHOICES(qs_search_options, options_table)

QsOptions *qs_options_new(void) {
  QsOptions *options = g_new0(QsOptions, 1);
  options->user_encodings = g_ptr_array_new_with_free_func(qs_user_row_free);
  options->chosen = g_hash_table_new(NULL, NULL);
  qs_option_set_defaults(qs_search_options, options);
  return options;
}

void qs_options_free(QsOptions *options) {
  if (!options)
    return;
  g_hash_table_unref(options->chosen);
  g_ptr_array_unref(options->user_encodings);
  g_free(options->sat.solver.parameter);
  g_free(options->counter.checkpoint);
  g_free(options->proof.witness);
  g_free(options);
}

static gboolean is_default(const QsOption *option, const char *text) {
  if (option->parse == qs_option_flag) {
    gboolean value = FALSE;
    qs_option_flag(option, text, &value, NULL);
    return value == (g_strcmp0(option->initial, "yes") == 0);
  }
  return option->initial && g_ascii_strcasecmp(text, option->initial) == 0;
}

static void reset(QsOptions *options, const QsOption *option) {
  gpointer field = (char *)options + option->offset;
  if (option->initial)
    qs_option_set(option, options, option->initial, NULL);
  else if (option->parse == qs_option_text)
    g_clear_pointer((char **)field, g_free);
  else
    memset(field, 0, option->size);
}

gboolean qs_options_set(QsOptions *options, const char *name, const char *value, GError **error) {
  const QsOption *option =
      (const QsOption *)qs_choice_find(qs_search_options, "option", name, error);
  if (!option || (value && !qs_option_set(option, options, value, error)))
    return FALSE;
  if (!value)
    reset(options, option);
  if (!value || is_default(option, value))
    g_hash_table_remove(options->chosen, option);
  else
    g_hash_table_add(options->chosen, (gpointer)option);
  return TRUE;
}

gboolean qs_options_chose(const QsOptions *options, const char *name) {
  return g_hash_table_contains(options->chosen, qs_choice_lookup(qs_search_options, name));
}

void qs_options_insist(QsOptions *options, const char *name) {
  g_hash_table_add(options->chosen, (gpointer)qs_choice_lookup(qs_search_options, name));
}

void qs_options_on_warning(QsOptions *options, QsWarningFunc *callback, gpointer data) {
  options->warn = callback;
  options->warn_data = data;
}

const char *qs_options_default(const char *name) {
  const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, name);
  return option ? option->initial : NULL;
}

gboolean qs_options_shape_problem(const char *name) {
  const QsOption *option = (const QsOption *)qs_choice_lookup(qs_search_options, name);
  return option && (option->scope & (QS_SCOPE_PROBLEM | QS_SCOPE_GOAL));
}
