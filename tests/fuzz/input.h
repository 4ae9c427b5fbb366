/* What each fuzzed parser is given. */
#ifndef QS_TESTS_FUZZ_INPUT_H
#define QS_TESTS_FUZZ_INPUT_H

#include "base/reader.h"

typedef struct {
  const char *text;
  gssize length;
  QsReader *reader;
  GError **error;
} Input;

void fuzz_proof(Input input);
void fuzz_certificate(Input input);
void fuzz_unfinished(Input input);

#endif
