/* Named values, as the lines of --stats or as the members of a JSON object. */
#ifndef QS_LIBRARY_STATISTICS_H
#define QS_LIBRARY_STATISTICS_H

#include "library/search.h"

typedef struct {
  GString *text;
  gboolean is_json; /* the braces are left to the owner */
} QsFigures;

void qs_figures_add_count(QsFigures figures, const char *name, guint64 value);
void qs_figures_add_signed(QsFigures figures, const char *name, gint64 value);

/* NULL is JSON's null, and makes no line. */
void qs_figures_add_words(QsFigures figures, const char *name, const char *value);

/* The statistics of the search's last run. */
void qs_figures_add_search(QsFigures figures, const QsSearch *search);

#endif
