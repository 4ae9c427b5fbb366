#include "encode/lines.h"

const char *qs_family_name(QsFamily family) {
  static const char *const names[] = {"row", "column", "falling diagonal", "rising diagonal"};
  return names[family];
}

QsLineName qs_line_name(const QsProblem *problem, QsFamily family, uint32_t line) {
  QsLineName name;
  const char *wrap = problem->variant->wraps ? " mod N" : "";
  if (family == QS_FALLING_DIAGONALS)
    g_snprintf(name.text, sizeof name.text, "diagonal r-c=%d%s", (int)line + 1 - (int)problem->size,
               wrap);
  else if (family == QS_RISING_DIAGONALS)
    g_snprintf(name.text, sizeof name.text, "diagonal r+c=%u%s", line + 2, wrap);
  else
    g_snprintf(name.text, sizeof name.text, "%s %u", qs_family_name(family), line + 1);
  return name;
}

QsLines qs_lines_count(const QsSquares *squares, uint32_t colour, QsFamily family) {
  const uint32_t count = 2 * squares->problem->size;
  const QsLines lines = {.count = count, .start = g_new0(uint32_t, count + 1)};
  for (uint32_t i = squares->start[colour]; i < squares->start[colour + 1]; i++)
    lines.start[qs_line_of(squares->problem, family, squares->open[i]) + 1]++;
  for (uint32_t line = 1; line <= count; line++)
    lines.start[line] += lines.start[line - 1];
  return lines;
}

/* A counting sort, which keeps each line in reading order. */
QsLines qs_lines_list(const QsSquares *squares, uint32_t colour, QsFamily family) {
  QsLines lines = qs_lines_count(squares, colour, family);
  lines.variables = g_new(int, lines.start[lines.count] + 1);
  g_autofree uint32_t *next = g_memdup2(lines.start, lines.count * sizeof *next);
  for (uint32_t i = squares->start[colour]; i < squares->start[colour + 1]; i++)
    lines.variables[next[qs_line_of(squares->problem, family, squares->open[i])]++] =
        qs_squares_variable(squares, i);
  return lines;
}

void qs_lines_clear(QsLines *lines) {
  g_free(lines->variables);
  g_free(lines->start);
}
