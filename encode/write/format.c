#include "encode/write/format.h"

const QsChoice *qs_formula_formats(size_t index) {
  static const QsFormulaFormat *const formats[] = {&qs_format_cnf,      &qs_format_knf,
                                                   &qs_format_opb,      &qs_format_wcnf,
                                                   &qs_format_old_wcnf, &qs_format_lp};
  return index < G_N_ELEMENTS(formats) ? &formats[index]->choice : NULL;
}
