/* Remarks for the user, on standard error. */
#ifndef QS_CLI_NOTES_H
#define QS_CLI_NOTES_H

#include <glib.h>

/* One line, after the program's name. */
void cli_note(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* From now on, notes are kept instead. */
void cli_keep_notes(void);

/* Those kept, as JSON strings with commas between them. */
const char *cli_kept_notes(void);

#endif
