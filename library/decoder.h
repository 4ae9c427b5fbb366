/* What a decoder knows of its formula, and what it finds in a solver's answer. */
#ifndef QS_LIBRARY_DECODER_H
#define QS_LIBRARY_DECODER_H

#include "encode/answer.h"
#include "encode/legend.h"
#include "library/search.h"

struct QsDecoder {
  QsLegend legend; /* also made up for somebody's file; its `problem` is the one that was encoded */
  const QsGoal *goal;
  guint64 queens;    /* QS_AT_OPTIMUM if any number will do */
  QsSystem *encoded; /* of our formula for a file: its own constraints; otherwise NULL */
};

typedef struct {
  QsClaim claim;  /* QS_CLAIM_OPTIMUM only if the formula has an objective */
  guint64 models; /* each has passed its check */
  /* With an objective, in the problem's own terms: the best model's value, or, without any model,
   * what the solver's last cost comes to. */
  gboolean has_value;
  gint64 value;
} QsFinding;

/* Reads a solver's output or solution file, and checks each model against the goal or the file. It
 * is no failure if the solver says nothing. A wrong model is one, and so is an optimum whose cost
 * is not its model's.
 *
 * `callback`, which may be NULL, gets each model. With an objective it gets only the best ones, and
 * only when `finding` is complete. */
gboolean qs_decoder_examine(const QsDecoder *decoder, QsReader *answer, QsPositionFunc *callback,
                            gpointer data, QsFinding *finding, GError **error);

/* The same, but it fails unless there is a model or the claim that there is none. */
gboolean qs_decoder_read_positions(const QsDecoder *decoder, const char *answer_path,
                                   QsPositionFunc *callback, gpointer data, QsFinding *finding,
                                   GError **error);

/* A solution, but for its squares and their number. */
QsPosition qs_decoder_position(const QsDecoder *decoder);

#endif
