/* Problems from files: CNF, KNF and OPB, plain or compressed. */
#ifndef QS_ENCODE_READ_FILE_H
#define QS_ENCODE_READ_FILE_H

#include "base/reader.h"
#include "encode/system.h"

/* Whether the name ends as such a file's does, as in php.knf or vc.opb.xz. */
gboolean qs_system_is_named(const char *path);

/* Whether the text looks like one, for a pipe or a file with another name. */
gboolean qs_system_is_next(QsReader *reader);

/* Each returns NULL with an error that names the file and the line. */
QsSystem *qs_system_load(const char *path, GError **error);
QsSystem *qs_system_read(QsReader *reader, GError **error);

#endif
