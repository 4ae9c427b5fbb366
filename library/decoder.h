/* What a decoder knows of its formula. */
#ifndef QS_LIBRARY_DECODER_H
#define QS_LIBRARY_DECODER_H

#include "encode/legend.h"
#include "goal/goal.h"

struct QsDecoder {
  QsLegend legend;
  const QsGoal *goal;
  guint64 queens; /* QS_AT_OPTIMUM if any number will do */
};

#endif
