/* Whether a study is large enough to tell its rows apart, worked out before it runs. */
#ifndef QS_EXPERIMENTS_POWER_H
#define QS_EXPERIMENTS_POWER_H

#include "experiments/spec/spec.h"

/* A sentence that says what the study would miss and how large it must be; NULL if it will do. */
char *qs_power_doubt(const QsSpec *spec);

#endif
