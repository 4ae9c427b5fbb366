/* The PicoSAT back end. tests/sat/picosat.c pins the behaviour that it relies on. */
#include "config.h"

#include "sat/picosat.h"

#include "sat/arena.h"

#include <setjmp.h>

#ifdef HAVE_PICOSAT_PICOSAT_H
#include <picosat/picosat.h>
#else
#include <picosat.h>
#endif

/* Pauses use the decision limit, which is exact; the propagation limit is not. */
enum {
  PROPAGATIONS_PER_DECISION = 32,
  ALLOCATIONS_PER_STOP_CHECK = 16
};

/* Fitted to PicoSAT's peak memory after loading, with room for its growing tables. */
enum {
  VARIABLE_BYTES = 220,
  BINARY_CLAUSE_BYTES = 32,
  LITERAL_BYTES = 16
};

guint64 qs_picosat_footprint(QsCnfSize size) {
  const guint64 beyond_binary = size.literals - MIN(size.literals, 2 * size.clauses);
  return size.variables * VARIABLE_BYTES + size.clauses * BINARY_CLAUSE_BYTES +
         beyond_binary * LITERAL_BYTES;
}

typedef struct {
  QsSolver base;
  PicoSAT *picosat;
  QsArena arena;
  FILE *output; /* writes to `text` */
  char text[1024];
  FILE *lemmas, *proof; /* the first passes all but PicoSAT's header line on to the second */
  gboolean is_past_header;
  jmp_buf way_out; /* of a call that must end; the solver can then only give its counters */
  gboolean is_out_of_memory;
  guint allocations_to_stop_check; /* 0 unless it is solving */
} Pico;

static void *resize_memory(void *state, void *memory, size_t old_size, size_t new_size) {
  Pico *pico = state;
  void *moved = qs_arena_resize(&pico->arena, memory, old_size, new_size);
  if (!moved && new_size > 0) {
    pico->is_out_of_memory = TRUE;
    longjmp(pico->way_out, 1);
  }
  return moved;
}

/* On a large formula, the 1,024 decisions between two polls take seconds. But each learnt clause
 * comes here. */
static void *new_memory(void *state, size_t size) {
  Pico *pico = state;
  if (pico->allocations_to_stop_check > 0 && --pico->allocations_to_stop_check == 0) {
    if (!qs_stop_check(pico->base.stop, NULL))
      longjmp(pico->way_out, 1);
    pico->allocations_to_stop_check = ALLOCATIONS_PER_STOP_CHECK;
  }
  return resize_memory(state, NULL, 0, size);
}

static void free_memory(void *state, void *memory, size_t size) {
  resize_memory(state, memory, size, 0);
}

/* Polled only every 1,024 decisions of one call, so callers check between calls too. */
static int must_stop(void *state) {
  const Pico *pico = state;
  return !qs_stop_check(pico->base.stop, NULL);
}

static void pico_destroy(QsSolver *solver) {
  Pico *pico = (Pico *)solver;
  qs_arena_clear(&pico->arena);
  if (pico->output)
    (void)fclose(pico->output);
  if (pico->lemmas)
    (void)fclose(pico->lemmas);
  g_free(pico);
}

static gboolean start(Pico *pico) {
  if (setjmp(pico->way_out))
    return FALSE;
  pico->picosat = picosat_minit(pico, new_memory, resize_memory, free_memory);
  /* The header allows this only before any other call. */
  picosat_set_output(pico->picosat, pico->output);
  picosat_set_interrupt(pico->picosat, pico, must_stop);
  /* Probing costs more than it saves on small formulas, and overshoots every pause. */
  picosat_set_plain(pico->picosat, 1);
  return TRUE;
}

static QsSolver *pico_create(G_GNUC_UNUSED gpointer shared, guint64 memory_limit, GError **error) {
  Pico *pico = g_new0(Pico, 1);
  pico->arena.limit = memory_limit;
  pico->output = fmemopen(pico->text, sizeof pico->text - 1, "w");
  if (pico->output && start(pico))
    return &pico->base;
  pico_destroy(&pico->base);
  qs_fail_memory(error);
  return NULL;
}

static gboolean pico_add(QsSolver *solver, const int *literals, size_t count) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->way_out))
    return FALSE;
  for (size_t i = 0; i < count; i++)
    picosat_add(pico->picosat, literals[i]);
  picosat_add(pico->picosat, 0);
  return TRUE;
}

static gboolean pico_assume(QsSolver *solver, int literal) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->way_out))
    return FALSE;
  picosat_assume(pico->picosat, literal);
  return TRUE;
}

static QsAnswer pico_solve(QsSolver *solver, guint64 patience, GError **error) {
  Pico *pico = (Pico *)solver;
  if (setjmp(pico->way_out)) {
    solver->work = picosat_propagations(pico->picosat);
    if (pico->is_out_of_memory || qs_stop_check(solver->stop, error))
      qs_fail_memory(error);
    return QS_ANSWER_FAILED;
  }
  const guint64 decisions = patience / PROPAGATIONS_PER_DECISION + 1;
  pico->allocations_to_stop_check = ALLOCATIONS_PER_STOP_CHECK;
  const int result = picosat_sat(pico->picosat, (int)MIN(decisions, G_MAXINT));
  pico->allocations_to_stop_check = 0;
  solver->work = picosat_propagations(pico->picosat);
  if (result == PICOSAT_UNKNOWN)
    return QS_ANSWER_UNDECIDED;
  return result == PICOSAT_SATISFIABLE ? QS_ANSWER_SAT : QS_ANSWER_UNSAT;
}

static gboolean pico_is_true(QsSolver *solver, int variable) {
  return picosat_deref(((Pico *)solver)->picosat, variable) > 0;
}

/* Conflicts have no getter: they are only in the text of the statistics. */
static guint64 read_conflicts(const Pico *pico) {
  (void)fseek(pico->output, 0, SEEK_SET);
  picosat_stats(pico->picosat);
  (void)fflush(pico->output);
  const char *text = pico->text;
  const char *number = strstr(text, " conflicts");
  while (number && number > text && g_ascii_isdigit(number[-1]))
    number--;
  return number ? g_ascii_strtoull(number, NULL, 10) : 0;
}

static QsCounters pico_counters(QsSolver *solver) {
  const Pico *pico = (Pico *)solver;
  if (pico->is_out_of_memory)
    return (QsCounters){0};
  return (QsCounters){.values = {[QS_DECISIONS] = picosat_decisions(pico->picosat),
                                 [QS_PROPAGATIONS] = picosat_propagations(pico->picosat),
                                 [QS_CONFLICTS] = read_conflicts(pico)},
                      .is_known = {TRUE, TRUE, TRUE}};
}

/* A failed write shows in the error flag of `proof`. */
static ssize_t pass_lemmas(void *state, const char *text, size_t length) {
  Pico *pico = state;
  size_t skipped = 0;
  while (!pico->is_past_header && skipped < length)
    pico->is_past_header = text[skipped++] == '\n';
  (void)fwrite(text + skipped, 1, length - skipped, pico->proof);
  return (ssize_t)length;
}

static gboolean pico_write_proof(QsSolver *solver, FILE *proof, int lasting, GError **error) {
  Pico *pico = (Pico *)solver;
  pico->proof = proof;
  pico->lemmas = fopencookie(pico, "w", (cookie_io_functions_t){.write = pass_lemmas});
  if (!pico->lemmas)
    return qs_fail_memory(error);
  /* The two numbers are for the header. PicoSAT aborts if it gets more clauses than that says. */
  picosat_set_incremental_rup_file(pico->picosat, pico->lemmas, lasting, G_MAXINT);
  return TRUE;
}

static char *pico_version(G_GNUC_UNUSED gpointer shared) {
  return g_strconcat("picosat-", picosat_version(), NULL);
}

const QsBackend qs_backend_picosat = {
    .choice = {.name = "picosat", .summary = "PicoSAT, linked in"},
    .trusted = TRUE,
    .version = pico_version,
    .create = pico_create,
    .destroy = pico_destroy,
    .add = pico_add,
    .assume = pico_assume,
    .solve = pico_solve,
    .is_true = pico_is_true,
    .counters = pico_counters,
    .write_proof = pico_write_proof,
};
