/* Where a goal states its constraints. A sink passes them on as they come: clauses.h turns them all
 * into clauses, and record.h keeps them as they are. notes.h says what each is for.
 *
 * K stands for the value of the objective: the number of queens of each colour, or a file's cost. A
 * goal does not know it, so that one formula can serve for several. It states its objective
 * before any bound that depends on K. */
#ifndef QS_ENCODE_SINK_H
#define QS_ENCODE_SINK_H

#include "encode/lines.h"
#include "encode/notes.h"

typedef enum {
  QS_NO_OBJECTIVE,
  QS_MINIMISE,
  QS_MAXIMISE
} QsDirection;

/* The number base + slope * K. */
typedef struct {
  gint64 base, slope;
} QsBound;

typedef struct QsSink QsSink;

struct QsSink {
  QsCnf *cnf; /* takes variables and plain clauses */

  /* At most one of the variables on a line of this family is true. */
  void (*at_most_one)(QsSink *sink, QsFamily family, const int *x, size_t n);

  /* In the next two, some literals may be constants. */
  void (*at_most)(QsSink *sink, const int *x, size_t n, QsBound bound);

  /* K of these literals are true. A goal with two colours says so of each. With `weights`, theirs
   * add up to K, and none is a constant. */
  void (*objective)(QsSink *sink, const int *x, const gint64 *weights, size_t n);

  /* The positive weights of the true literals add up to at most the bound. */
  void (*weighted_at_most)(QsSink *sink, const int *x, const gint64 *weights, size_t n,
                           QsBound bound);

  gboolean is_census; /* at_most_one then looks only at n, and x may be NULL */
};

/* At most one queen of the first colour on each line of a family. */
static inline void qs_sink_one_a_line(QsSink *sink, const QsSquares *squares, QsFamily family) {
  g_auto(QsLines) lines = (sink->is_census ? qs_lines_count : qs_lines_list)(squares, 0, family);
  QS_GROUP(sink->cnf, "at most one queen in each %s", qs_family_name(family));
  for (uint32_t line = 0; line < lines.count && sink->cnf->state != QS_CNF_ABANDONED; line++)
    if (qs_lines_length(&lines, line) > 1) {
      QS_ITEM(sink->cnf, "%s", qs_line_name(squares->problem, family, line).text);
      sink->at_most_one(sink, family, qs_lines_get(&lines, line), qs_lines_length(&lines, line));
    }
}

#endif
