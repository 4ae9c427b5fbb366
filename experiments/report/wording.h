/* Small parts of sentences. */
#ifndef QS_EXPERIMENTS_REPORT_WORDING_H
#define QS_EXPERIMENTS_REPORT_WORDING_H

#include <glib.h>

/* Adds to an array of sentences. */
void qs_say(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* "1 run", "2 runs". */
typedef struct {
  char text[64];
} QsCounted;
QsCounted qs_counted(guint count, const char *noun);

/* Adds a word, without copying it, unless it is there. Returns its index. */
guint qs_add_once(GPtrArray *words, const char *word);

/* "a, b and c", or "and 7 more" after the first few. Labels may hold commas, and get quotes. */
char *qs_list_words(const GPtrArray *words);
char *qs_list_labels(const GPtrArray *labels);

#endif
