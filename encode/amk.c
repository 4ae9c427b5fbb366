#include "encode/amk.h"

#include "base/words.h"

static const QsAmk encodings[] = {
    {.choice = {.name = "sequential", .summary = "a running count in unary"},
     .encode = qs_amk_sequential,
     .source = "Sinz 2005"},
    {.choice = {.name = "totalizer", .summary = "a tree of unary adders"},
     .count = qs_amk_totalizer,
     .source = "Bailleux and Boufkhad 2003"},
    {.choice = {.name = "modulo", .summary = "a tree of adders on two unary digits"},
     .encode = qs_amk_modulo,
     .source = "Ogawa et al. 2013"},
    {.choice = {.name = "network", .summary = "comparators that find the largest k+1 inputs"},
     .count = qs_amk_network,
     .source = "Asin et al. 2011"},
    {.choice = {.name = "sorter", .summary = "comparators that sort all inputs"},
     .count = qs_amk_sorter,
     .source = "Batcher 1968"},
    {.choice = {.name = "bdd", .summary = "a binary decision diagram"},
     .encode = qs_amk_bdd,
     .source = "Abio et al. 2012"},
    {.choice = {.name = "adder", .summary = "the count in binary, by full adders"},
     .encode = qs_amk_adder,
     .source = "Een and Sorensson 2006"},
};
QS_DEFINE_CHOICES(qs_amk_encodings, encodings)

const QsChoice *qs_amk_choices(size_t index) {
  static const QsChoice user = {.name = "exec",
                                .summary = "your script: COMMAND n k prints DIMACS with n inputs",
                                .parameter = ":COMMAND"};
  return index == G_N_ELEMENTS(encodings) ? &user : qs_amk_encodings(index);
}

gboolean qs_amk_has_outputs(const QsAmk *amk) {
  return amk->user ? qs_user_printed(amk->user, QS_FIRST_BOUND)->outputs->len > 0
                   : amk->count != NULL;
}

QsRequest qs_amk_request(size_t n, size_t least, size_t most) {
  most = MAX(most, 1);
  return (QsRequest){
      .n = (uint32_t)n, .argument = (uint32_t)most, .lower_bounds = (uint32_t)(most - least)};
}

int *qs_amk_count(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t least, size_t most) {
  const QsRequest request = qs_amk_request(n, least, most);
  int *more_than = g_new0(int, request.argument + 1);
  if (n == 1)
    more_than[0] = x[0];
  else if (amk->user)
    qs_template_count(qs_user_printed(amk->user, request), cnf, x, least, request.argument,
                      more_than);
  else
    amk->count(cnf, x, n, least, request.argument, more_than);
  return more_than;
}

void qs_amk_encode(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t k) {
  if (k >= n)
    return;
  if (k == 0) {
    for (size_t i = 0; i < n; i++)
      QS_CLAUSE(cnf, -x[i]);
    return;
  }
  const QsTemplate *printed =
      amk->user ? qs_user_printed(amk->user, qs_amk_request(n, k, k)) : NULL;
  if (printed ? printed->outputs->len > 0 : amk->count != NULL) {
    g_autofree int *more_than = qs_amk_count(amk, cnf, x, n, k, k);
    QS_CLAUSE(cnf, -more_than[k]);
  } else if (printed) {
    qs_template_apply(printed, cnf, x);
  } else {
    amk->encode(cnf, x, n, k);
  }
}

QsCnfSize qs_amk_size(const QsAmk *amk, size_t n, size_t k) {
  g_autofree int *x = qs_literal_run(1, n);
  QsCnf measured = {.size.variables = n};
  qs_amk_encode(amk, &measured, x, n, k);
  return measured.size;
}

typedef struct {
  const QsAmk *amk;
  size_t k;
} Bound;

static void encode_template(QsCnf *cnf, const int *x, size_t n, gconstpointer data) {
  const Bound *bound = data;
  qs_amk_encode(bound->amk, cnf, x, n, bound->k);
}

QsTemplate *qs_amk_template(const QsAmk *amk, QsRequest request, QsUserCost *cost, GError **error) {
  const size_t k = request.argument;
  if (amk->count)
    return qs_template_record_counter(amk->count, request.n, k - request.lower_bounds, k, error);
  if (!amk->user)
    return qs_template_record(encode_template, &(Bound){.amk = amk, .k = k}, request.n, error);
  pthread_mutex_lock(&amk->user->turn);
  g_autoptr(QsTemplate) template = qs_user_fetch(amk->user, request, cost, error);
  pthread_mutex_unlock(&amk->user->turn);
  return template && qs_amk_check_outputs(amk->user, request, template, error)
             ? g_steal_pointer(&template)
             : NULL;
}

gboolean qs_amk_check_outputs(QsUserEncoding *user, QsRequest request, const QsTemplate *template,
                              GError **error) {
  const QsTemplate *first = qs_user_printed(user, QS_FIRST_BOUND);
  const guint named = template->outputs->len;
  if (first && (first->outputs->len > 0) != (named > 0))
    return qs_fail(error, QS_ERROR_INPUT,
                   "the encoding %s must print 'c " QS_OUTPUTS_WORD "' always or never, but it %s "
                   "for at most 1 of 2, and %s for at most %u of %u",
                   qs_quote(user->name).text, named > 0 ? "does not" : "does",
                   named > 0 ? "does" : "does not", request.argument, request.n);
  return named == 0 || (named > request.lower_bounds && named <= request.argument + 1) ||
         qs_fail(error, QS_ERROR_INPUT,
                 "for %u inputs, the encoding %s must name unary outputs from more than %u, or "
                 "fewer, up to more than %u, but its list has %u",
                 request.n, qs_quote(user->name).text, request.argument - request.lower_bounds,
                 request.argument, named);
}
