/* Comments in the styles of Essence, ASP, MiniZinc, C and the shell. Both functions overwrite them
 * with spaces, so that all else stays on its line. */
#ifndef QS_BOARD_READ_COMMENTS_H
#define QS_BOARD_READ_COMMENTS_H

#include <glib.h>

/* Returns the line of a comment that is never closed, or 0. Lines like "# . ." are left. */
guint qs_blank_comments(GString *text);

/* Blanks those lines too, unless they may be rows of a grid. */
void qs_blank_banners(char *text, gboolean is_grid);

/* The length of the quoted string at `text`, which ends with its line at the latest. */
size_t qs_string_length(const char *text);

#endif
