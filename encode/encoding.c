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

static const QsWasteBound waste_bounds[] = {
    {.choice = {.name = "sides", .summary = "on opposite sides of the box, light and dark apart"},
     .bounds_sides = TRUE},
    {.choice = {.name = "border", .summary = "on its whole border"}, .bounds_border = TRUE},
    {.choice = {.name = "both", .summary = "on the sides and on the border"},
     .bounds_border = TRUE,
     .bounds_sides = TRUE},
    {.choice = {.name = "none", .summary = "only the lines are counted"}},
};
QS_DEFINE_CHOICES(qs_waste_bounds, waste_bounds)

QsAmo qs_encoding_specific_amo(const QsEncoding *encoding, QsFamily family) {
  return family == QS_ROWS      ? encoding->amo_rows
         : family == QS_COLUMNS ? encoding->amo_columns
                                : encoding->amo_diagonals;
}

QsAmo qs_encoding_amo(const QsEncoding *encoding, QsFamily family) {
  const QsAmo specific = qs_encoding_specific_amo(encoding, family);
  return specific.encoding ? specific : encoding->amo;
}

QsEncoding qs_encoding_for_audits(void) {
  return (QsEncoding){
      .model = (const QsModel *)qs_choice_lookup(qs_models, "direct"),
      .amo.encoding = (const QsAmoEncoding *)qs_choice_lookup(qs_amo_encodings, "sequential"),
      .column_alo = TRUE,
      .amk = (const QsAmk *)qs_choice_lookup(qs_amk_encodings, "totalizer"),
      .literal_order = (const QsLiteralOrder *)qs_choice_lookup(qs_literal_orders, "hilbert"),
      .line_bound = &line_bounds[0],
      .waste = &waste_bounds[0],
      .breaker = qs_breaker_default(TRUE),
      .lex_form = (const QsLexForm *)qs_choice_lookup(qs_lex_forms, "and"),
      .lex_depth = QS_WHOLE_BOARD,
      .shuffle = QS_NO_SHUFFLE};
}

QsLeaderRule qs_encoding_rule(const QsEncoding *encoding, QsGroup group) {
  if (encoding->breaker->user)
    return (QsLeaderRule){QS_TRIVIAL_GROUP, QS_WHOLE_BOARD};
  if (encoding->breaker->group == QS_FULL_GROUP)
    return (QsLeaderRule){group, encoding->lex_depth};
  return (QsLeaderRule){group & encoding->breaker->group, QS_WHOLE_BOARD};
}
