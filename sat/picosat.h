/* What PicoSAT offers beyond the interface of every back end. */
#ifndef QS_SAT_PICOSAT_H
#define QS_SAT_PICOSAT_H

#include "encode/cnf.h"
#include "sat/solver.h"

/* The bytes that it needs to hold a formula. Other solvers are taken to need as many. */
guint64 qs_picosat_footprint(QsCnfSize size);

#endif
