/* A formula under construction: the one variable allocator, and a sink for clauses. Clauses are
 * passed on, not stored. A literal is a variable's number, or its negative. */
#ifndef QS_ENCODE_CNF_H
#define QS_ENCODE_CNF_H

#include "queensat.h"

/* Constants that may stand in a clause; they are simplified away. */
#define QS_TRUE G_MAXINT
#define QS_FALSE (-G_MAXINT)

typedef struct {
  guint64 variables, clauses, literals;
} QsCnfSize;

static inline void qs_cnf_size_add(QsCnfSize *sum, QsCnfSize size) {
  sum->variables += size.variables;
  sum->clauses += size.clauses;
  sum->literals += size.literals;
}

typedef enum {
  QS_CNF_MEASURING, /* clauses are only counted; a QsCnf of all zeros does this */
  QS_CNF_SENDING,   /* they also go to the sink */
  QS_CNF_ABANDONED, /* the sink wants no more, so whoever drives the encoding may stop */
} QsCnfState;

typedef struct QsNotes QsNotes;

struct QsCnf {
  QsCnfState state;
  QsClauseFunc *sink;
  gpointer data;
  QsCnfSize size;
  guint64 digest; /* of the clauses sent, in their order; it tells formulas apart */
  QsNotes *notes; /* usually NULL; see notes.h */
};

#define QS_DIGEST_FACTOR G_GUINT64_CONSTANT(0x9e3779b97f4a7c15)

static inline guint64 qs_digest_add(guint64 digest, guint64 number) {
  return ((digest >> 29 | digest << 35) ^ number) * QS_DIGEST_FACTOR;
}

static inline QsCnf qs_cnf_to(QsClauseFunc *sink, gpointer data) {
  return (QsCnf){.state = QS_CNF_SENDING, .sink = sink, .data = data};
}

/* Like qs_cnf_add, with one more literal. */
void qs_cnf_add_with(QsCnf *cnf, const int *literals, size_t count, int another);

/* Adds the clause (-a, -b) for each b of `others`. None may be a constant. */
void qs_cnf_forbid_with_each(QsCnf *cnf, int a, const int *others, size_t count);

/* Measuring a large formula counts some 10^8 short clauses; inlined, each is a few instructions. */
static inline void qs_cnf_add_short(QsCnf *cnf, const int *literals, size_t count) {
  gboolean only_counted = cnf->state != QS_CNF_SENDING;
#pragma GCC unroll 4
  for (size_t i = 0; i < count; i++)
    only_counted &= literals[i] != QS_TRUE && literals[i] != QS_FALSE;
  if (only_counted)
    qs_cnf_size_add(&cnf->size, (QsCnfSize){.clauses = 1, .literals = count});
  else
    qs_cnf_add(cnf, literals, count);
}

#define QS_CLAUSE(cnf, ...)                         \
  qs_cnf_add_short(cnf, (const int[]){__VA_ARGS__}, \
                   sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

/* `count` consecutive literals from `first`, as a new array. */
int *qs_literal_run(int first, size_t count);

/* The bits needed to tell `count` things apart. */
static inline unsigned qs_code_width(size_t count) {
  return count > 1 ? g_bit_storage(count - 1) : 0;
}

/* The literal that holds when one of the bits that start at variable `first` agrees with `code`. */
static inline int qs_code_literal(int first, unsigned bit, size_t code) {
  return (code >> bit) & 1 ? first + (int)bit : -(first + (int)bit);
}

/* Clauses kept in memory, for the few uses that cannot stream. */
typedef struct {
  GArray *literals, *starts;
  size_t longest;
} QsClauses;

/* Returns a formula whose clauses go into `clauses`. */
QsCnf qs_clauses_init(QsClauses *clauses);
void qs_clauses_clear(QsClauses *clauses);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsClauses, qs_clauses_clear)

/* Adds all the clauses, with names[literal] for each literal. It is quicker if none of those is a
 * constant. */
void qs_cnf_add_renamed(QsCnf *cnf, const QsClauses *clauses, const int *names,
                        gboolean has_constants);

static inline int *qs_clauses_get(const QsClauses *clauses, size_t index, size_t *count) {
  const guint *start = &g_array_index(clauses->starts, guint, index);
  *count = start[1] - start[0];
  return &g_array_index(clauses->literals, int, start[0]);
}

#endif
