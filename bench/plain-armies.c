/* usage: plain-armies N K [SAMPLES SEED] < LIST
 * Confirms a list of peaceable armies by minimum cuts, and shares no code with queensat. LIST has a
 * judge line for at least one member of each class with K queens a side.
 *
 * A cube says which rows and columns hold a white queen. For each cube that it tries, this finds
 * every position, and compares them with the list's. It tries one cube of each class, or else
 * SAMPLES random ones and SAMPLES that are at most two lines away from a listed position's, and
 * those of the list.
 *
 * The bound is Davies's (github.com/jasondavies/peaceable-queens): for weights p and q, the
 * greatest pW + qB over all colours of the diagonals is a minimum cut. */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
  MOST_SIZE = 26,
  MOST_SQUARES = MOST_SIZE * MOST_SIZE,
  DIAGONALS = 4 * MOST_SIZE,
  WHITE = 0,
  BLACK = 1
};

typedef struct {
  uint32_t rows, columns;        /* its cube */
  uint32_t queens[2][MOST_SIZE]; /* by colour and row */
} Position;

typedef struct {
  Position *items;
  size_t count, room;
} List;

typedef struct {
  int row, column, colour;
  int diagonals[2];
} Square;

static int size, queens;

static void fail(const char *reason) {
  printf("WRONG: %s\n", reason);
  exit(EXIT_FAILURE);
}

static void add(List *list, Position position) {
  position.rows = position.columns = 0;
  for (int row = 0; row < size; row++) {
    position.rows |= (uint32_t)(position.queens[WHITE][row] != 0) << row;
    position.columns |= position.queens[WHITE][row];
  }
  if (list->count == list->room) {
    list->room = 2 * list->room + 16;
    Position *items = realloc(list->items, list->room * sizeof position);
    if (!items)
      fail("out of memory");
    list->items = items;
  }
  list->items[list->count++] = position;
}

static int compare_positions(const void *a, const void *b) {
  return memcmp(a, b, sizeof(Position));
}

static void sort_and_thin(List *list) {
  if (list->count == 0)
    return;
  qsort(list->items, list->count, sizeof(Position), compare_positions);
  size_t kept = 1;
  for (size_t i = 1; i < list->count; i++)
    if (compare_positions(&list->items[i], &list->items[kept - 1]) != 0)
      list->items[kept++] = list->items[i];
  list->count = kept;
}

/* The graph has the diagonals for vertices and the squares for edges. */
typedef struct {
  int supply[DIAGONALS];
  int first_arc[DIAGONALS]; /* arcs count from 2, and an arc's opposite is its number ^ 1 */
  int next_arc[2 * MOST_SQUARES + 2], head[2 * MOST_SQUARES + 2], capacity[2 * MOST_SQUARES + 2];
} Network;

/* Sends flow from one diagonal along a shortest path to one that lacks some. Returns how much. */
static int augment(Network *network, int source) {
  int queue[DIAGONALS];
  int came_by[DIAGONALS] = {0};
  int end = 0;
  queue[end++] = source;
  came_by[source] = 1;
  for (int next = 0; next < end; next++) {
    const int sink = queue[next];
    if (network->supply[sink] < 0) {
      int amount = network->supply[source] < -network->supply[sink] ? network->supply[source]
                                                                    : -network->supply[sink];
      for (int at = sink; at != source; at = network->head[came_by[at] ^ 1])
        amount = network->capacity[came_by[at]] < amount ? network->capacity[came_by[at]] : amount;
      for (int at = sink; at != source; at = network->head[came_by[at] ^ 1]) {
        network->capacity[came_by[at]] -= amount;
        network->capacity[came_by[at] ^ 1] += amount;
      }
      network->supply[source] -= amount;
      network->supply[sink] += amount;
      return amount;
    }
    for (int arc = network->first_arc[sink]; arc; arc = network->next_arc[arc])
      if (network->capacity[arc] > 0 && !came_by[network->head[arc]])
        came_by[queue[end++] = network->head[arc]] = arc;
  }
  return 0;
}

/* Twice pW + qB is the weight of the squares' ends that have their own colour, less that of the
 * squares whose two diagonals differ. */
static bool cut_refutes(const Square *squares, int count, const int *weights) {
  Network network;
  memset(network.supply, 0, sizeof network.supply);
  memset(network.first_arc, 0, sizeof network.first_arc);
  int bound = 0;
  for (int i = 0; i < count; i++)
    for (int end = 0; end < 2; end++) {
      const int weight = weights[squares[i].colour];
      const int arc = 2 + 2 * i + end;
      const int tail = squares[i].diagonals[end];
      network.supply[tail] += squares[i].colour == WHITE ? weight : -weight;
      bound += squares[i].colour == WHITE ? 0 : weight;
      network.head[arc] = squares[i].diagonals[1 - end];
      network.capacity[arc] = weight;
      network.next_arc[arc] = network.first_arc[tail];
      network.first_arc[tail] = arc;
    }
  for (int diagonal = 0; diagonal < 4 * size; diagonal++)
    bound += network.supply[diagonal] > 0 ? network.supply[diagonal] : 0;
  const int needed = 2 * (weights[WHITE] + weights[BLACK]) * queens;
  for (int diagonal = 0; diagonal < 4 * size; diagonal++)
    for (int sent = 1; sent > 0 && network.supply[diagonal] > 0 && bound >= needed; bound -= sent)
      sent = augment(&network, diagonal);
  return bound < needed;
}

/* Leaves out the spare squares in every way. */
static void choose(const Square *squares, int count, int spare_white, int spare_black,
                   Position position, List *found) {
  if (count == 0) {
    if (spare_white == 0 && spare_black == 0)
      add(found, position);
    return;
  }
  if (squares->colour == WHITE ? spare_white > 0 : spare_black > 0)
    choose(squares + 1, count - 1, spare_white - (squares->colour == WHITE),
           spare_black - (squares->colour == BLACK), position, found);
  position.queens[squares->colour][squares->row] |= 1U << squares->column;
  choose(squares + 1, count - 1, spare_white, spare_black, position, found);
}

static void search(const Square *squares, int count, List *found) {
  int on_diagonal[DIAGONALS][2] = {{0}};
  int totals[2] = {0};
  for (const Square *square = squares; square < squares + count; square++) {
    totals[square->colour]++;
    on_diagonal[square->diagonals[0]][square->colour]++;
    on_diagonal[square->diagonals[1]][square->colour]++;
  }
  if (totals[WHITE] < queens || totals[BLACK] < queens)
    return;
  int weights[2] = {0}; /* each colour's is the number of the other's squares under attack */
  for (const Square *square = squares; square < squares + count; square++) {
    const int other = 1 - square->colour;
    weights[other] +=
        on_diagonal[square->diagonals[0]][other] + on_diagonal[square->diagonals[1]][other] > 0;
  }
  if (weights[WHITE] == 0) {
    choose(squares, count, totals[WHITE] - queens, totals[BLACK] - queens, (Position){0}, found);
    return;
  }
  if (cut_refutes(squares, count, weights))
    return;
  int busiest = 0;
  for (int diagonal = 1; diagonal < 4 * size; diagonal++)
    if (on_diagonal[diagonal][WHITE] * on_diagonal[diagonal][BLACK] >
        on_diagonal[busiest][WHITE] * on_diagonal[busiest][BLACK])
      busiest = diagonal;
  for (int colour = WHITE; colour <= BLACK; colour++) {
    Square kept[MOST_SQUARES];
    int left = 0;
    for (const Square *square = squares; square < squares + count; square++)
      if (square->colour == colour ||
          (square->diagonals[0] != busiest && square->diagonals[1] != busiest))
        kept[left++] = *square;
    search(kept, left, found);
  }
}

static size_t first_of_cube(const List *list, const Position *cube) {
  size_t low = 0;
  for (size_t high = list->count; low < high;)
    if (compare_positions(&list->items[(low + high) / 2], cube) < 0)
      low = (low + high) / 2 + 1;
    else
      high = (low + high) / 2;
  return low;
}

static long cubes_tried, positions_met;

static void confirm_cube(const List *listed, uint32_t rows, uint32_t columns) {
  Square squares[MOST_SQUARES];
  int count = 0;
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      if ((rows >> row & 1) == (columns >> column & 1))
        squares[count++] = (Square){
            row, column, rows >> row & 1 ? WHITE : BLACK, {row + column, 3 * size + row - column}};
  List found = {0};
  search(squares, count, &found);
  sort_and_thin(&found);
  size_t next = first_of_cube(listed, &(Position){.rows = rows, .columns = columns});
  for (size_t i = 0; i < found.count; i++) {
    if (found.items[i].rows != rows || found.items[i].columns != columns)
      continue;
    if (next == listed->count || compare_positions(&found.items[i], &listed->items[next++]) != 0)
      fail("the list differs from what the cuts leave");
    positions_met++;
  }
  if (next < listed->count && listed->items[next].rows == rows &&
      listed->items[next].columns == columns)
    fail("the cuts miss a listed position");
  cubes_tried++;
  free(found.items);
}

static bool attacks(int row, int column, int other_row, int other_column) {
  return row == other_row || column == other_column ||
         abs(row - other_row) == abs(column - other_column);
}

static bool is_attacked_by(const Position *position, int colour, int row, int column) {
  for (int square = 0; square < size * size; square++)
    if (position->queens[colour][square / size] >> square % size & 1 &&
        attacks(row, column, square / size, square % size))
      return true;
  return false;
}

/* Checks the peace, and returns whether each side has room for one more queen. */
static bool has_room(const Position *position) {
  int room[2][MOST_SQUARES];
  int counts[2] = {0};
  for (int colour = WHITE; colour <= BLACK; colour++) {
    int army = 0;
    for (int square = 0; square < size * size; square++) {
      const bool is_held = position->queens[colour][square / size] >> square % size & 1;
      const bool is_attacked = is_attacked_by(position, 1 - colour, square / size, square % size);
      if (is_held && is_attacked)
        fail("a listed position is not peaceable");
      army += is_held;
      if (!is_held && !is_attacked)
        room[colour][counts[colour]++] = square;
    }
    if (army != queens)
      fail("a listed army has another size");
  }
  for (int i = 0; i < counts[WHITE] * counts[BLACK]; i++) {
    const int white = room[WHITE][i / counts[BLACK]];
    const int black = room[BLACK][i % counts[BLACK]];
    if (!attacks(white / size, white % size, black / size, black % size))
      return true;
  }
  return false;
}

/* Adds each position's 16 images to `all`, and the least of them to `classes`. */
static void read_list(List *all, List *classes) {
  for (char line[16 * MOST_SQUARES]; fgets(line, sizeof line, stdin);) {
    Position images[16] = {0};
    char *at = line;
    for (int queen = 0; queen < 2 * queens; queen++) {
      int row = (int)strtol(at, &at, 10) - 1;
      int column = (int)strtol(at, &at, 10) - 1;
      if (row < 0 || row >= size || column < 0 || column >= size)
        fail("a line is no position");
      for (int image = 0; image < 16; image++) {
        const int turned = size - 1 - row;
        row = column;
        column = turned;
        images[image].queens[(queen >= queens) ^ (image >= 8)][row] |=
            1U << (image & 4 ? size - 1 - column : column);
      }
    }
    qsort(images, 16, sizeof *images, compare_positions);
    add(classes, images[0]);
    for (int image = 0; image < 16; image++)
      add(all, images[image]);
  }
  sort_and_thin(all);
  sort_and_thin(classes);
}

static uint32_t reversed(uint32_t lines) {
  uint32_t image = 0;
  for (int line = 0; line < size; line++)
    image |= (lines >> line & 1) << (size - 1 - line);
  return image;
}

/* One of the two colours holds at most N lines. */
static void confirm_every_cube(const List *listed) {
  for (uint32_t columns = 0; columns >> size == 0; columns++)
    for (uint32_t rows = 0; columns <= reversed(columns) && rows <= columns; rows++)
      if (__builtin_popcount(rows) + __builtin_popcount(columns) <= size && rows <= reversed(rows))
        confirm_cube(listed, rows, columns);
}

static uint32_t random_below(uint64_t *state, size_t bound) {
  *state = *state * 6364136223846793005U + 1442695040888963407U;
  return (uint32_t)((*state >> 32) * bound >> 32);
}

static void confirm_sample(const List *listed, const List *classes, long samples, uint64_t state) {
  for (size_t i = 0; i < classes->count; i++) {
    const Position *position = &classes->items[i];
    if (i == 0 || position->rows != position[-1].rows || position->columns != position[-1].columns)
      confirm_cube(listed, position->rows, position->columns);
  }
  for (long i = 0; i < samples; i++) {
    const uint32_t rows = random_below(&state, 1U << size);
    confirm_cube(listed, rows, random_below(&state, 1U << size));
  }
  for (long i = 0; listed->count > 0 && i < samples; i++) {
    const Position *near = &listed->items[random_below(&state, listed->count)];
    uint64_t flips = (uint64_t)1 << random_below(&state, 2 * (size_t)size);
    flips |= (uint64_t)1 << random_below(&state, 2 * (size_t)size);
    confirm_cube(listed, near->rows ^ (uint32_t)(flips >> size),
                 near->columns ^ (uint32_t)(flips % (1U << size)));
  }
}

int main(int argc, char **argv) {
  size = argc == 3 || argc == 5 ? (int)strtol(argv[1], NULL, 10) : 0;
  if (size < 1 || size > MOST_SIZE) {
    (void)fprintf(stderr, "usage: plain-armies N K [SAMPLES SEED] < LIST, for N up to %d\n",
                  MOST_SIZE);
    return 2;
  }
  queens = (int)strtol(argv[2], NULL, 10);
  List all = {0};
  List classes = {0};
  read_list(&all, &classes);
  size_t with_room = 0;
  for (size_t i = 0; i < classes.count; i++)
    with_room += has_room(&classes.items[i]);
  if (argc == 3)
    confirm_every_cube(&all);
  else
    confirm_sample(&all, &classes, strtol(argv[3], NULL, 10), strtoull(argv[4], NULL, 10));
  printf("total: %zu\nclasses: %zu\nclasses-with-room: %zu\ncubes-tried: %ld\npositions-met: %ld\n",
         all.count, classes.count, with_room, cubes_tried, positions_met);
  free(all.items);
  free(classes.items);
  return 0;
}
