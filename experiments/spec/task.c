#include "experiments/spec/task.h"

#include "library/options.h"

enum {
  ENCODING = QS_SCOPE_FORMULA | QS_SCOPE_PROBLEM | QS_SCOPE_GOAL | QS_SCOPE_BOUNDS,
  JUDGING = QS_SCOPE_FORMULA | QS_SCOPE_SEARCH | QS_SCOPE_SEED | QS_SCOPE_THREADS,
  SOLVING = ENCODING | JUDGING,
};

static const QsStudyTask tasks[] = {
    {.choice = {.name = "encode", .summary = "write the formula: its size and the time taken"},
     .command = "encode",
     .scope = ENCODING | QS_SCOPE_EXPORT,
     .yield = QS_YIELDS_NOTHING},
    {.choice = {.name = "first", .summary = "find one board, or show that there is none"},
     .command = "solve",
     .flags = {"--any-order", NULL},
     .scope = SOLVING,
     .yield = QS_YIELDS_BOARD},
    {.choice = {.name = "count", .summary = "count all boards"},
     .command = "count",
     .scope = SOLVING,
     .yield = QS_YIELDS_COUNT},
    {.choice = {.name = "unique", .summary = "count the classes"},
     .command = "count",
     .flags = {"--unique", NULL},
     .scope = SOLVING,
     .yield = QS_YIELDS_COUNT,
     .unique = TRUE},
    {.choice = {.name = "optimum", .summary = "find the optimum of a goal or a file"},
     .command = "optimum",
     .scope = SOLVING,
     .yield = QS_YIELDS_OPTIMUM},
    {.choice = {.name = "judge", .summary = "earn full marks in the judge task"},
     .command = "judge",
     .scope = JUDGING,
     .yield = QS_YIELDS_JUDGE_LINES,
     .unique = TRUE},
};
QS_DEFINE_CHOICES(qs_study_tasks, tasks)
