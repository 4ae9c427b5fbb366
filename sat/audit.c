/* Each test starts from a set of at most k true inputs. With the others false there must be a
 * model. If the set has exactly k, there must be none with any further input true, and one call of
 * the solver covers all the ways to choose those. Every set is tried while that is cheap, the
 * smallest first; otherwise a seeded sample is. */
#include "sat/audit.h"

#include "base/bits.h"
#include "sat/propagation.h"

enum {
  AFFORDABLE_LITERALS = 400000, /* the number of sets, times the formula's size */
  LEAST_SAMPLES = 8,
  EXHAUSTIVE_LENGTH = 12,
  EVERY_BOUND_LENGTH = 8,
  MAX_SAMPLED_LENGTH = 600,
  MAX_AUDITED_SIZE = 2000000, /* variables or literals */
  LONGEST_SPELT_RUN = 12
};

static const struct {
  QsChoice choice;
} properties[] = {
    [QS_SOUND] = {{.name = "sound"}},
    [QS_COMPLETE] = {{.name = "complete"}},
    [QS_ARC_CONSISTENT] = {{.name = "arc-consistent"}},
    [QS_KEEPS_COUNTS] = {{.name = "keeps-counts"}},
    [QS_PROPAGATION_COMPLETE] = {{.name = "propagation-complete"}},
};
QS_DEFINE_CHOICES(qs_properties, properties)

static const QsBackend *const backend = &qs_backend_picosat;

QsSolver *qs_audit_solver_new(const QsTemplate *template, const QsStop *stop, GError **error) {
  QsSolver *solver = backend->create(NULL, G_MAXUINT64, error);
  for (size_t i = 0; solver && i < template->size.clauses; i++) {
    size_t count;
    const int *clause = qs_clauses_get(&template->clauses, i, &count);
    if (!backend->add(solver, clause, count)) {
      backend->destroy(g_steal_pointer(&solver));
      qs_fail_memory(error);
    }
  }
  if (solver)
    solver->stop = stop;
  return solver;
}

gboolean qs_audit_solve(QsSolver *solver, const int *assumptions, size_t count, gboolean *has_model,
                        GError **error) {
  QsAnswer answer = QS_ANSWER_UNDECIDED;
  while (answer == QS_ANSWER_UNDECIDED) {
    if (!qs_stop_check(solver->stop, error))
      return FALSE;
    for (size_t i = 0; i < count; i++)
      if (!backend->assume(solver, assumptions[i]))
        return qs_fail_memory(error);
    answer = backend->solve(solver, G_MAXUINT64, error);
  }
  *has_model = answer == QS_ANSWER_SAT;
  return answer != QS_ANSWER_FAILED;
}

typedef struct {
  QsAudit *audit;
  const QsTemplate *template;
  size_t n, k;
  guint64 affordable_literals;
  QsSolver *solver;
  QsPropagator *propagator; /* NULL if only soundness and completeness are tested */
  int *inputs;              /* the literal of each input, and room for one more */
  int *literals;            /* room for a clause over all variables */
  int last_variable;
  GError *failure;
} Subject;

static gboolean is_open(const Subject *subject, QsProperty property) {
  return property <= subject->audit->last && !*subject->audit->counterexample[property] &&
         !subject->failure;
}

static size_t list_true_inputs(const Subject *subject) {
  size_t count = 0;
  for (size_t i = 0; i < subject->n; i++)
    if (subject->inputs[i] > 0)
      subject->literals[count++] = subject->inputs[i];
  return count;
}

/* A long run of inputs is written as x3..x40. */
static void append_literals(GString *text, const int *literals, size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_string_append_printf(text, " %sx%d", literals[i] < 0 ? "-" : "", ABS(literals[i]));
    size_t last = i;
    while (literals[i] > 0 && last + 1 < count && literals[last + 1] == literals[last] + 1)
      last++;
    if (last - i >= LONGEST_SPELT_RUN) {
      g_string_append_printf(text, "..x%d", literals[last]);
      i = last;
    }
  }
}

static void refute(Subject *subject, QsProperty property, const char *what, const int *literals,
                   size_t count) {
  if (!is_open(subject, property))
    return;
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "%zu inputs, ", subject->n);
  if (subject->k != 1 || subject->audit->names_every_bound)
    g_string_append_printf(text, "at most %zu, ", subject->k);
  g_string_append_printf(text, "%s:%s", what, count == 0 ? " none" : "");
  append_literals(text, literals, count);
  if (text->len >= sizeof subject->audit->counterexample[property]) {
    const char *end = g_strrstr_len(
        text->str, sizeof subject->audit->counterexample[property] - sizeof "...", " ");
    g_string_append(g_string_truncate(text, (gsize)(end - text->str)), " ...");
  }
  g_strlcpy(subject->audit->counterexample[property], text->str,
            sizeof subject->audit->counterexample[property]);
}

/* A wrong number of models is also a wrong count. */
static void refute_by_inputs(Subject *subject, QsProperty property) {
  const size_t count = list_true_inputs(subject);
  refute(subject, property, "true", subject->literals, count);
  if (property <= QS_COMPLETE)
    refute(subject, QS_KEEPS_COUNTS, "true", subject->literals, count);
}

static gboolean has_model(Subject *subject, const int *assumptions, size_t count) {
  gboolean found = FALSE;
  return !subject->failure &&
         qs_audit_solve(subject->solver, assumptions, count, &found, &subject->failure) && found;
}

/* Adds the first `count` of `literals` as a clause that holds only where the returned one is
 * assumed. */
static int add_switched_clause(Subject *subject, size_t count) {
  subject->literals[count] = -++subject->last_variable;
  if (!subject->failure && !backend->add(subject->solver, subject->literals, count + 1))
    qs_fail_memory(&subject->failure);
  return subject->last_variable;
}

static gboolean has_another_model(Subject *subject) {
  const int variables = (int)subject->template->size.variables;
  size_t count = 0;
  for (int variable = (int)subject->n + 1; variable <= variables; variable++) {
    /* One that no clause mentions is free. */
    const gboolean is_true = backend->is_true(subject->solver, variable);
    subject->literals[count++] = is_true ? -variable : variable;
  }
  subject->inputs[subject->n] = add_switched_clause(subject, count);
  return has_model(subject, subject->inputs, subject->n + 1);
}

static void require_no_further_input(Subject *subject) {
  int *inputs = subject->inputs;
  size_t count = 0;
  for (size_t i = 0; i < subject->n; i++)
    if (inputs[i] < 0)
      subject->literals[count++] = -inputs[i];
  const int another = add_switched_clause(subject, count);
  count = list_true_inputs(subject);
  subject->literals[count++] = another;
  if (!has_model(subject, subject->literals, count))
    return;
  /* One further input alone is a plainer counterexample than the solver's, if there is such. */
  g_autofree int *found = g_new0(int, subject->n);
  for (int input = 1; input <= (int)subject->n; input++)
    found[input - 1] = backend->is_true(subject->solver, input) ? input : -input;
  for (size_t i = 0; i < subject->n && is_open(subject, QS_SOUND); i++) {
    if (inputs[i] > 0)
      continue;
    inputs[i] = -inputs[i];
    if (has_model(subject, inputs, subject->n))
      refute_by_inputs(subject, QS_SOUND);
    inputs[i] = -inputs[i];
  }
  subject->inputs = found;
  refute_by_inputs(subject, QS_SOUND);
  subject->inputs = inputs;
}

static void try_set(Subject *subject, size_t count) {
  if (!has_model(subject, subject->inputs, subject->n))
    refute_by_inputs(subject, QS_COMPLETE);
  else if (is_open(subject, QS_KEEPS_COUNTS) && has_another_model(subject))
    refute_by_inputs(subject, QS_KEEPS_COUNTS);
  if (count < subject->k)
    return;
  if (is_open(subject, QS_SOUND))
    require_no_further_input(subject);
  if (is_open(subject, QS_ARC_CONSISTENT) &&
      !qs_propagator_excludes_others(subject->propagator, subject->literals,
                                     list_true_inputs(subject)))
    refute_by_inputs(subject, QS_ARC_CONSISTENT);
}

static void try_all_sets(Subject *subject, size_t count, size_t missing, size_t first) {
  if (missing == 0)
    try_set(subject, count);
  for (size_t i = first; missing > 0 && i + missing <= subject->n; i++) {
    subject->inputs[i] = -subject->inputs[i];
    try_all_sets(subject, count, missing - 1, i + 1);
    subject->inputs[i] = -subject->inputs[i];
  }
}

/* Faults like the ends of a line, and its groups of neighbours. */
static void try_sample(Subject *subject, guint64 sample) {
  const uint32_t n = (uint32_t)subject->n;
  const guint64 seed = subject->audit->seed + n + (sample << 32);
  const size_t count = sample % 8 == 2 ? sample / 8 % subject->k : subject->k;
  uint32_t at = sample == 0 ? 0 : sample == 1 ? n - (uint32_t)count : qs_random_below(seed, 0, n);
  for (size_t chosen = 0; chosen < count; chosen++) {
    while (subject->inputs[at] > 0)
      at = (at + 1) % n;
    subject->inputs[at] = -subject->inputs[at];
    at = sample < 2 || sample % 4 == 0 ? at : qs_random_below(seed, chosen + 1, n);
  }
  try_set(subject, count);
  for (uint32_t i = 0; i < n; i++)
    subject->inputs[i] = -ABS(subject->inputs[i]);
}

static void try_sets(Subject *subject) {
  const guint64 affordable =
      subject->affordable_literals / (subject->template->size.literals + subject->n);
  const guint64 samples = MAX(affordable, LEAST_SAMPLES);
  double sets = 1;
  double of_size = 1;
  for (size_t count = 1; count <= subject->k; count++)
    sets += of_size *= (double)(subject->n + 1 - count) / (double)count;
  if (subject->n <= EXHAUSTIVE_LENGTH || sets <= (double)samples)
    for (size_t count = 0; count <= subject->k; count++)
      try_all_sets(subject, count, count, 0);
  else
    for (guint64 sample = 0; sample < samples; sample++)
      try_sample(subject, sample);
}

static gboolean audit_clauses(QsAudit *audit, const QsTemplate *template, size_t k,
                              guint64 affordable_literals, GError **error) {
  QsSolver *solver = qs_audit_solver_new(template, audit->stop, error);
  if (!solver)
    return FALSE;
  g_autoptr(QsPropagator) propagator =
      audit->last > QS_COMPLETE ? qs_propagator_new(template) : NULL;
  g_autofree int *inputs = g_new0(int, template->inputs + 1);
  g_autofree int *literals = g_new0(int, template->size.variables + 1);
  for (size_t i = 0; i < template->inputs; i++)
    inputs[i] = -(int)(i + 1);
  Subject subject = {.audit = audit,
                     .template = template,
                     .n = template->inputs,
                     .k = k,
                     .affordable_literals = affordable_literals,
                     .solver = solver,
                     .propagator = propagator,
                     .inputs = inputs,
                     .literals = literals,
                     .last_variable = (int)template->size.variables};
  try_sets(&subject);
  backend->destroy(solver);
  g_autoptr(GArray) gap = is_open(&subject, QS_PROPAGATION_COMPLETE)
                              ? qs_propagator_find_gap(propagator, audit->seed)
                              : NULL;
  if (gap)
    refute(&subject, QS_PROPAGATION_COMPLETE, "the last of these is open but impossible",
           (const int *)(void *)gap->data, gap->len);
  if (subject.failure)
    g_propagate_error(error, subject.failure);
  return !subject.failure;
}

gboolean qs_audit_template(QsAudit *audit, const QsTemplate *template, size_t k, GError **error) {
  return audit_clauses(audit, template, k, AFFORDABLE_LITERALS, error);
}

/* Among the bounds that one formula serves, some may be too high to restrict these inputs. */
static gboolean audit_unbounded(QsAudit *audit, const QsTemplate *counter, GError **error) {
  QsSolver *solver = qs_audit_solver_new(counter, audit->stop, error);
  if (!solver)
    return FALSE;
  g_autofree int *inputs = qs_literal_run(1, counter->inputs);
  gboolean is_allowed = FALSE;
  const gboolean done = qs_audit_solve(solver, inputs, counter->inputs, &is_allowed, error);
  backend->destroy(solver);
  if (done && !is_allowed && audit->last >= QS_COMPLETE && !*audit->counterexample[QS_COMPLETE])
    g_snprintf(audit->counterexample[QS_COMPLETE], sizeof audit->counterexample[QS_COMPLETE],
               "%zu inputs, all true, with no bound; where there are unary outputs, queensat adds "
               "the bound",
               counter->inputs);
  return done;
}

gboolean qs_audit_request(QsAudit *audit, const QsTemplate *template, QsRequest request,
                          GError **error) {
  const size_t most = request.argument;
  audit->names_every_bound = TRUE;
  if (template->outputs->len == 0)
    return qs_audit_template(audit, template, most, error);
  gboolean done = audit_unbounded(audit, template, error);
  for (size_t k = most - request.lower_bounds; done && k <= most; k++) {
    g_autoptr(QsTemplate) bounded = qs_template_bounded(template, k, most);
    done =
        audit_clauses(audit, bounded, k, AFFORDABLE_LITERALS / (request.lower_bounds + 1), error);
  }
  return done;
}

static gboolean is_auditable(QsCnfSize size, size_t n, GError **error) {
  return MAX(size.variables, size.literals) <= MAX_AUDITED_SIZE ||
         qs_fail(error, QS_ERROR_TOO_LARGE,
                 "for %zu inputs the encoding has %" G_GUINT64_FORMAT
                 " variables and %" G_GUINT64_FORMAT " literals; the audit takes up to %d of each",
                 n, size.variables, size.literals, MAX_AUDITED_SIZE);
}

static gboolean audit_length(QsAudit *audit, QsAmo amo, size_t n, QsUserCost *cost,
                             GError **error) {
  g_autoptr(QsTemplate) template = qs_amo_template(amo, n, cost, error);
  return template && is_auditable(template->size, n, error) &&
         qs_audit_template(audit, template, 1, error);
}

gboolean qs_audit_amo(QsAudit *audit, QsAmo amo, QsUserCost *cost, GError **error) {
  /* 300 inputs make product recurse three times, and multipartite's products once. */
  static const size_t longer[] = {13, 17, 28, 65, 130, 300};
  gboolean done = TRUE;
  for (size_t n = 2; done && n <= EXHAUSTIVE_LENGTH; n++)
    done = audit_length(audit, amo, n, cost, error);
  for (size_t i = 0; done && i < G_N_ELEMENTS(longer); i++)
    done = audit_length(audit, amo, longer[i], cost, error);
  if (done && amo.parameter > EXHAUSTIVE_LENGTH)
    done = audit_length(audit, amo, MIN(3 * amo.parameter + 1, MAX_SAMPLED_LENGTH), cost, error);
  return done;
}

static gboolean audit_bounds(QsAudit *audit, const QsAmk *amk, QsRequest request, QsUserCost *cost,
                             GError **error) {
  if (!amk->user && !is_auditable(qs_amk_size(amk, request.n, request.argument), request.n, error))
    return FALSE;
  g_autoptr(QsTemplate) template = qs_amk_template(amk, request, cost, error);
  return template && is_auditable(template->size, request.n, error) &&
         qs_audit_request(audit, template, request, error);
}

gboolean qs_audit_bound(QsAudit *audit, const QsAmk *amk, size_t n, size_t k, QsUserCost *cost,
                        GError **error) {
  return audit_bounds(audit, amk, qs_amk_request(n, k, k), cost, error);
}

/* The other properties are those of one bound's formula, which has no outputs to spare. */
static gboolean audit_outputs(QsAudit *audit, const QsAmk *amk, QsUserCost *cost, GError **error) {
  static const struct {
    size_t n, least, most;
  } longer[] = {{11, 2, 4}, {11, 7, 9}, {25, 3, 6}, {25, 19, 22}};
  const QsProperty last = audit->last;
  audit->last = MIN(last, QS_COMPLETE);
  gboolean done = TRUE;
  for (size_t n = 2; done && n <= EVERY_BOUND_LENGTH; n++)
    done = audit_bounds(audit, amk, qs_amk_request(n, 0, n - 1), cost, error);
  for (size_t i = 0; done && i < G_N_ELEMENTS(longer); i++)
    done = audit_bounds(audit, amk, qs_amk_request(longer[i].n, longer[i].least, longer[i].most),
                        cost, error);
  audit->last = last;
  return done;
}

gboolean qs_audit_amk(QsAudit *audit, const QsAmk *amk, QsUserCost *cost, GError **error) {
  static const struct {
    size_t n, k;
  } longer[] = {{11, 4}, {11, 9}, {25, 6}, {25, 19}, {64, 5}, {81, 17}};
  gboolean done = TRUE;
  for (size_t n = 2; n <= EVERY_BOUND_LENGTH; n++)
    for (size_t k = 1; done && k < n; k++)
      done = qs_audit_bound(audit, amk, n, k, cost, error);
  for (size_t i = 0; done && i < G_N_ELEMENTS(longer); i++)
    done = qs_audit_bound(audit, amk, longer[i].n, longer[i].k, cost, error);
  return done && (!qs_amk_has_outputs(amk) || audit_outputs(audit, amk, cost, error));
}
