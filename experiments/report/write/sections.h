/* What a report holds below its findings: sections, each with tables and plots. */
#ifndef QS_EXPERIMENTS_REPORT_WRITE_SECTIONS_H
#define QS_EXPERIMENTS_REPORT_WRITE_SECTIONS_H

#include "experiments/report/write/pairs.h"
#include "experiments/report/write/table.h"

typedef struct {
  char *name; /* of NAME.md and NAME.tex */
  char *title;
  GPtrArray *sentences; /* borrowed from the analysis */
  QsTable *for_text, *for_page;
  guint first_plot, end_plot;
} QsReportSection;

/* Of QsReportSection. Their plots are added to `plots`. */
GPtrArray *qs_report_sections_new(const QsAnalysis *analysis, const QsPairs *pairs,
                                  GPtrArray *plots);

#endif
