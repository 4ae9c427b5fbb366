/* The reader of each syntax. It fills an empty system. */
#ifndef QS_ENCODE_READ_SYNTAXES_H
#define QS_ENCODE_READ_SYNTAXES_H

#include "base/reader.h"
#include "encode/system.h"

gboolean qs_read_dimacs(QsReader *reader, QsSystem *system, GError **error); /* CNF and KNF */
gboolean qs_read_opb(QsReader *reader, QsSystem *system, GError **error);

#endif
