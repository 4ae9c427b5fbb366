/* What the sums of OPB and LP have in common. Not every reader knows an opposite literal,
 * so "not x" is written as 1 - x, and the 1 goes elsewhere. */
#ifndef QS_ENCODE_WRITE_LINEAR_H
#define QS_ENCODE_WRITE_LINEAR_H

#include "encode/system.h"

/* Its variable, such as "x3", and a space. */
void qs_linear_append_variable(GString *text, int literal);

/* What the terms leave out: the weight of the opposite literals. `weights` may be NULL. */
gint64 qs_linear_constant(const int *x, const gint64 *weights, size_t n);

/* The objective's value when every variable is false. */
gint64 qs_linear_base(const QsObjective *objective);

#endif
