#include "encode/write/linear.h"

#include "board/write/line.h"

void qs_linear_append_variable(GString *text, int literal) {
  char name[16] = "x";
  g_string_append_len(text, name, qs_line_put_number(name + 1, (uint32_t)ABS(literal)) - name);
}

gint64 qs_linear_constant(const int *x, const gint64 *weights, size_t n) {
  gint64 constant = 0;
  for (size_t i = 0; i < n; i++)
    if (x[i] < 0)
      constant += weights ? weights[i] : 1;
  return constant;
}

gint64 qs_linear_base(const QsObjective *objective) {
  return qs_objective_value(
      objective, (guint64)qs_linear_constant(objective->x, objective->weights, objective->n));
}
