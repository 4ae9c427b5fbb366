/* What an instance file lists, whatever its syntax. The size may come last, so entries are kept
 * with their lines, and are checked once the whole file has been read. */
#ifndef QS_BOARD_READ_ENTRIES_H
#define QS_BOARD_READ_ENTRIES_H

#include "base/reader.h"
#include "board/read/origin.h"

#define QS_ALL_DIAGONALS G_MAXUINT64
#define QS_MAX_LISTED_SQUARES 5000000

typedef struct {
  const QsVariant *variant;
  guint64 first_diagonals; /* how many of a file's excluded diagonals count, or QS_ALL_DIAGONALS */
  QsOrigin count_from;     /* overrides what a syntax counts from */
} QsProblemOptions;

/* What an entry's two numbers stand for. A parameter is a list of one of the first three kinds, or
 * one of the two numbers. */
typedef enum {
  QS_ENTRY_BLOCK, /* a row and a column */
  QS_ENTRY_QUEEN,
  QS_ENTRY_DIAGONAL, /* k and 1 for the diagonal r + c = k; k and 0 for r - c + n - 1 = k */
  QS_PARAMETER_SIZE,
  QS_PARAMETER_DIAGONAL_COUNT,
  QS_ENTRY_NUMBER_RANGE /* the first and the last of some row numbers, which give the size */
} QsEntryKind;

typedef struct {
  uint32_t first, second, line;
  QsEntryKind kind;
  QsOrigin origin; /* of a square, if its syntax has a convention */
} QsEntry;

typedef struct {
  uint32_t value, line; /* line 0: not given */
} QsGivenNumber;

typedef struct {
  const char *file_name;
  GArray *list;
  guint given; /* a bit for each parameter so far */
  QsGivenNumber size, diagonal_count;
  QsGivenNumber length; /* a number under an unknown name, which must be the length of a list */
  char *length_name;
} QsEntries;

QsEntries qs_entries_new(const char *file_name);
void qs_entries_clear(QsEntries *entries);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsEntries, qs_entries_clear)

/* Fails past QS_MAX_LISTED_SQUARES. */
gboolean qs_entries_add(QsEntries *entries, QsEntry entry, GError **error);

gboolean qs_fail_at_line(const QsEntries *entries, GError **error, uint32_t line,
                         const char *format, ...) G_GNUC_PRINTF(4, 5);

/* Checks the entries, and puts them into an empty problem. */
gboolean qs_entries_apply(QsEntries *entries, QsProblem *problem, QsProblemOptions options,
                          GError **error);

#endif
