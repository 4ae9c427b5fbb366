/* A table of text, and the two ways to write one that need no layout: for a terminal, and as
 * Markdown. latex.h and html.h have the others. */
#ifndef QS_EXPERIMENTS_REPORT_WRITE_TABLE_H
#define QS_EXPERIMENTS_REPORT_WRITE_TABLE_H

#include "experiments/report/write/escape.h"

typedef struct {
  char *text;
  char *detail;           /* in small print below the text, where a format has that; or NULL */
  gboolean repeats_above; /* the name of a group, which a page shows only at its top */
  gboolean starts_group;  /* in a row's first cell: a rule goes above the row */
} QsTableCell;

typedef struct {
  guint columns;
  guint text_columns; /* this many from the left say what a row is; the rest hold numbers */
  GArray *cells;      /* of QsTableCell, row by row, the headings first */
  GString *caption;
  GString *measure; /* on a page, a line above the headings that says what the numbers are */
  gboolean group_is_due;
} QsTable;

/* Add the headings, and end them; that settles the number of columns. Then add the other cells. */
QsTable *qs_table_new(guint text_columns);
void qs_table_free(QsTable *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsTable, qs_table_free)

void qs_table_add(QsTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);
void qs_table_add_text(QsTable *table, const char *text);
void qs_table_end_headings(QsTable *table);

/* For the cell that was added last. */
void qs_table_add_detail(QsTable *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Sets the next row off from those before it. */
void qs_table_start_group(QsTable *table);

/* Adds a row's first cell, which is the same throughout its group. */
void qs_table_add_group_name(QsTable *table, const char *name);

/* Row 0 has the headings. */
guint qs_table_rows(const QsTable *table);
const QsTableCell *qs_table_cell(const QsTable *table, guint row, guint column);

/* A new table with rows and columns swapped, for a table with one text column. */
QsTable *qs_table_transpose(const QsTable *table, const char *corner);

/* Neither writes the caption, the measure or the details. */
void qs_table_text(GString *out, const QsTable *table);
void qs_table_markdown(GString *out, const QsTable *table);

#endif
