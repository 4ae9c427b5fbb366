/* What a formula's clauses are for, and what its variables mean. Whoever adds them says so on the
 * way. Unless somebody listens, each remark costs one test, and its words are never put together.
 */
#ifndef QS_ENCODE_NOTES_H
#define QS_ENCODE_NOTES_H

#include "encode/cnf.h"

/* What follows serves this purpose, up to the next group. */
#define QS_GROUP(cnf, ...) QS_IF_NOTED(cnf, qs_notes_head(cnf, TRUE, __VA_ARGS__))

/* Within a group, what follows concerns this line, or the like. */
#define QS_ITEM(cnf, ...) QS_IF_NOTED(cnf, qs_notes_head(cnf, FALSE, __VA_ARGS__))

/* What it means that a variable is true. A constant is passed over. */
#define QS_NAME(cnf, ...) QS_IF_NOTED(cnf, qs_notes_name(cnf, __VA_ARGS__))

#define QS_IF_NOTED(cnf, remark) ((cnf)->notes ? (remark) : (void)0)

G_GNUC_PRINTF(3, 4) void qs_notes_head(QsCnf *cnf, gboolean is_group, const char *format, ...);
G_GNUC_PRINTF(3, 4) void qs_notes_name(QsCnf *cnf, int variable, const char *format, ...);

typedef struct {
  const char *group, *item; /* `item` is NULL at the start of a group */
  QsCnfSize size;           /* of the formula before it */
} QsHeading;

struct QsNotes {
  GArray *headings;  /* of QsHeading, in order */
  GHashTable *names; /* by variable */
  GStringChunk *texts;
};

QsNotes *qs_notes_new(void);
void qs_notes_free(QsNotes *notes);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsNotes, qs_notes_free)

/* Appends a variable's name. One that has none is named for the heading that it was made under. */
void qs_notes_describe(const QsNotes *notes, int variable, GString *text);

typedef struct {
  const char *purpose;
  QsCnfSize size;
} QsGroupSize;

/* A new array of QsGroupSize, with each purpose once, and none that added nothing. `total` is the
 * size of the finished formula. */
GArray *qs_notes_sizes(const QsNotes *notes, QsCnfSize total);

#endif
