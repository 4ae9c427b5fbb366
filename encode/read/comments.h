/* The comments that mean something, in any syntax: a board, and a projection. */
#ifndef QS_ENCODE_READ_COMMENTS_H
#define QS_ENCODE_READ_COMMENTS_H

#include "encode/system.h"

#define QS_MAX_BOARD_SIDE 2000

/* `text` follows the comment's mark. */
gboolean qs_read_comment(QsSystem *system, const char *text, GError **error);

/* Once the variables are known, checks that the comments name no others. */
gboolean qs_settle_comments(QsSystem *system, GError **error);

#endif
