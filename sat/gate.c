#include "sat/gate.h"

#include "base/words.h"
#include "encode/script-store.h"

#include <unistd.h>

enum {
  EVERY_BOUND_LENGTH = 6, /* an at-most-k must pass every bound on up to so many inputs */
  LONGEST_RETRIED = 64    /* the search for a smaller fault goes up to so many inputs */
};

gboolean qs_gate_examine_encoding(const QsUserEncoding *user, QsRequest request,
                                  const QsTemplate *template, const QsStop *stop, GError **error) {
  QsAudit audit = {.last = QS_COMPLETE, .stop = stop};
  if (user->kind == QS_USER_AMK ? !qs_audit_request(&audit, template, request, error)
                                : !qs_audit_template(&audit, template, 1, error))
    return FALSE;
  for (QsProperty property = QS_SOUND; property <= QS_COMPLETE; property++)
    if (*audit.counterexample[property])
      return qs_fail(error, QS_ERROR_WRONG, "the encoding %s is not %s: it %s %s",
                     qs_quote(user->name).text, qs_properties(property)->name,
                     property == QS_SOUND ? "allows" : "forbids", audit.counterexample[property]);
  return TRUE;
}

static gboolean audit(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                      const QsTemplate *template, GError **error) {
  if (user->kind == QS_USER_AMK && !qs_amk_check_outputs(user, request, template, error))
    return FALSE;
  gboolean is_needed;
  return qs_user_needs_audit(user, request, &is_needed, error) &&
         (!is_needed || (gate->examine(user, request, template, gate->cost->stop, error) &&
                         qs_user_store_pass(user, request, error)));
}

static gboolean examine(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                        GError **error) {
  if (qs_user_passed(user, request))
    return TRUE;
  const gint64 start = g_get_monotonic_time();
  const double earlier_script_seconds = gate->cost->script_seconds;
  g_autoptr(QsTemplate) template = qs_user_fetch(user, request, gate->cost, error);
  const gboolean passes = template &&
                          (gate->budget.footprint(template->size) <= gate->budget.bytes ||
                           qs_fail(error, QS_ERROR_TOO_LARGE,
                                   "for %u, %s has more clauses than the memory limit allows",
                                   request.n, qs_quote(user->name).text)) &&
                          audit(gate, user, request, template, error);
  if (passes)
    qs_user_pass(user, request, template->size);
  gate->cost->audit_seconds +=
      qs_seconds_since(start) - (gate->cost->script_seconds - earlier_script_seconds);
  return passes;
}

/* The audit can only sample a long at-most-k, but most faults show on a few inputs too. */
static gboolean examine_short_bounds(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                                     GError **error) {
  for (uint32_t n = gate->least_n; n <= MIN(request.n, EVERY_BOUND_LENGTH); n++)
    for (uint32_t k = 1; k < n; k++)
      if (!examine(gate, user, qs_amk_request(n, k, k), error))
        return FALSE;
  /* Where several outputs are wanted: all of them, and only the last two. */
  for (uint32_t n = gate->least_n;
       request.lower_bounds > 0 && n <= MIN(request.n, EVERY_BOUND_LENGTH); n++)
    if (!examine(gate, user, qs_amk_request(n, 0, n - 1), error) ||
        !examine(gate, user, qs_amk_request(n, n - 2, n - 1), error))
      return FALSE;
  return TRUE;
}

/* The same request on fewer inputs. A bound above half of them stands for an "at least", so it
 * keeps its distance from their number. */
static gboolean examine_shortened(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                                  uint32_t n, GError **error) {
  QsRequest shortened = {.n = n, .argument = request.argument};
  if (user->kind == QS_USER_AMK) {
    const uint32_t least_false = request.n - request.argument;
    if (MIN(request.argument, least_false) >= n)
      return TRUE;
    if (least_false < request.argument)
      shortened.argument = n - least_false;
  }
  return examine(gate, user, shortened, error);
}

static void prefer_smaller_fault(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                                 GError **fault) {
  const uint32_t end = MIN(request.n, LONGEST_RETRIED + 1);
  g_autoptr(GError) smaller = NULL;
  for (uint32_t n = gate->least_n; n < end && !smaller; n++)
    examine_shortened(gate, user, request, n, &smaller);
  if (g_error_matches(smaller, QS_ERROR, QS_ERROR_WRONG)) {
    g_error_free(*fault);
    *fault = g_steal_pointer(&smaller);
  }
}

/* Work for a store serves later runs, so of all the reasons to stop only the outermost applies:
 * Ctrl-C, but not this run's time limit. */
static const QsStop *outermost(const QsStop *stop) {
  while (stop && stop->parent)
    stop = stop->parent;
  return stop;
}

const QsCnfSize *qs_gate_admit(const QsGate *gate, QsUserEncoding *user, QsRequest request,
                               GError **error) {
  const QsCnfSize *size = qs_user_passed(user, request);
  if (size)
    return size;
  GError *fault = NULL;
  pthread_mutex_lock(&user->turn);
  const gboolean fills_store = user->store && !user->only_replays;
  const int store_lock = fills_store ? qs_store_lock(user->store) : -1;
  const QsStop *own_stop = gate->cost->stop;
  if (fills_store)
    gate->cost->stop = outermost(own_stop);
  const gboolean passes_short =
      user->kind != QS_USER_AMK || examine_short_bounds(gate, user, request, &fault);
  if (passes_short && !examine(gate, user, request, &fault) &&
      g_error_matches(fault, QS_ERROR, QS_ERROR_WRONG))
    prefer_smaller_fault(gate, user, request, &fault);
  gate->cost->stop = own_stop;
  if (store_lock >= 0)
    close(store_lock);
  pthread_mutex_unlock(&user->turn);
  if (!fault)
    return qs_user_passed(user, request);
  g_propagate_error(error, fault);
  return NULL;
}

gboolean qs_gate_admit_bound(QsUserEncoding *user, QsRequest request, QsMemoryBudget budget,
                             QsUserCost *cost, GError **error) {
  const QsGate gate = {
      .examine = qs_gate_examine_encoding, .least_n = 2, .budget = budget, .cost = cost};
  return qs_gate_admit(&gate, user, request, error) != NULL;
}
