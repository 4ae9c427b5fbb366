/* What the parts of the spec reader share. In each part, an error is about one key, and the
 * caller adds the line, unless said otherwise. */
#ifndef QS_EXPERIMENTS_SPEC_LOADER_H
#define QS_EXPERIMENTS_SPEC_LOADER_H

#include "board/read/origin.h"
#include "experiments/spec/keyfile.h"
#include "experiments/spec/spec.h"

typedef struct {
  QsKeyFile file;
  const char *folder; /* as the user named it */
  QsSpec *spec;
  gboolean is_version_1; /* as written; it is converted before the rest is read */
  gboolean names_goal;   /* in any section */
  QsOrigin count_from;   /* one that a section names, by which to outline the instances */
} QsLoader;

#endif
