/* Reads back the constraints and the objective of a formula that we wrote, in any format, so that a
 * model can be checked against what the solver was given. It knows only our own way to write each.
 */
#ifndef QS_ENCODE_REREAD_H
#define QS_ENCODE_REREAD_H

#include "encode/legend.h"

/* Goes on where qs_legend_read has stopped. The objective's value is the cost that a solver would
 * report. */
QsSystem *qs_formula_reread(const QsLegend *legend, QsReader *reader, GError **error);

#endif
