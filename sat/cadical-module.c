/* Turns CaDiCaL's library into an IPASIR module, and gets at its counters and proofs.
 *
 * Its C interface can only print the counters, and before version 2.2 it has no proofs. So two of
 * the library's calls to itself are sent here:
 *
 * - Internal::message, where the lines of statistics are caught and nothing is printed;
 * - the Solver constructor, which shows where the C++ object is, whose trace_proof we can call.
 *
 * In a static library, the linker sends them to the __wrap_ functions (see configure.ac). In a
 * shared one, the loader finds this module's functions of the same names first. Those are weak, so
 * that they give way to a static library's. configure tries whether all this works. */
#include <dlfcn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef void LineFunc(const char *line, void *data);

void ccadical_print_statistics(void *solver);
void *ipasir_init(void);

/* One reference makes the linker take the interface from the library. */
void *(*const qs_cadical_anchor)(void) = ipasir_init;

static _Thread_local LineFunc *take_line;
static _Thread_local void *take_data;

void __wrap__ZN7CaDiCaL8Internal7messageEPKcz(void *internal, const char *format, ...) {
  (void)internal;
  if (!take_line || !strchr("cdp", *format))
    return;
  char line[100];
  va_list arguments;
  va_start(arguments, format);
  (void)vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  take_line(line, take_data);
}

void _ZN7CaDiCaL8Internal7messageEPKcz(void *internal, const char *format, ...)
    __attribute__((weak, alias("__wrap__ZN7CaDiCaL8Internal7messageEPKcz")));

void qs_cadical_statistics(void *solver, LineFunc *take, void *data) {
  take_line = take;
  take_data = data;
  ccadical_print_statistics(solver);
  take_line = NULL;
}

void __real__ZN7CaDiCaL6SolverC1Ev(void *object);
_Bool _ZN7CaDiCaL6Solver11trace_proofEP8_IO_FILEPKc(void *object, FILE *file, const char *name)
    __attribute__((weak));
void ccadical_freeze(void *solver, int literal);

static _Thread_local void *newest_object;

void __wrap__ZN7CaDiCaL6SolverC1Ev(void *object) {
  __real__ZN7CaDiCaL6SolverC1Ev(object);
  newest_object = object;
}

__attribute__((weak)) void _ZN7CaDiCaL6SolverC1Ev(void *object) {
  void (*construct)(void *object);
  const void *address = dlsym(RTLD_NEXT, __func__);
  memcpy((void *)&construct, (const void *)&address, sizeof address);
  construct(object);
  newest_object = object;
}

/* For the solver that this thread made last. Returns 0 if this CaDiCaL cannot. */
int qs_cadical_write_proof(void *solver, FILE *proof, int lasting) {
  if (!newest_object || !_ZN7CaDiCaL6Solver11trace_proofEP8_IO_FILEPKc ||
      !_ZN7CaDiCaL6Solver11trace_proofEP8_IO_FILEPKc(newest_object, proof, "the proof"))
    return 0;
  /* A later clause on an eliminated variable would bring back clauses that the proof deleted. */
  for (int variable = 1; variable <= lasting; variable++)
    ccadical_freeze(solver, variable);
  return 1;
}
