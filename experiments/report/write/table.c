#include "experiments/report/write/table.h"

static void cell_clear(gpointer data) {
  QsTableCell *cell = data;
  g_free(cell->text);
  g_free(cell->detail);
}

QsTable *qs_table_new(guint text_columns) {
  const QsTable table = {.text_columns = text_columns,
                         .cells = g_array_new(FALSE, FALSE, sizeof(QsTableCell)),
                         .caption = g_string_new(NULL),
                         .measure = g_string_new(NULL)};
  g_array_set_clear_func(table.cells, cell_clear);
  return g_memdup2(&table, sizeof table);
}

void qs_table_free(QsTable *table) {
  g_array_unref(table->cells);
  g_string_free(table->caption, TRUE);
  g_string_free(table->measure, TRUE);
  g_free(table);
}

void qs_table_add_text(QsTable *table, const char *text) {
  const QsTableCell cell = {.text = g_utf8_make_valid(text, -1),
                            .starts_group = table->group_is_due};
  g_array_append_val(table->cells, cell);
  table->group_is_due = FALSE;
}

void qs_table_add(QsTable *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  qs_table_add_text(table, text);
}

void qs_table_end_headings(QsTable *table) {
  table->columns = table->cells->len;
}

static QsTableCell *last_cell(QsTable *table) {
  return &g_array_index(table->cells, QsTableCell, table->cells->len - 1);
}

void qs_table_add_detail(QsTable *table, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  last_cell(table)->detail = g_strdup_vprintf(format, arguments);
  va_end(arguments);
}

void qs_table_start_group(QsTable *table) {
  table->group_is_due = qs_table_rows(table) > 1;
}

void qs_table_add_group_name(QsTable *table, const char *name) {
  const gboolean is_first = table->group_is_due || qs_table_rows(table) == 1;
  qs_table_add_text(table, name);
  last_cell(table)->repeats_above = !is_first;
}

guint qs_table_rows(const QsTable *table) {
  return table->cells->len / table->columns;
}

const QsTableCell *qs_table_cell(const QsTable *table, guint row, guint column) {
  return &g_array_index(table->cells, QsTableCell, row * table->columns + column);
}

QsTable *qs_table_transpose(const QsTable *table, const char *corner) {
  QsTable *turned = qs_table_new(1);
  turned->columns = qs_table_rows(table);
  g_string_assign(turned->caption, table->caption->str);
  g_string_assign(turned->measure, table->measure->str);
  for (guint column = 0; column < table->columns; column++)
    for (guint row = 0; row < qs_table_rows(table); row++) {
      const QsTableCell *cell = qs_table_cell(table, row, column);
      qs_table_add_text(turned, row + column == 0 ? corner : cell->text);
      last_cell(turned)->detail = g_strdup(cell->detail);
    }
  return turned;
}

static int length_of(const QsTable *table, guint row, guint column) {
  return (int)g_utf8_strlen(qs_table_cell(table, row, column)->text, -1);
}

void qs_table_text(GString *out, const QsTable *table) {
  g_autofree int *widths = g_new0(int, table->columns);
  for (guint row = 0; row < qs_table_rows(table); row++)
    for (guint column = 0; column < table->columns; column++)
      widths[column] = MAX(widths[column], length_of(table, row, column));
  for (guint row = 0; row < qs_table_rows(table); row++) {
    for (guint column = 0; column < table->columns; column++) {
      const int padding = widths[column] - length_of(table, row, column);
      const gboolean is_text = column < table->text_columns;
      g_string_append_printf(out, "%*s", is_text ? 0 : padding, "");
      qs_escape_plain(out, qs_table_cell(table, row, column)->text);
      g_string_append_printf(out, "%*s", (is_text ? padding : 0) + 2, "");
    }
    while (out->len > 0 && out->str[out->len - 1] == ' ')
      g_string_truncate(out, out->len - 1);
    g_string_append_c(out, '\n');
  }
}

void qs_table_markdown(GString *out, const QsTable *table) {
  for (guint row = 0; row < qs_table_rows(table); row++) {
    for (guint column = 0; column < table->columns; column++) {
      g_string_append(out, column == 0 ? "| " : " | ");
      qs_escape_markdown(out, qs_table_cell(table, row, column)->text);
    }
    g_string_append(out, " |\n");
    if (row > 0)
      continue;
    for (guint column = 0; column < table->columns; column++)
      g_string_append(out, column < table->text_columns ? "|---" : "|--:");
    g_string_append(out, "|\n");
  }
}
