#include "library/encodings.h"

#include "sat/audit.h"

enum {
  MAX_AMO_PARAMETER = 1000000,
  LONGEST_CHECKED_LINE = 64
};

/* A table's row for a user's own choice, in each table that it could belong to. */
typedef struct {
  QsUserEncoding *user;
  QsAmoEncoding amo;
  QsAmk amk;
  QsModel model;
  QsBreaker breaker;
  QsLiteralOrder order;
} UserRow;

void qs_user_row_free(gpointer row) {
  qs_user_free(((UserRow *)row)->user);
  g_free(row);
}

/* The latest comes first, and hides any of the same name. */
static const UserRow *add_row(QsOptions *options, QsUserEncoding *user) {
  if (!user)
    return NULL;
  const QsChoice choice = {.name = user->name};
  const UserRow row = {
      .user = user,
      .amo = {.choice = choice, .encode = user->function, .source = "your own", .user = user},
      .amk = {.choice = choice, .source = "your own", .user = user},
      .model = {.choice = choice, .user = user},
      .breaker = {.choice = choice, .group = QS_FULL_GROUP, .user = user},
      .order = {.choice = choice, .user = user}};
  g_ptr_array_insert(options->user_encodings, 0, g_memdup2(&row, sizeof row));
  return options->user_encodings->pdata[0];
}

static const UserRow *find_row(const QsOptions *options, QsUserKind kind, const char *name) {
  for (guint i = 0; i < options->user_encodings->len; i++) {
    const UserRow *row = options->user_encodings->pdata[i];
    if (row->user->kind == kind && g_str_equal(row->user->name, name))
      return row;
  }
  return NULL;
}

/* A script that is named twice, as for rows and for columns, still runs once for each length. */
static const UserRow *script_row(QsOptions *options, QsUserKind kind, const char *command,
                                 GError **error) {
  QsUserEncoding *user = qs_user_new_script(kind, command, error);
  const UserRow *known = user ? find_row(options, kind, user->name) : NULL;
  if (!known || g_strcmp0(known->user->store, user->store) != 0 ||
      known->user->only_replays != user->only_replays)
    return add_row(options, user);
  qs_user_free(user);
  return known;
}

/* Reads FILE or FILE:K, and leaves `*text` at K or NULL. */
static const UserRow *plugin_row(QsOptions *options, const char **text, GError **error) {
  const char *colon = strrchr(*text, ':');
  const gboolean has_number = colon && colon[1] && !colon[1 + strspn(colon + 1, G_CSET_DIGITS)];
  g_autofree char *file = has_number ? g_strndup(*text, (gsize)(colon - *text)) : g_strdup(*text);
  *text = has_number ? colon + 1 : NULL;
  return add_row(options, qs_user_new_plugin(file, error));
}

void qs_options_add_encoding(QsOptions *options, const char *name, QsAmoFunc *encode) {
  add_row(options, qs_user_new_function(name, encode));
}

void qs_options_add_amk(QsOptions *options, const char *name, QsAmkFunc *encode) {
  add_row(options, qs_user_new_amk_function(name, encode));
}

void qs_options_add_counter(QsOptions *options, const char *name, QsCounterFunc *count) {
  add_row(options, qs_user_new_counter(name, count));
}

gboolean qs_options_use_plugin(const QsOptions *options) {
  for (guint i = 0; i < options->user_encodings->len; i++)
    if (((const UserRow *)options->user_encodings->pdata[i])->user->is_plugin)
      return TRUE;
  return FALSE;
}

const char *qs_options_lacking_output(const QsOptions *options) {
  const char *lacking = NULL;
  for (guint i = 0; !lacking && i < options->user_encodings->len; i++)
    lacking = ((const UserRow *)options->user_encodings->pdata[i])->user->lacking;
  return lacking;
}

static QsOptions *owner_of(const QsOption *option, gpointer field) {
  return (QsOptions *)(void *)((char *)field - option->offset);
}

static const QsAmoEncoding *find_amo(QsOptions *options, const char *text, const char **parameter,
                                     GError **error) {
  const char *colon = strchr(text, ':');
  g_autofree char *name = g_strndup(text, strcspn(text, ":"));
  const UserRow *row = find_row(options, QS_USER_AMO, name);
  *parameter = colon ? colon + 1 : NULL;
  if (row)
    return &row->amo;
  const QsChoice *choice = qs_choice_find_with_parameter(qs_amo_choices, text, parameter, error);
  if (!choice || qs_choice_lookup(qs_amo_encodings, name))
    return (const QsAmoEncoding *)choice;
  row = g_str_equal(choice->name, "exec")
            ? script_row(options, QS_USER_AMO, g_steal_pointer(parameter), error)
            : plugin_row(options, parameter, error);
  return row ? &row->amo : NULL;
}

/* The header promises this much of the audit as soon as a caller's function is chosen. */
static gboolean has_known_literals(QsAmo amo, GError **error) {
  for (size_t n = 2; n <= LONGEST_CHECKED_LINE; n++) {
    g_autoptr(QsTemplate) template = qs_amo_template(amo, n, &(QsUserCost){0}, error);
    if (!template)
      return FALSE;
  }
  return TRUE;
}

gboolean qs_option_amo(const QsOption *option, const char *text, gpointer field, GError **error) {
  const char *parameter;
  const QsAmoEncoding *encoding = find_amo(owner_of(option, field), text, &parameter, error);
  if (!encoding)
    return FALSE;
  guint64 value = encoding->default_parameter;
  if (parameter &&
      !qs_parse_number(parameter, encoding->least_parameter, MAX_AMO_PARAMETER, &value, error))
    return FALSE;
  const QsAmo amo = {.encoding = encoding, .parameter = (unsigned)value};
  const QsUserEncoding *user = encoding->user;
  if (user && user->function && !user->is_plugin && !has_known_literals(amo, error))
    return FALSE;
  *(QsAmo *)field = amo;
  return TRUE;
}

static const QsChoice *choice_in(const UserRow *row) {
  const QsUserKind kind = row->user->kind;
  return kind == QS_USER_AMK        ? &row->amk.choice
         : kind == QS_USER_MODEL    ? &row->model.choice
         : kind == QS_USER_SYMMETRY ? &row->breaker.choice
                                    : &row->order.choice;
}

/* Sets a field to a row of the option's table, or to one that stands for a script. */
static gboolean choose(QsUserKind kind, const QsOption *option, const char *text, gpointer field,
                       GError **error) {
  const char *command = NULL;
  const UserRow *known = find_row(owner_of(option, field), kind, text);
  const QsChoice *choice =
      known && !known->user->command
          ? choice_in(known)
          : qs_choice_find_with_parameter(option->choices, text, &command, error);
  if (choice && command) {
    const UserRow *row = script_row(owner_of(option, field), kind, command, error);
    choice = row ? choice_in(row) : NULL;
  }
  if (choice)
    *(const QsChoice **)field = choice;
  return choice != NULL;
}

gboolean qs_option_amk(const QsOption *option, const char *text, gpointer field, GError **error) {
  return choose(QS_USER_AMK, option, text, field, error);
}

gboolean qs_option_model(const QsOption *option, const char *text, gpointer field, GError **error) {
  return choose(QS_USER_MODEL, option, text, field, error);
}

gboolean qs_option_breaker(const QsOption *option, const char *text, gpointer field,
                           GError **error) {
  return choose(QS_USER_SYMMETRY, option, text, field, error);
}

gboolean qs_option_order(const QsOption *option, const char *text, gpointer field, GError **error) {
  return choose(QS_USER_ORDER, option, text, field, error);
}

gboolean qs_options_audit(const QsOptions *options, const char *property, GError **error) {
  const QsChoice *wanted = qs_choice_find(qs_properties, "property", property, error);
  QsAudit audit = {.seed = options->search.seed};
  if (!wanted)
    return FALSE;
  while (qs_properties(audit.last) != wanted)
    audit.last++;
  QsUserCost cost = {.script_limit = options->encoding.script_limit};
  const char *counterexample = audit.counterexample[audit.last];
  const gboolean is_done = !(options->goal->options & QS_AMK_OPTIONS)
                               ? qs_audit_amo(&audit, options->encoding.amo, &cost, error)
                               : qs_audit_amk(&audit, options->encoding.amk, &cost, error);
  return is_done && (!*counterexample ||
                     qs_fail(error, QS_ERROR_WRONG, "not %s: %s", wanted->name, counterexample));
}
