/* The squares of a grid, whatever its marks are, and which of those are queens. */
#ifndef QS_BOARD_READ_BOARDS_MARKS_H
#define QS_BOARD_READ_BOARDS_MARKS_H

#include "board/read/boards/pieces.h"

#define QS_EMPTY_MARKS ". _-0·"

enum {
  QS_MAX_MARKS = 5 /* light square, dark square, blocked square, and a queen of each colour */
};

typedef struct {
  gunichar character; /* in lower case, but for the white Q of armies */
  guint count;
} QsMark;

struct QsMarks {
  uint32_t colours; /* as in QsPositionRules; the caller sets it */
  QsMark marks[QS_MAX_MARKS];
  guint kinds;
  GByteArray *cells; /* row by row, each square's place among `marks` */
  uint32_t rows, width;
};

void qs_marks_clear(QsMarks *marks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(QsMarks, qs_marks_clear)

/* Adds a row, which must be as wide as the first. Unless `counts_blanks`, a blank is a square only
 * between two bars or commas. */
gboolean qs_marks_add_row(QsMarks *marks, const char *row, gboolean counts_blanks, GError **error);

/* Whether a line that looks like a rule, "- - - -", is a row of empty squares. */
gboolean qs_marks_fit(const QsMarks *marks, const char *line);

/* Makes a wide grid square if all its other columns are blank, as in "| Q   Q |". */
void qs_marks_drop_padding(QsMarks *marks);

gboolean qs_mark_is_one_of(const QsMark *mark, const char *characters);

/* Appends the squares that have this mark, which may be NULL. */
void qs_marks_add_squares(const QsMarks *marks, const QsMark *mark, GArray *squares);

/* Names the mark and its first square, and returns FALSE. */
gboolean qs_marks_refuse(const QsMarks *marks, const QsMark *mark, const char *expected,
                         GError **error);

/* The queens are the Qs or, if there is none, the rarest mark. */
gboolean qs_marks_find_queens(const QsMarks *marks, GArray *queens, GError **error);

/* The armies are W and B, or another pair of marks that is known for two colours. */
gboolean qs_marks_find_armies(const QsMarks *marks, GArray *white, GArray *black, GError **error);

#endif
