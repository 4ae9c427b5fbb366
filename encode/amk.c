#include "encode/amk.h"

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

void qs_amk_encode(const QsAmk *amk, QsCnf *cnf, const int *x, size_t n, size_t k) {
  if (k >= n)
    return;
  if (k == 0) {
    for (size_t i = 0; i < n; i++)
      QS_CLAUSE(cnf, -x[i]);
  } else if (amk->user) {
    const QsRequest request = {.n = (uint32_t)n, .argument = (uint32_t)k};
    qs_template_apply(qs_user_printed(amk->user, request), cnf, x);
  } else if (amk->count) {
    g_autofree int *more_than = amk->count(cnf, x, n, k, k);
    QS_CLAUSE(cnf, -more_than[k]);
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

QsTemplate *qs_amk_template(const QsAmk *amk, size_t n, size_t k, QsUserCost *cost,
                            GError **error) {
  if (!amk->user)
    return qs_template_record(encode_template, &(Bound){.amk = amk, .k = k}, n, error);
  pthread_mutex_lock(&amk->user->turn);
  QsTemplate *template =
      qs_user_fetch(amk->user, (QsRequest){.n = (uint32_t)n, .argument = (uint32_t)k}, cost, error);
  pthread_mutex_unlock(&amk->user->turn);
  return template;
}
