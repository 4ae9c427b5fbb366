/* Which of its board's symmetries a problem from a file has. */
#ifndef QS_ENCODE_AUTOMORPHISM_H
#define QS_ENCODE_AUTOMORPHISM_H

#include "base/stop.h"
#include "canon/position.h"
#include "encode/system.h"

#define QS_MAX_SYMMETRY_LITERALS 20000000

/* The rotations, reflections and swaps of colours that extend to the other variables so that the
 * constraints and the objective map onto themselves. Returns 0 with an error. */
QsGroup qs_system_symmetries(const QsSystem *system, const QsStop *stop, GError **error);

#endif
