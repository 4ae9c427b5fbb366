#include "board/read/scanner.h"
#include "board/validity.h"
#include "board/write/picture.h"
#include "canon/position.h"
#include "cli/canon-json.h"
#include "cli/command.h"
#include "goal/claim.h"
#include "library/problem.h"

typedef struct {
  const Invocation *call;
  QsProblem problem; /* without --problem, the empty board of each board's size */
  QsGroup group;
  GHashTable *seen_by_length;
  QsWriter *writer;
  GError *fault; /* of the first board that is no solution */
} Canoniser;

static void canoniser_clear(Canoniser *self) {
  qs_problem_clear(&self->problem);
  g_clear_error(&self->fault);
  g_hash_table_unref(self->seen_by_length);
  g_clear_pointer(&self->writer, qs_writer_free);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Canoniser, canoniser_clear)

static gboolean is_repeat(Canoniser *self, const uint32_t *canonical, uint32_t length) {
  QsSeen *seen = g_hash_table_lookup(self->seen_by_length, GUINT_TO_POINTER(length));
  if (!seen)
    g_hash_table_insert(self->seen_by_length, GUINT_TO_POINTER(length), seen = qs_seen_new(length));
  return qs_seen_add(seen, canonical, 1) != 0;
}

static gboolean print(Canoniser *self, const QsPosition *position) {
  const uint32_t length = qs_position_length(position);
  /* The squares, then the size, which tells them from another board's, then room for work. */
  g_autofree uint32_t *key = g_new(uint32_t, 3 * (gsize)length + 1);
  memcpy(key, qs_position_canonical(self->group, position, key + length + 1), length * sizeof *key);
  key[length] = position->size;
  const QsPosition image = qs_position_with(*position, key);
  if (self->call->options->search.unique && is_repeat(self, key, length + 1))
    return TRUE;
  if (!self->call->orbit)
    return qs_writer_add(self->writer, &image);
  gboolean written = TRUE;
  for (QsSymmetry symmetry = 0; written && symmetry < QS_POSITION_SYMMETRIES; symmetry++)
    if (qs_group_has(self->group, symmetry)) {
      qs_position_apply(symmetry, position, key);
      self->writer->label = qs_position_symmetry_name(symmetry);
      written = qs_writer_add(self->writer, &image);
    }
  return written;
}

static gboolean take_size(Canoniser *self, const QsScanner *scanner, GError **error) {
  if (!self->call->problem_name)
    self->problem.size = scanner->size;
  return scanner->size == self->problem.size ||
         qs_fail(error, QS_ERROR_INPUT, "a board of size %u, but the problem's is %u",
                 scanner->size, self->problem.size);
}

static gboolean check_position(Canoniser *self, const QsScanner *scanner, QsPosition *position,
                               GError **error) {
  const QsOptions *options = self->call->options;
  const QsGoalClaim claim = {
      .queens = scanner->queens, .black = scanner->black, .wanted = options->queens};
  return take_size(self, scanner, error) &&
         qs_goal_can_check(options->goal, &self->problem, error) &&
         qs_goal_verify(options->goal, &self->problem, claim, position, error);
}

static gboolean check_board(Canoniser *self, const QsScanner *scanner, uint32_t *board,
                            GError **error) {
  const QsSquare *queens = (const QsSquare *)(const void *)scanner->queens->data;
  return take_size(self, scanner, error) && qs_scanner_check_rows(scanner, error) &&
         qs_queens_to_board(&self->problem, queens, board, error) &&
         qs_format_accepts(self->writer->format, scanner->size, TRUE, error);
}

/* Unless --format says otherwise, the answer is in the format nearest to the input's. */
static void follow_format(Canoniser *self, const char *name) {
  if (self->writer->written == 0 && !cli_was_given(self->call, "format"))
    self->writer->format = (const QsFormat *)qs_choice_lookup(qs_formats, name);
}

/* Leaves the scanner's size 0 at the end. */
static gboolean read_next(Canoniser *self, QsScanner *scanner, GError **error) {
  if (!self->call->from && cli_scan_json_line(scanner)) {
    follow_format(self, "json");
    return TRUE;
  }
  const gboolean is_read = qs_scanner_next(scanner, error);
  if (scanner->format)
    follow_format(self, scanner->format->choice.name);
  return is_read;
}

/* A picture can show what is wrong with a board, so it goes on past one. */
static gboolean draw_invalid(Canoniser *self, const QsScanner *scanner) {
  const QsGoal *goal = self->call->options->goal;
  const gboolean by_rows = qs_goal_has(goal, QS_ONE_QUEEN_A_ROW);
  const guint64 count = (guint64)scanner->queens->len + scanner->black->len;
  if (self->writer->format->write != qs_picture_add || scanner->size != self->problem.size ||
      !qs_format_accepts(self->writer->format, scanner->size, by_rows, NULL) ||
      (!by_rows &&
       (scanner->size > QS_MAX_GOAL_SIZE || count > (guint64)scanner->size * scanner->size)))
    return FALSE;
  g_autoptr(GArray) queens = g_array_copy(scanner->queens);
  g_array_append_vals(queens, scanner->black->data, scanner->black->len);
  return qs_picture_add_invalid(
      self->writer,
      &(QsAttempt){.size = scanner->size,
                   .queens = (const QsSquare *)(const void *)queens->data,
                   .count = queens->len,
                   .white = goal->colours == 2 ? scanner->queens->len : 0,
                   .has_two_colours = goal->colours == 2,
                   .allows_attacks_within_colour = !qs_goal_has(goal, QS_NO_QUEENS_ATTACK),
                   .must_dominate = qs_goal_has(goal, QS_COVERS_BOARD),
                   .queens_must_be_attacked = qs_goal_has(goal, QS_QUEENS_ARE_ATTACKED)});
}

static gboolean take_fault(Canoniser *self, const QsScanner *scanner, GError *fault) {
  g_propagate_prefixed_error(self->fault ? NULL : &self->fault, fault, "%s:%" G_GUINT64_FORMAT ": ",
                             qs_reader_name(scanner->reader), scanner->first_line);
  return draw_invalid(self, scanner);
}

static gboolean take_board(Canoniser *self, const QsScanner *scanner) {
  g_autofree uint32_t *columns = g_new(uint32_t, scanner->size);
  const QsPosition board = qs_position_with(
      qs_goal_position(self->call->options->goal, scanner->size, scanner->size), columns);
  GError *fault = NULL;
  return check_board(self, scanner, columns, &fault) ? print(self, &board)
                                                     : take_fault(self, scanner, fault);
}

/* A position may have any number of queens, so a list that lost some looks like any wrong one. */
static void say_what_was_listed(const QsScanner *scanner, GError *fault) {
  const guint count = scanner->queens->len + scanner->black->len;
  GString *message = g_string_new(fault->message);
  g_string_append_printf(message, "; this list has %u queen%s", count, count == 1 ? "" : "s");
  if (scanner->title_line > 0)
    g_string_append_printf(message, ", and line %" G_GUINT64_FORMAT " was skipped as a title",
                           scanner->title_line);
  else if (count == 1 || qs_reader_line_number(scanner->reader) > scanner->first_line)
    g_string_append(message, ", and an empty line ends a list");
  g_free(fault->message);
  fault->message = g_string_free(message, FALSE);
}

static gboolean take_position(Canoniser *self, const QsScanner *scanner) {
  QsPosition position = {0};
  GError *fault = NULL;
  const gboolean is_solution = check_position(self, scanner, &position, &fault);
  if (!is_solution && scanner->form == QS_FORM_JUDGE && scanner->lists.count[QS_UNCOLOURED])
    say_what_was_listed(scanner, fault);
  const gboolean goes_on = is_solution ? print(self, &position) : take_fault(self, scanner, fault);
  g_free(position.squares);
  return goes_on;
}

/* Whether one queen is all that is asked for, or else all that this board needs. */
static gboolean one_queen_will_do(const QsOptions *options, uint32_t size) {
  if (!qs_goal_has(options->goal, QS_COVERS_BOARD) || size == 0)
    return FALSE;
  if (options->queens != QS_AT_OPTIMUM)
    return options->queens == 1;
  const QsProblem empty = {.size = size, .variant = options->problem.variant};
  uint32_t centre = size / 2 * size + size / 2;
  const QsPosition alone = {.size = size, .queens = 1, .colours = 1, .squares = &centre};
  return qs_goal_check(options->goal, &empty, &alone, NULL);
}

static gboolean prepare_for_positions(Canoniser *self, QsScanner *scanner, GError **error) {
  const Invocation *call = self->call;
  const QsGoal *goal = call->options->goal;
  const QsFormat *from =
      call->from ? (const QsFormat *)qs_choice_lookup(qs_formats, call->from->name) : NULL;
  if (from && from->needs == QS_NEEDS_ROWS)
    return qs_fail(error, QS_ERROR_INPUT,
                   "--from %s does not go with --goal %s: it needs one queen in each row",
                   from->choice.name, goal->choice.name);
  if (!qs_goal_can_check(goal, &self->problem, error) ||
      !qs_format_accepts(call->format, self->problem.size, FALSE, error))
    return FALSE;
  self->group = qs_goal_group(goal, &self->problem);
  scanner->position = (QsPositionRules){
      .colours = goal->colours,
      .size = self->problem.size,
      .queens = call->options->queens == QS_AT_OPTIMUM ? 0 : call->options->queens,
      .origin = call->options->problem.count_from,
      .takes_lone_queens = one_queen_will_do(call->options, self->problem.size)};
  return TRUE;
}

static gboolean read_all(Canoniser *self, QsScanner *scanner, GError **error) {
  while (read_next(self, scanner, error) && scanner->size > 0)
    if (!(scanner->position.colours > 0 ? take_position : take_board)(self, scanner))
      break;
  if (self->fault && !*error)
    g_propagate_error(error, g_steal_pointer(&self->fault));
  /* The boards before a bad one still make a whole document. */
  if (*error && self->writer->written > 0)
    qs_writer_finish(self->writer, NULL);
  return !*error && qs_writer_finish(self->writer, error);
}

static gboolean read_problem(Canoniser *self, GError **error) {
  const char *name = self->call->problem_name;
  return qs_problem_open(&self->problem, name, self->call->options->problem, error) &&
         (!self->problem.file ||
          qs_fail(error, QS_ERROR_INPUT,
                  "%s: --problem takes a board size or an instance, not CNF, KNF or OPB; for the "
                  "canonical solutions of such a file, use 'solve --all --unique'",
                  name));
}

static Status run(Invocation *call, GError **error) {
  g_auto(Canoniser) self = {
      .call = call,
      .problem.variant = call->options->problem.variant,
      .seen_by_length = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)qs_seen_free)};
  if (!cli_options_suit_goal(call, call->options->goal, error) ||
      (call->problem_name && !read_problem(&self, error)))
    return STATUS_ERROR;
  self.group = qs_problem_group(&self.problem);
  self.writer = cli_writer_new(call, &self.problem);
  self.writer->keeps_orientation |= call->orbit;
  g_autoptr(GArray) queens = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  g_autoptr(GArray) black = g_array_new(FALSE, FALSE, sizeof(QsSquare));
  QsScanner scanner = {
      .format = (const QsInputFormat *)call->from, .queens = queens, .black = black};
  if (!qs_goal_has(call->options->goal, QS_ONE_QUEEN_A_ROW) &&
      !prepare_for_positions(&self, &scanner, error))
    return STATUS_ERROR;
  g_autoptr(QsReader) reader = scanner.reader = qs_reader_open(cli_argument(call, 0), error);
  return reader && read_all(&self, &scanner, error) ? STATUS_DONE : STATUS_ERROR;
}

const Command cli_canon = {
    .choice = {.name = "canon",
               .summary = "print the canonical forms of boards",
               .parameter = "[FILE]"},
    .details =
        "Reads boards as grids, lists of numbers, pairs, chess squares, FEN or a solver's "
        "output, checks them, and prints the canonical form of each, in the nearest format "
        "unless --format is given. --unique drops repeats. With --format svg, a board that "
        "is no solution is drawn too, with its attacks. Under another --goal than place, a board "
        "may have any number of queens, and a list of squares needs --problem N.",
    .example = "queensat solve 8 --all --format digits | queensat canon --unique",
    .scope = SCOPE_CANON | SCOPE_FORMAT | SCOPE_ORDER | QS_SCOPE_UNIQUE | QS_SCOPE_PROBLEM |
             QS_SCOPE_GOAL,
    .most_arguments = 1,
    .run = run,
};
