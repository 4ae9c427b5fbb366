/* A row of an option table, and parsers for the usual kinds of value. The command line, help, the
 * manual, completion and experiment specs all read these rows. */
#ifndef QS_BASE_OPTION_H
#define QS_BASE_OPTION_H

#include "base/words.h"

typedef struct QsOption QsOption;
typedef gboolean QsOptionParser(const QsOption *option, const char *text, gpointer field,
                                GError **error);

struct QsOption {
  QsChoice choice; /* `parameter` names the value in help; a flag has none */
  unsigned scope;  /* bits that say which commands take it */
  unsigned traits; /* bits that say when it has an effect */
  QsOptionParser *parse;
  size_t offset;          /* of its field in the table's structure */
  size_t size;            /* of that field, in a table whose options can be reset */
  const char *initial;    /* the default as a user would type it; NULL leaves the field zero */
  const char *in_studies; /* the default in a spec, where that is another */
  QsChoices *choices;
  QsChoices *all; /* what a spec means by "all", where that is not every choice */
  guint64 least, most;
};

QsOptionParser qs_option_flag;    /* gboolean: yes or no */
QsOptionParser qs_option_number;  /* guint64 from `least` to `most` */
QsOptionParser qs_option_bound;   /* the same, or "none" for G_MAXUINT64 */
QsOptionParser qs_option_choice;  /* a pointer to a row of `choices` */
QsOptionParser qs_option_seconds; /* double; "none" is 0 */
QsOptionParser qs_option_bytes;   /* guint64, with K, M, G or T; "none" is G_MAXUINT64 */
QsOptionParser qs_option_text;    /* char *, which the structure owns */

gboolean qs_option_set(const QsOption *option, gpointer structure, const char *text,
                       GError **error);
void qs_option_set_defaults(QsChoices *table, gpointer structure);

#endif
