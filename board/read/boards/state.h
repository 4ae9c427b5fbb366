/* What a scanner is told, what it has read, and where it stands. All its parts share this. */
#ifndef QS_BOARD_READ_BOARDS_STATE_H
#define QS_BOARD_READ_BOARDS_STATE_H

#include "base/reader.h"
#include "base/words.h"
#include "board/problem.h"

/* Named like the output format that is nearest to it. */
typedef struct {
  QsChoice choice;
} QsInputFormat;

typedef enum {
  QS_FORM_UNKNOWN,
  QS_FORM_GRID,
  QS_FORM_PERM,
  QS_FORM_DIGITS,
  QS_FORM_JUDGE,
  QS_FORM_LEETCODE
} QsBoardForm;

#define QS_BASE_UNKNOWN G_MAXUINT64

/* How to read positions, which have any number of queens. */
typedef struct {
  uint32_t colours; /* 1 or 2; 0 for boards with a queen in each row, and the rest is then unused */
  uint32_t size;    /* which a list of squares does not show; 0 if unknown */
  uint32_t max_size;
  guint64 base; /* what rows and columns count from; if QS_BASE_UNKNOWN, the first list decides */
  gboolean takes_lone_queens; /* a line with one square is a whole position, not a part of one */
} QsPositionRules;

typedef enum {
  QS_UNCOLOURED,
  QS_WHITE,
  QS_BLACK,
  QS_COLOUR_COUNT
} QsColour;

typedef struct {
  QsReader *reader;
  const QsInputFormat *format; /* what every board must be; if NULL, becomes the first board's */
  gboolean takes_any_queens;   /* also hand over grids with no queen in a row, or several */
  QsPositionRules position;

  /* The board read. */
  GArray *queens;     /* of QsSquare; those of a grid come row by row */
  GArray *black;      /* set it for positions. With two colours, `queens` are the white ones */
  uint32_t size;      /* 0 at the end of the input */
  guint64 first_line; /* where it starts */

  /* The scanner's own. */
  char *text;               /* what is left of the current line */
  guint64 depth;            /* how many brackets are open */
  QsBoardForm wanted, form; /* as `format` was given, and of the latest board */
  gboolean has_board, has_brackets, has_keys;
  gboolean says_none;   /* a solver has reported that there is no board */
  guint64 title_line;   /* the first line skipped as a title, or 0 */
  QsQuoted first_title; /* its text */
  QsColour colour;      /* that the latest label of this position named */
  gboolean has_listed[QS_COLOUR_COUNT];
} QsScanner;

#endif
