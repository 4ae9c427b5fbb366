/* What a writer of boards holds, for the formats and the pictures to work on. */
#ifndef QS_BOARD_WRITE_WRITER_H
#define QS_BOARD_WRITE_WRITER_H

#include "base/output.h"
#include "board/position.h"
#include "board/write/line.h"

typedef struct QsWriter QsWriter;

typedef struct {
  QsChoice choice;
  uint32_t max_size;
  const char *after_label; /* what separates a label from its board; NULL if none is printed */
  void (*write)(QsWriter *writer, const uint32_t *columns);
  void (*write_position)(QsWriter *writer, const QsPosition *position); /* NULL if it cannot */
  void (*finish)(QsWriter *writer);                                     /* may be NULL */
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

struct QsWriter {
  const QsFormat *format;
  const QsOrder *order;
  QsOutput *output;
  QsTerminal terminal;
  const QsProblem *problem; /* for pictures, its blocked squares; may be NULL */
  const char *label;        /* of the next board: plain words, or NULL */
  /* The judge's column order prints a board's transpose, which an instance may not allow. */
  gboolean keeps_orientation;

  uint32_t size;
  guint64 written;
  QsLine line;
  GPtrArray *pictures;
  gboolean has_white_queens, has_long_captions; /* any of the pictures */
  GError *refusal;
};

QsWriter *qs_writer_new(QsOutput *output, const QsFormat *format, const QsOrder *order);
void qs_writer_free(QsWriter *writer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsWriter, qs_writer_free)

/* For pictures: what the writer's problem, if it has one, says about a square. */
gboolean qs_writer_is_blocked(const QsWriter *writer, QsSquare square);
gboolean qs_writer_is_given(const QsWriter *writer, QsSquare queen);

#endif
