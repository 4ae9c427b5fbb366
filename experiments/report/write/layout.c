#include "experiments/report/write/layout.h"

/* In ems. No number is as wide as the narrowest cap, so none is ever broken. */
#define NARROWEST_CAP 8.0
#define CAP_STEP 0.25

/* What the text columns may take of a panel, together. */
#define TEXT_SHARE 0.42

typedef struct {
  double heading; /* on one line */
  double body;    /* with every cell on one line, and the heading broken into words */
  double detail;  /* which is never broken */
} Need;

typedef struct {
  const QsTable *table;
  const QsPage *page;
  Need *needs;
  double *widths;
} Fitting;

static Need measure_column(const QsTable *table, const QsPage *page, guint column) {
  const char *heading = qs_table_cell(table, 0, column)->text;
  Need need = {.heading = qs_text_width(page->font, heading)};
  /* A heading should not become a tower of short lines. */
  need.body = MAX(qs_widest_word(page->font, heading), need.heading / 3);
  for (guint row = 1; row < qs_table_rows(table); row++) {
    const QsTableCell *cell = qs_table_cell(table, row, column);
    const double text = qs_text_width(page->font, cell->text);
    const double detail = cell->detail ? qs_text_width(page->font, cell->detail) : 0;
    need.body = MAX(need.body, text);
    need.detail = MAX(need.detail, detail * page->detail_scale);
  }
  return need;
}

/* Makes no column in the range wider than `cap`. Returns the room that they take. */
static double cap_columns(Fitting *fitting, guint first, guint end, double cap) {
  double total = 0;
  for (guint column = first; column < end; column++) {
    const Need *need = &fitting->needs[column];
    fitting->widths[column] = MAX(MIN(need->body, cap), need->detail);
    total += fitting->widths[column] + fitting->page->gap;
  }
  return total;
}

/* Lowers the cap until the columns fit `room`, or it can go no lower. Returns what they take. */
static double squeeze(Fitting *fitting, guint first, guint end, double room) {
  const int steps = (int)((room - NARROWEST_CAP) / CAP_STEP);
  for (int step = steps; step > 0; step--) {
    const double total = cap_columns(fitting, first, end, NARROWEST_CAP + step * CAP_STEP);
    if (total <= room)
      return total;
  }
  return cap_columns(fitting, first, end, NARROWEST_CAP);
}

/* Spends spare room on putting headings on one line, or at least on fewer. */
static void widen_for_headings(Fitting *fitting, double spare) {
  double wanted = 0;
  for (guint column = 0; column < fitting->table->columns; column++)
    wanted += MAX(fitting->needs[column].heading - fitting->widths[column], 0);
  const double share = wanted > spare ? spare / wanted : 1;
  for (guint column = 0; column < fitting->table->columns; column++)
    fitting->widths[column] +=
        share * MAX(fitting->needs[column].heading - fitting->widths[column], 0);
}

/* Each panel takes as many columns as fit `room`, but no more than `most`. */
static GArray *split(const Fitting *fitting, double room, guint most) {
  GArray *panels = g_array_new(FALSE, FALSE, sizeof(QsPanel));
  QsPanel panel = {.end = fitting->table->text_columns};
  while (panel.end < fitting->table->columns) {
    panel.first = panel.end;
    double used = 0;
    for (; panel.end < fitting->table->columns && panel.end - panel.first < most; panel.end++) {
      used += fitting->widths[panel.end] + fitting->page->gap;
      if (used > room && panel.end > panel.first)
        break;
    }
    g_array_append_val(panels, panel);
  }
  return panels;
}

/* Nine columns make panels of five and four, not of eight and one. */
static GArray *split_evenly(const Fitting *fitting, double room) {
  g_autoptr(GArray) greedy = split(fitting, room, G_MAXUINT);
  const guint columns = fitting->table->columns - fitting->table->text_columns;
  g_autoptr(GArray) even = split(fitting, room, (columns + greedy->len - 1) / greedy->len);
  return g_array_ref(even->len == greedy->len ? even : greedy);
}

QsLayout *qs_layout_new(const QsTable *table, const QsPage *page) {
  g_autofree Need *needs = g_new(Need, table->columns);
  for (guint column = 0; column < table->columns; column++)
    needs[column] = measure_column(table, page, column);
  QsLayout *layout = g_new(QsLayout, 1);
  layout->widths = g_new(double, table->columns);
  Fitting fitting = {.table = table, .page = page, .needs = needs, .widths = layout->widths};

  const double room = page->width + page->gap; /* the last column needs no gap */
  const double total = squeeze(&fitting, 0, table->columns, room);
  if (total <= room) {
    widen_for_headings(&fitting, room - total);
    layout->panels = split(&fitting, G_MAXDOUBLE, G_MAXUINT);
  } else {
    const double text = squeeze(&fitting, 0, table->text_columns, room * TEXT_SHARE);
    layout->panels = split_evenly(&fitting, room - text);
  }
  return layout;
}

void qs_layout_free(QsLayout *layout) {
  g_free(layout->widths);
  g_array_unref(layout->panels);
  g_free(layout);
}

guint qs_panel_next(const QsPanel *panel, const QsTable *table, guint column) {
  return column + 1 == table->text_columns ? panel->first : column + 1;
}

guint qs_panel_columns(const QsPanel *panel, const QsTable *table) {
  return table->text_columns + panel->end - panel->first;
}
