#include "encode/encoding.h"

#include "base/words.h"

static const QsLineBound line_bounds[] = {
    {.choice = {.name = "families", .summary = "at most K rows, K columns and K of each diagonal"},
     .bounds_each_family = TRUE},
    {.choice = {.name = "total", .summary = "at most 4K lines, as Rostami and Bright have it"},
     .bounds_total = TRUE},
    {.choice = {.name = "none", .summary = "only the queens are counted"}},
};
QS_DEFINE_CHOICES(qs_line_bounds, line_bounds)

QsAmo qs_encoding_amo(const QsEncoding *encoding, const QsProblem *problem, QsFamily family) {
  const QsAmo specific = family == QS_ROWS      ? encoding->amo_rows
                         : family == QS_COLUMNS ? encoding->amo_columns
                                                : encoding->amo_diagonals;
  /* A user's model has all the rules of the classic board, but not the torus's longer diagonals. */
  const gboolean is_needed = encoding->model->user
                                 ? family > QS_COLUMNS && problem->variant->wraps
                                 : family != QS_ROWS || encoding->model->needs_amo;
  return specific.encoding || !is_needed ? specific : encoding->amo;
}

QsLeaderRule qs_encoding_rule(const QsEncoding *encoding, QsGroup group) {
  const gboolean is_lex = encoding->breaker->group == QS_FULL_GROUP;
  return (QsLeaderRule){group & encoding->breaker->group,
                        is_lex ? encoding->lex_depth : QS_WHOLE_BOARD};
}

void qs_encoding_describe_option(GString *text, const char *option, const char *value) {
  g_autofree char *quoted = qs_shell_join((const char *const[]){value, NULL});
  g_string_append_printf(text, "%s--%s %s", text->len > 0 ? " " : "", option,
                         g_strdelimit(quoted, "\r\n", '?'));
}

static void describe_amo(GString *text, const char *option, QsAmo amo) {
  g_autofree char *name = amo.encoding ? qs_amo_name(amo) : NULL;
  if (name)
    qs_encoding_describe_option(text, option, name);
}

void qs_encoding_describe_amo(GString *text, const QsEncoding *encoding) {
  describe_amo(text, "amo", encoding->amo);
  describe_amo(text, "amo-rows", encoding->amo_rows);
  describe_amo(text, "amo-columns", encoding->amo_columns);
  describe_amo(text, "amo-diagonals", encoding->amo_diagonals);
}

void qs_encoding_describe_symmetry(GString *text, const QsEncoding *encoding) {
  g_string_append_printf(text, " --symmetry %s", encoding->breaker->choice.name);
  if (encoding->breaker->group == QS_FULL_GROUP)
    g_string_append_printf(text, " --lex %s", encoding->lex_form->choice.name);
  if (encoding->lex_depth != QS_WHOLE_BOARD)
    g_string_append_printf(text, " --lex-depth %" G_GUINT64_FORMAT, encoding->lex_depth);
  if (encoding->shuffle != QS_NO_SHUFFLE)
    g_string_append_printf(text, " --shuffle %" G_GUINT64_FORMAT, encoding->shuffle);
}

char *qs_encoding_describe(const QsEncoding *encoding) {
  GString *text = g_string_new(NULL);
  qs_encoding_describe_option(text, "model", encoding->model->choice.name);
  qs_encoding_describe_amo(text, encoding);
  qs_encoding_describe_option(text, "column-alo", encoding->column_alo ? "yes" : "no");
  qs_encoding_describe_symmetry(text, encoding);
  return g_string_free(text, FALSE);
}
