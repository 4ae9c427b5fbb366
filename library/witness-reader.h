/* Reads the file that --witness names. */
#ifndef QS_LIBRARY_WITNESS_READER_H
#define QS_LIBRARY_WITNESS_READER_H

#include "library/witness.h"

/* Its first position, or the best of a solver's models. That must be a solution. */
QsSolution *qs_witness_read(const QsSearch *search, const QsProofFile *file, const char *path,
                            QsOrigin origin, GError **error);

#endif
