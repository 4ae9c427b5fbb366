/* What a writer of boards holds, for the formats and the pictures to work on. */
#ifndef QS_BOARD_WRITE_WRITER_H
#define QS_BOARD_WRITE_WRITER_H

#include "base/output.h"
#include "board/position.h"
#include "board/write/line.h"

typedef struct QsWriter QsWriter;

/* What a solution must have for a format to show it. */
typedef enum {
  QS_NEEDS_BOARD,
  QS_NEEDS_ROWS, /* a board with one piece in each row */
  QS_NEEDS_NOTHING
} QsFormatNeed;

typedef struct {
  QsChoice choice;
  QsFormatNeed needs;
  uint32_t max_size;       /* of either side */
  const char *after_label; /* what separates a label from its board; NULL if none is printed */
  void (*write)(QsWriter *writer, const QsPosition *position);
  void (*finish)(QsWriter *writer); /* may be NULL */
} QsFormat;

/* The order in which a judge line lists its queens. */
typedef struct {
  QsChoice choice;
  QsLineStyle style;
} QsOrder;

typedef struct {
  uint32_t width; /* 0 if output is not a terminal */
  gboolean has_colour, has_unicode;
} QsTerminal;

/* How a problem from a file speaks of its solutions. All zero for any other problem. */
typedef struct {
  gboolean lacks_board;
  gboolean has_names; /* its variables are words, not numbers */
  void (*spell)(gconstpointer names, int literal, GString *text);
  gconstpointer names;
  gboolean has_objective;
  gint64 offset, scale; /* the objective's value is offset + scale * cost */
} QsFileTerms;

struct QsWriter {
  const QsFormat *format;
  const QsOrder *order;
  QsOutput *output;
  QsTerminal terminal;
  const QsProblem *problem; /* for pictures, its blocked squares; may be NULL */
  const char *label;        /* of the next board: plain words, or NULL */
  /* The judge's column order prints a board's transpose, which an instance may not allow. */
  gboolean keeps_orientation;
  QsFileTerms file;
  gboolean is_optimal;    /* the solutions are proved to be the best */
  gboolean is_incomplete; /* there may be solutions, even if none was added */

  guint64 written;
  QsLine line;
  GPtrArray *pictures;
  uint32_t picture_height, longest_side;        /* the greatest of any; the side is in squares */
  gboolean has_white_queens, has_long_captions; /* any of the pictures */
  GError *refusal;
};

QsWriter *qs_writer_new(QsOutput *output, const QsFormat *format, const QsOrder *order);
void qs_writer_free(QsWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsWriter, qs_writer_free)

static inline gint64 qs_writer_objective(const QsWriter *writer, const QsPosition *position) {
  return writer->file.offset + writer->file.scale * (gint64)qs_position_cost(position);
}

/* For pictures: what the writer's problem, if it has one, says about a square. */
gboolean qs_writer_is_blocked(const QsWriter *writer, QsSquare square);
gboolean qs_writer_is_given(const QsWriter *writer, QsSquare queen);

#endif
