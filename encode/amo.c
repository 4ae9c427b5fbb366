#include "encode/amo.h"

static const QsAmoEncoding encodings[] = {
    {.choice = {.name = "pairwise", .summary = "a clause for each pair"},
     .encode = qs_amo_pairwise,
     .source = "folklore"},
    {.choice = {.name = "sequential", .summary = "a running OR of the inputs"},
     .encode = qs_amo_sequential,
     .source = "Sinz 2005"},
    {.choice = {.name = "ladder", .summary = "the true input is the step in a monotone sequence"},
     .encode = qs_amo_ladder,
     .source = "Gent and Nightingale 2004"},
    {.choice = {.name = "bitwise", .summary = "the true input's index in binary"},
     .encode = qs_amo_bitwise,
     .source = "Frisch et al. 2005"},
    {.choice = {.name = "commander", .summary = "a tree of groups of K", .parameter = "[:K]"},
     .encode = qs_amo_commander,
     .source = "Klieber and Kwon 2007",
     .least_parameter = 2,
     .default_parameter = 3},
    {.choice = {.name = "product",
                .summary = "rows and columns of a grid, recursively down to K inputs",
                .parameter = "[:K]"},
     .encode = qs_amo_product,
     .source = "Chen 2010",
     .least_parameter = 2,
     .default_parameter = 4},
    {.choice = {.name = "bimander",
                .summary = "groups of K, with the group's index in binary",
                .parameter = "[:K]"},
     .encode = qs_amo_bimander,
     .source = "Nguyen and Mai 2015",
     .least_parameter = 1,
     .default_parameter = 2},
    {.choice = {.name = "split",
                .summary = "a chain of pairwise groups, K inputs at a time",
                .parameter = "[:K]"},
     .encode = qs_amo_split,
     .source = "Heule, in Knuth 2015",
     .least_parameter = 2,
     .default_parameter = 3},
    {.choice = {.name = "totalizer", .summary = "a tree of unary adders"},
     .encode = qs_amo_totalizer,
     .source = "Bailleux and Boufkhad 2003"},
    {.choice = {.name = "network", .summary = "a cardinality network of comparators"},
     .encode = qs_amo_network,
     .source = "Asin et al. 2011"},
    {.choice = {.name = "multipartite", .summary = "inputs as edges of a multipartite graph"},
     .encode = qs_amo_multipartite,
     .source = "Krapivin et al. 2026"},
};
QS_DEFINE_CHOICES(qs_amo_encodings, encodings)

const QsChoice *qs_amo_choices(size_t index) {
  static const QsChoice user[] = {
      {.name = "exec",
       .summary = "your script: COMMAND n prints DIMACS with n inputs",
       .parameter = ":COMMAND"},
      {.name = "plugin",
       .summary = "your shared library, which exports " QS_PLUGIN_SYMBOL,
       .parameter = ":FILE"},
  };
  if (index < G_N_ELEMENTS(encodings))
    return qs_amo_encodings(index);
  index -= G_N_ELEMENTS(encodings);
  return index < G_N_ELEMENTS(user) ? &user[index] : NULL;
}

void qs_amo_encode(QsAmo amo, QsCnf *cnf, const int *x, size_t n) {
  if (n < 2)
    return;
  if (amo.encoding->encode)
    amo.encoding->encode(cnf, x, n, amo.parameter);
  else
    qs_template_apply(qs_user_printed(amo.encoding->user, (QsRequest){.n = (uint32_t)n}), cnf, x);
}

static void encode_template(QsCnf *cnf, const int *x, size_t n, gconstpointer amo) {
  qs_amo_encode(*(const QsAmo *)amo, cnf, x, n);
}

QsTemplate *qs_amo_template(QsAmo amo, size_t n, QsUserCost *cost, GError **error) {
  QsUserEncoding *user = amo.encoding->user;
  if (!user)
    return qs_template_record(encode_template, &amo, n, error);
  pthread_mutex_lock(&user->turn);
  QsTemplate *template =
      qs_user_fetch(user, (QsRequest){.n = (uint32_t)n, .argument = amo.parameter}, cost, error);
  pthread_mutex_unlock(&user->turn);
  return template;
}

char *qs_amo_name(QsAmo amo) {
  const char *name = amo.encoding->choice.name;
  return amo.parameter > 0 ? g_strdup_printf("%s:%u", name, amo.parameter) : g_strdup(name);
}
