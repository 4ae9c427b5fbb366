/* What a scanner is told, what it has read, and where it stands. All its parts share this. */
#ifndef QS_BOARD_READ_BOARDS_STATE_H
#define QS_BOARD_READ_BOARDS_STATE_H

#include "base/reader.h"
#include "base/words.h"
#include "board/read/origin.h"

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

/* How to read positions, which have any number of queens. */
typedef struct {
  uint32_t colours; /* 1 or 2; 0 for boards with a queen in each row, and the rest is then unused */
  uint32_t size;    /* which a list of squares does not show; 0 if unknown */
  guint64 queens;   /* of each colour; 0 if unknown */
  QsOrigin origin;  /* if unknown, the first list decides */
  gboolean takes_lone_queens; /* a line with one square is a whole position, not a part of one */
} QsPositionRules;

typedef enum {
  QS_UNCOLOURED,
  QS_WHITE,
  QS_BLACK,
  QS_COLOUR_COUNT
} QsColour;

/* All but the last have a convention: they count from 1, unless they have a 0. */
typedef enum {
  QS_LIST_NONE,
  QS_LIST_JUDGE, /* one line of numbers and blanks, as queensat writes it */
  QS_LIST_CHESS, /* whose rows count upwards */
  QS_LIST_ATOMS,
  QS_LIST_OTHER
} QsListStyle;

/* The lists of the board being read. Until it is whole, its queens have the numbers as listed. */
typedef struct {
  QsListStyle style;
  QsColour colour; /* that the latest label named */
  guint count[QS_COLOUR_COUNT];
  gboolean may_go_on;  /* the latest had one queen, as "White queen at (1,4)" has */
  gboolean is_nested;  /* the brackets round the latest list hold more */
  gboolean is_named;   /* its label, like "Red:", may be the name of one army */
  guint64 value_depth; /* of the brackets that hold the value of the latest "x =" or JSON key */
} QsLists;

typedef struct QsMarks QsMarks;

typedef struct {
  QsReader *reader;
  const QsInputFormat *format; /* what every board must be; if NULL, becomes the first board's */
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
  gboolean says_none;       /* a solver has reported that there is no board */
  guint64 title_line;       /* the first line skipped as a title, or 0 */
  QsQuoted first_title;     /* its text */
  gboolean has_quoted_list; /* a string of this JSON object held one */
  gboolean is_in_remarks;   /* the latest line was an Essence comment */
  gboolean is_in_names;     /* between XCSP3's <list> and </list> */
  QsLists lists;
  QsMarks *sole_grid; /* set while an instance is read */
} QsScanner;

#endif
