/* A line cube says exactly which rows and which columns hold a queen; with two
 * colours, a white one. */
#ifndef QS_CANON_LINE_CUBE_H
#define QS_CANON_LINE_CUBE_H

#include "canon/position.h"

#define QS_MAX_CUBE_SIZE 32U

typedef struct {
  uint32_t rows, columns; /* a bit for each */
} QsLineCube;

static inline uint32_t qs_all_lines(uint32_t size) {
  return (uint32_t)(qs_bit(size) - 1);
}

uint32_t qs_unblocked_columns(const QsProblem *problem, uint32_t row);

/* Lines are decided from the outside in: 0, N-1, 1, N-2 and so on. */
static inline uint32_t qs_line_at_step(uint32_t size, uint32_t step) {
  return step % 2 ? size - 1 - step / 2 : step / 2;
}

/* A set of lines as a number whose highest bit is the first line in that order, and back. */
uint32_t qs_lines_key(uint32_t size, uint32_t lines);
uint32_t qs_key_lines(uint32_t size, uint32_t key);

/* The key of the same lines seen from the other side. */
static inline uint32_t qs_key_reflect(uint32_t size, uint32_t key) {
  const uint32_t middle = size % 2 ? key & (UINT32_C(1) << (QS_MAX_CUBE_SIZE - size)) : 0;
  const uint32_t pairs = key ^ middle;
  return (pairs & 0xaaaaaaaaU) >> 1 | (pairs & 0x55555555U) << 1 | middle;
}

/* A cube leads its class if no image has a smaller key for its rows, or else for its columns.
 * Returns the symmetries that keep a leader as it is, and 0 for any other cube. */
QsGroup qs_line_cube_stabiliser(QsGroup group, uint32_t size, QsLineCube cube);

/* Whether the position lies in the cube and stands for its class, as just one position in one cube
 * does. That cube is the leader among those of the class's members; with a swap of colours these
 * include the cubes of the black queens, and fewer lines come first. Of the members in it, the
 * smallest is chosen. `scratch` has room for a position. */
bool qs_line_cube_elects(QsGroup group, QsLineCube cube, const QsPosition *position,
                         uint32_t *scratch);

#endif
