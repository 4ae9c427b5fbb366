/* Counts the ways to complete a frame: by the kernel, or by DFS where the kernel does not suit. */
#ifndef QS_SOLVE_DIRECT_COUNT_COMPLETIONS_H
#define QS_SOLVE_DIRECT_COUNT_COMPLETIONS_H

#include "board/placement.h"
#include "solve/direct/count/frames.h"
#include "solve/direct/count/kernel.h"

gboolean qs_frame_allows(const QsFrame *frame, const QsPlacement *placement, QsSquare square);

/* Whether so few squares are open that DFS, which chooses its rows as it goes, beats the kernel. */
gboolean qs_completions_are_sparse(const QsProblem *problem);

typedef struct {
  QsKernelRun *run;
  QsGroup group; /* the problem's symmetries */
  gboolean is_sparse;
  guint64 *classes; /* added to, by their number of members */
} QsCompletions;

/* The placement holds the frame's queens. */
gboolean qs_completions_count(const QsCompletions *completions, const QsFrame *frame,
                              const QsPlacement *placement, GError **error);

#endif
