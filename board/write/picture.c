#include "board/write/picture.h"

#include "board/write/caption.h"

enum {
  SIDE = 240, /* the longer one */
  MARGIN = 20,
  CAPTION = 44,
  CAPTION_LINE = 18,
  MAX_SHEET_BOARDS = 1000,
  MAX_DRAWN_ATTACKS = 2000,
  MAX_CAPTIONED_SIZE = 12
};

typedef struct {
  const char *detail;     /* follows the label; may be NULL */
  const char *remarks[2]; /* a line each; either may be NULL */
} Caption;

/* A board that is being drawn. */
typedef struct {
  GString *svg; /* NULL if the sheet is full */
  double width, height;
} Picture;

static void put_caption(QsWriter *writer, Picture picture, Caption caption) {
  GString *svg = picture.svg;
  const int top = (int)picture.height + 20;
  g_string_append_printf(svg, "<text x=\"%d\" y=\"%d\"><tspan font-weight=\"bold\">", SIDE / 2,
                         top);
  if (writer->label)
    g_string_append(svg, writer->label);
  else
    g_string_append_printf(svg, "#%" G_GUINT64_FORMAT, writer->written + 1);
  g_string_append_printf(svg, "</tspan>%s</text>\n", caption.detail ? caption.detail : "");
  int lines = 0;
  for (size_t i = 0; i < G_N_ELEMENTS(caption.remarks); i++)
    if (caption.remarks[i])
      g_string_append_printf(svg, "<text x=\"%d\" y=\"%d\" fill=\"#b3261e\">%s</text>\n", SIDE / 2,
                             top + ++lines * CAPTION_LINE, caption.remarks[i]);
  writer->has_long_captions |= lines > 1;
}

/* Opens a group in which a square is one unit wide. */
static Picture start_board(QsWriter *writer, uint32_t rows, uint32_t columns,
                           const char *other_format) {
  if (writer->written == MAX_SHEET_BOARDS) {
    qs_fail(&writer->refusal, QS_ERROR_TOO_LARGE,
            "an SVG sheet holds up to %d boards; use --limit, or --format %s", MAX_SHEET_BOARDS,
            other_format);
    return (Picture){0};
  }
  const uint32_t longer = MAX(rows, columns);
  const Picture picture = {g_string_new(NULL), (double)SIDE * columns / longer,
                           (double)SIDE * rows / longer};
  GString *svg = picture.svg;
  writer->longest_side = MAX(writer->longest_side, longer);
  writer->picture_height = MAX(writer->picture_height, (uint32_t)picture.height);
  if (columns < rows)
    g_string_append_printf(svg, "<g transform=\"translate(%g)\">", (SIDE - picture.width) / 2);
  g_string_append_printf(
      svg,
      "<g transform=\"scale(%g)\"><rect width=\"%u\" height=\"%u\" fill=\"#f0d9b5\"/>\n"
      "<path stroke=\"#b58863\" stroke-dasharray=\"1\" d=\"",
      (double)SIDE / longer, columns, rows);
  for (uint32_t row = 0; row < rows; row++)
    g_string_append_printf(svg, "M%u %u.5H%u", 1 - row % 2, row, columns);
  g_string_append(svg, "\"/>\n<path fill=\"#555\" d=\"");
  for (uint32_t square = 0; square < rows * columns; square++)
    if (qs_writer_is_blocked(writer, (QsSquare){square / columns, square % columns}))
      g_string_append_printf(svg, "M%u %uh1v1h-1z", square % columns, square / columns);
  g_string_append(svg, "\"/>\n");
  return picture;
}

static void put_queen(QsWriter *writer, GString *svg, QsSquare queen, gboolean is_white) {
  if (qs_writer_is_given(writer, queen))
    g_string_append_printf(
        svg,
        "<circle class=\"given\" cx=\"%u.5\" cy=\"%u.5\" r=\".46\" fill=\"#bcdcf5\" "
        "stroke=\"#0b57a4\" stroke-width=\".06\"/>\n",
        queen.column, queen.row);
  g_string_append_printf(svg, "<use xlink:href=\"#%s\" x=\"%u\" y=\"%u\"/>\n",
                         is_white ? "white-queen" : "queen", queen.column, queen.row);
  writer->has_white_queens |= is_white;
}

static void end_board(QsWriter *writer, Picture picture, Caption caption) {
  const gboolean stands_out = caption.remarks[0] || caption.remarks[1];
  g_string_append_printf(picture.svg,
                         "</g><rect width=\"%g\" height=\"%g\" fill=\"none\" stroke=\"%s\" "
                         "stroke-width=\"%d\"/>%s\n",
                         picture.width, picture.height, stands_out ? "#b3261e" : "#5c4630",
                         stands_out ? 5 : 1, picture.width < picture.height ? "</g>" : "");
  put_caption(writer, picture, caption);
  g_ptr_array_add(writer->pictures, g_string_free(picture.svg, FALSE));
}

/* What follows a solution's label. */
static char *describe(const QsWriter *writer, const QsPosition *position) {
  GString *text = g_string_new(NULL);
  const uint32_t first = qs_position_count_pieces(position, 0);
  const uint32_t second = qs_position_count_pieces(position, 1);
  if (position->by_rows)
    for (uint32_t row = 0; position->size <= MAX_CAPTIONED_SIZE && row < position->size; row++)
      g_string_append_printf(text, " %u", position->squares[row] + 1);
  else if (position->by_bits && position->colours == 2)
    g_string_printf(text, " %u white, %u black", first, second);
  else
    g_string_printf(text, " %u %s%s%s", first, position->by_bits ? "piece" : "queen",
                    first == 1 ? "" : "s", position->colours == 2 ? " of each colour" : "");
  if (writer->file.has_objective)
    g_string_append_printf(text, ", objective %" G_GINT64_FORMAT,
                           qs_writer_objective(writer, position));
  return g_string_free(text, FALSE);
}

void qs_picture_add(QsWriter *writer, const QsPosition *position) {
  const Picture picture = start_board(writer, position->size, qs_position_columns(position),
                                      position->by_rows ? "perm" : "judge");
  if (!picture.svg)
    return;
  for (QsPieceCursor piece = {0}; qs_position_next_piece(position, &piece);)
    put_queen(writer, picture.svg, piece.square, position->colours == 2 && piece.colour == 0);
  g_autofree char *detail = describe(writer, position);
  const QsSymmetryCaption symmetries = qs_symmetry_caption_of(position);
  end_board(writer, picture,
            (Caption){.detail = detail, .remarks = {symmetries.kept, symmetries.swapped}});
}

static gboolean is_forbidden_attack(const QsWriter *writer, const QsAttempt *attempt, size_t i,
                                    size_t j) {
  const gboolean share_colour = (i < attempt->white) == (j < attempt->white);
  return !(share_colour && attempt->allows_attacks_within_colour) &&
         qs_problem_attacks(writer->problem, attempt->queens[i], attempt->queens[j]);
}

/* Returns the number of attacking pairs, of which only the first are drawn. */
static guint put_attacks(const QsWriter *writer, GString *svg, const QsAttempt *attempt) {
  const QsSquare *queens = attempt->queens;
  guint attacks = 0;
  for (size_t i = 0; i < attempt->count; i++)
    for (size_t j = 0; j < i; j++)
      if (is_forbidden_attack(writer, attempt, i, j) && ++attacks <= MAX_DRAWN_ATTACKS)
        g_string_append_printf(
            svg,
            "<path class=\"attack\" d=\"M%u.5 %u.5L%u.5 %u.5\" stroke=\"#e01010\" "
            "stroke-width=\".14\" stroke-linecap=\"round\" opacity=\".75\"/>\n",
            queens[j].column, queens[j].row, queens[i].column, queens[i].row);
  return attacks;
}

/* Returns their number. */
static guint put_uncovered_squares(const QsWriter *writer, GString *svg, const QsAttempt *attempt) {
  guint uncovered = 0;
  for (uint32_t i = 0; i < attempt->size * attempt->size; i++) {
    const QsSquare square = {i / attempt->size, i % attempt->size};
    gboolean is_covered = FALSE;
    for (size_t queen = 0; queen < attempt->count && !is_covered; queen++)
      is_covered = qs_same_square(attempt->queens[queen], square)
                       ? !attempt->queens_must_be_attacked
                       : qs_problem_attacks(writer->problem, attempt->queens[queen], square);
    if (is_covered)
      continue;
    g_string_append_printf(svg,
                           "<path class=\"uncovered\" d=\"M%u.25 %u.25l.5 .5m0 -.5l-.5 .5\" "
                           "stroke=\"#e01010\" stroke-width=\".14\" stroke-linecap=\"round\"/>\n",
                           square.column, square.row);
    uncovered++;
  }
  return uncovered;
}

gboolean qs_picture_add_invalid(QsWriter *writer, const QsAttempt *attempt) {
  const gboolean is_position = attempt->must_dominate || attempt->has_two_colours;
  const Picture picture =
      start_board(writer, attempt->size, attempt->size, is_position ? "judge" : "perm");
  GString *svg = picture.svg;
  if (!svg)
    return FALSE;
  for (size_t i = 0; i < attempt->count; i++) {
    const QsSquare queen = attempt->queens[i];
    if (qs_writer_is_blocked(writer, queen))
      g_string_append_printf(svg, "<path d=\"M%u %uh1v1h-1z\" fill=\"#e01010\"/>\n", queen.column,
                             queen.row);
    put_queen(writer, svg, queen, i < attempt->white);
  }
  const guint attacks = put_attacks(writer, svg, attempt);
  const guint uncovered = attempt->must_dominate ? put_uncovered_squares(writer, svg, attempt) : 0;
  g_autofree char *verdict =
      attacks > 0 ? g_strdup_printf("no solution: %u attack%s", attacks, attacks == 1 ? "" : "s")
                  : g_strdup("no solution");
  g_autofree char *gaps =
      g_strdup_printf("%u square%s uncovered", uncovered, uncovered == 1 ? "" : "s");
  end_board(writer, picture, (Caption){.remarks = {verdict, uncovered > 0 ? gaps : NULL}});
  writer->written++;
  return TRUE;
}

/* The queen is a shape, since a chess font cannot be counted on. */
static const char crown[] = "M.26 .7L.13 .3L.33 .52L.35 .2L.46 .49L.5 .15L.54 .49L.65 .2L.67 .52"
                            "L.87 .3L.74 .7zM.25 .74h.5l.04 .12h-.58z";
static const char pearls[] = "M.13 .29h.001M.35 .19h.001M.5 .14h.001M.65 .19h.001M.87 .29h.001";

static void put_shapes(const QsWriter *writer, GString *svg) {
  g_string_append_printf(svg,
                         "<defs><g id=\"queen\" fill=\"#1a1a1a\"><path d=\"%s\"/><path "
                         "stroke=\"#1a1a1a\" stroke-width=\".1\" stroke-linecap=\"round\" "
                         "d=\"%s\"/></g>",
                         crown, pearls);
  /* The white shape lies on a slightly larger black one, which outlines it. */
  if (writer->has_white_queens)
    g_string_append_printf(
        svg,
        "<g id=\"white-queen\" stroke=\"#1a1a1a\" stroke-linecap=\"round\" "
        "stroke-linejoin=\"round\"><path stroke-width=\".09\" d=\"%s\"/>"
        "<path stroke-width=\".17\" d=\"%s\"/><g fill=\"#fff\" stroke=\"#fff\">"
        "<path stroke-width=\".02\" d=\"%s\"/><path stroke-width=\".1\" d=\"%s\"/></g></g>",
        crown, pearls, crown, pearls);
  g_string_append(svg, "</defs>\n");
}

void qs_picture_finish_svg(QsWriter *writer) {
  const guint count = writer->pictures->len;
  guint across = MAX(MIN(count, 4), 1);
  while (across * across < count)
    across++;
  const guint width = across * (SIDE + MARGIN) + MARGIN;
  const guint pitch = writer->picture_height + CAPTION +
                      (writer->has_long_captions ? CAPTION_LINE : 0) + MARGIN / 2;
  const guint height = (count + across - 1) / across * pitch + MARGIN;
  const guint zoom = count == 1 ? MAX(2, writer->longest_side / 20) : 1;
  GString *svg = writer->output->pending;
  g_string_append_printf(
      svg,
      "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
      "width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" font-family=\"sans-serif\" "
      "font-size=\"13\" text-anchor=\"middle\">\n<title>N-Queens solutions</title>\n",
      width * zoom, height * zoom, width, height);
  put_shapes(writer, svg);
  g_string_append_printf(svg, "<rect width=\"%u\" height=\"%u\" fill=\"#fff\"/>\n", width, height);
  for (guint i = 0; i < count; i++)
    g_string_append_printf(svg, "<g transform=\"translate(%u %u)\">\n%s</g>\n",
                           MARGIN + i % across * (SIDE + MARGIN), MARGIN + i / across * pitch,
                           (const char *)writer->pictures->pdata[i]);
  g_string_append(svg, "</svg>\n");
}
