/* The hybrid's shortcuts for placing, on problems on which both SAT and DFS are needlessly slow.
 * They either show that there is no board, or hand over a few; the search proper then supplies the
 * rest. Their boards are counted with those of DFS, and the statistics name the shortcut. */
#ifndef QS_SOLVE_DIRECT_SHORTCUT_SHORTCUT_H
#define QS_SOLVE_DIRECT_SHORTCUT_SHORTCUT_H

#include "solve/direct/shortcut/repair.h"
#include "solve/driver.h"

/* Set the first member, and leave the rest zero. */
typedef struct {
  QsDriver *driver;
  QsWalk top;       /* the problem's own queens, and the lines that they leave open */
  QsRepair *repair; /* NULL if local search does not apply */
  guint64 work;     /* of the local search, in the units of QsEffort */
} QsShortcuts;

void qs_shortcuts_clear(QsShortcuts *shortcuts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsShortcuts, qs_shortcuts_clear)

/* Tries each that applies, briefly. */
QsStepStatus qs_shortcuts_start(QsShortcuts *shortcuts, GError **error);

/* Lets the local search go on until it has done so much work in all. */
QsStepStatus qs_shortcuts_repair(QsShortcuts *shortcuts, guint64 until, GError **error);

#endif
