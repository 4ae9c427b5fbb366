#include "board/write/terminal.h"

/* Each kind of queen has her own sign as well as her own colour. */
typedef struct {
  const char *colour, *glyph, *letter;
} Look;

static const Look plain = {.colour = "", .glyph = "♛", .letter = "Q"};
static const Look given = {.colour = "\033[38;5;20m", .glyph = "♕", .letter = "q"};
static const Look white = {.colour = "\033[48;5;231m", .glyph = "♕", .letter = "W"};
static const Look black = {.colour = "", .glyph = "♛", .letter = "B"};
static const Look shared = {.colour = "", .glyph = "*", .letter = "*"};

/* NULL for an empty square. */
static const Look *look_of(const QsWriter *writer, const QsDiagram *diagram, QsSquare square) {
  switch (*qs_diagram_at(diagram, square)) {
  case QS_QUEEN_LETTER:
    return qs_writer_is_given(writer, square) ? &given : &plain;
  case QS_WHITE_LETTER:
    return &white;
  case QS_BLACK_LETTER:
    return &black;
  case QS_SHARED_SQUARE:
    return &shared;
  default:
    return NULL;
  }
}

static void put_square(const QsWriter *writer, QsSquare square, const Look *queen) {
  GString *text = writer->output->pending;
  const QsTerminal terminal = writer->terminal;
  if (terminal.has_colour)
    g_string_append_printf(text, "\033[38;5;16;48;5;%dm%s",
                           (square.row + square.column) % 2 ? 137 : 223,
                           queen ? queen->colour : "");
  if (queen)
    g_string_append(text, terminal.has_unicode ? queen->glyph : queen->letter);
  else if (qs_writer_is_blocked(writer, square))
    g_string_append_c(text, 'x');
  else
    g_string_append_c(text, terminal.has_colour ? ' ' : '.');
  g_string_append_c(text, ' ');
}

void qs_terminal_draw(const QsWriter *writer, const QsDiagram *diagram) {
  GString *text = writer->output->pending;
  const int digits = g_snprintf(NULL, 0, "%u", diagram->rows);
  for (uint32_t row = 0; row < diagram->rows; row++) {
    g_string_append_printf(text, "%*u ", digits, row + 1);
    for (QsSquare square = {row, 0}; square.column < diagram->columns; square.column++)
      put_square(writer, square, look_of(writer, diagram, square));
    g_string_append(text, writer->terminal.has_colour ? "\033[0m\n" : "\n");
  }
}
