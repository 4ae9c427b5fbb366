/* The ways to choose an army from its candidates, when none of them can be attacked. */
#ifndef QS_SOLVE_DIRECT_ARMIES_CHOICES_H
#define QS_SOLVE_DIRECT_ARMIES_CHOICES_H

#include "canon/line-cube.h"
#include "encode/lines.h"

enum {
  QS_MOST_CANDIDATES = QS_MAX_CUBE_SIZE * QS_MAX_CUBE_SIZE
};

typedef struct {
  uint8_t of[QS_FAMILY_COUNT];
} QsCandidateLines;

typedef struct {
  uint32_t count;
  uint64_t needed[QS_FAMILY_COUNT];                /* each of these lines must get a queen */
  QsCandidateLines candidates[QS_MOST_CANDIDATES]; /* row by row */
} QsArmy;

typedef struct {
  uint64_t lines[QS_FAMILY_COUNT];
} QsLineSets;

typedef struct {
  const QsArmy *army;
  uint32_t queens;
  uint32_t depth; /* so many are chosen, and `chosen[depth]` is the next to try */
  gboolean is_over;
  uint16_t chosen[QS_MOST_CANDIDATES + 1];
  QsLineSets lacking[QS_MOST_CANDIDATES / 4 + 1]; /* by depth: the needed lines without a queen */
  QsLineSets reachable[QS_MOST_CANDIDATES + 1];   /* from each candidate on */
} QsChooser;

/* `queens` is at most a quarter of the largest board. */
void qs_chooser_start(QsChooser *self, const QsArmy *army, uint32_t queens);

/* Writes the next choice's squares in order, and returns TRUE. Returns FALSE when there is none, or
 * once `work` has reached `pause_at`. */
gboolean qs_chooser_next(QsChooser *self, uint32_t size, uint32_t *squares, guint64 *work,
                         guint64 pause_at);

#endif
