/* The names and limits of a certificate. docs/certificates.md defines the format. */
#ifndef QS_PROOF_FORMAT_H
#define QS_PROOF_FORMAT_H

#include <glib.h>

#define QS_CERTIFICATE_MAGIC "queensat-certificate"
#define QS_MANIFEST_FILE "manifest.txt"
#define QS_PROBLEM_FILE "problem.param"
#define QS_FILE_PROBLEM_FILE "problem.opb" /* in its place, for a CNF, KNF or OPB file */
#define QS_SOLUTIONS_FILE "solutions.txt"
#define QS_UNFINISHED_FOLDER "unfinished" /* there only while the certificate is being written */

enum {
  QS_CERTIFICATE_VERSION = 3,
  QS_GOAL_CERTIFICATE_VERSION = 2, /* is enough for a goal's list without frames */
  QS_MAX_CERTIFIED_CUBES = 999999,
  QS_MAX_CERTIFIED_ROWS = 12,  /* that a cube fixes when placing */
  QS_MAX_CERTIFIED_LINES = 24, /* that a cube fixes for another goal */
  QS_MAX_SPLIT = 1024,         /* variables that a cube fixes for a file */
  QS_MAX_CERTIFIED_SQUARES = 10000,
  QS_MAX_CERTIFIED_VARIABLES = 10000000, /* of a file */
  QS_MAX_CERTIFIED_LITERALS = 100000000, /* of a file, and of the formula of each of its cubes */
  QS_MAX_SYMMETRIC_SIZE = 32,      /* for symmetries when placing, and for the other goals at all */
  QS_MAX_FRAMED_SIZE = 64,         /* unless their cases are frames */
  QS_MAX_FRESH_VARIABLES = 1 << 20 /* that a proof may add to those of its formula */
};

/* Cubes are numbered from 1. */
static inline char *qs_cube_file(const char *folder, guint cube, const char *extension) {
  return g_strdup_printf("%s/cubes/%06u.%s", folder, cube, extension);
}

#endif
