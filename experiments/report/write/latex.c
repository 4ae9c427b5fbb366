#include "experiments/report/write/latex.h"

enum {
  /* At 11 pt each, these leave room for a caption on a page of 550 pt. */
  LINES_ON_A_PAGE = 42,
  /* In ems. */
  LONGEST_NAME = 72,
  LONGEST_WORD = 12,
  SOURCE_LINE = 45,
};

#define ITALIC_WIDENING 1.15

/* Brackets and the star are braced so that a row's first cell is no argument of the "\\" before. */
static const char *const ascii_commands[128] = {
    ['\\'] = "\\textbackslash{}",
    ['{'] = "\\{",
    ['}'] = "\\}",
    ['$'] = "\\$",
    ['&'] = "\\&",
    ['#'] = "\\#",
    ['_'] = "\\_",
    ['%'] = "\\%",
    ['~'] = "\\textasciitilde{}",
    ['^'] = "\\textasciicircum{}",
    ['<'] = "\\textless{}",
    ['>'] = "\\textgreater{}",
    ['|'] = "\\textbar{}",
    ['`'] = "\\textasciigrave{}",
    ['"'] = "\\texttt{\\char34}",
    ['['] = "{[}",
    [']'] = "{]}",
    ['*'] = "{*}",
};

typedef struct {
  gunichar character;
  const char *command;
} Command;

static const Command letters[] = {
    {u'–', "--"},
    {u'—', "---"},
    {u'‘', "{`}"},
    {u'’', "{'}"},
    {u'“', "{``}"},
    {u'”', "{''}"},
    {u'×', "$\\times$"},
    {u'±', "$\\pm$"},
    {u'≤', "$\\le$"},
    {u'≥', "$\\ge$"},
    {u'²', "$^2$"},
    {u'ß', "\\ss{}"},
    {u'æ', "\\ae{}"},
    {u'Æ', "\\AE{}"},
    {u'œ', "\\oe{}"},
    {u'Œ', "\\OE{}"},
    {u'ø', "\\o{}"},
    {u'Ø', "\\O{}"},
    {u'ł', "\\l{}"},
    {u'Ł', "\\L{}"},
    {u'α', "$\\alpha$"},
    {u'β', "$\\beta$"},
    {u'γ', "$\\gamma$"},
    {u'δ', "$\\delta$"},
    {u'λ', "$\\lambda$"},
    {u'μ', "$\\mu$"},
    {u'π', "$\\pi$"},
    {u'σ', "$\\sigma$"},
    {0},
};

/* Unicode's combining accents. */
static const Command accents[] = {
    {0x300, "\\`"},
    {0x301, "\\'"},
    {0x302, "\\^"},
    {0x303, "\\~"},
    {0x304, "\\="},
    {0x306, "\\u"},
    {0x307, "\\."},
    {0x308, "\\\""},
    {0x30a, "\\r"},
    {0x30b, "\\H"},
    {0x30c, "\\v"},
    {0x327, "\\c"},
    {0},
};

static const char *command_for(const Command *commands, gunichar character) {
  while (commands->command && commands->character != character)
    commands++;
  return commands->command;
}

/* The accent's command, if the character is an ASCII letter with one that LaTeX can place. */
static const char *accent_of(gunichar character, gunichar *letter) {
  gunichar accent;
  return g_unichar_decompose(character, letter, &accent) && *letter < 128 &&
                 g_ascii_isalpha((char)*letter)
             ? command_for(accents, accent)
             : NULL;
}

static void put_beyond_ascii(GString *out, gunichar character) {
  gunichar letter;
  const char *accent = accent_of(character, &letter);
  const char *command = command_for(letters, character);
  if (command)
    g_string_append(out, command);
  else if (accent)
    g_string_append_printf(out, "%s{%c}", accent, (char)letter);
  else
    g_string_append_printf(out, "{[}U+%04X{]}", character);
}

void qs_escape_latex(GString *out, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
    const gunichar character = g_utf8_get_char(at);
    if (character >= G_N_ELEMENTS(ascii_commands))
      put_beyond_ascii(out, character);
    else if (ascii_commands[character])
      g_string_append(out, ascii_commands[character]);
    else if (*at == '-' && at[1] == '-')
      g_string_append(out, "-{}"); /* an option's two hyphens are no dash */
    else
      g_string_append_c(out, g_ascii_iscntrl(*at) ? (char)' ' : *at);
  }
}

static double escaped_width(gunichar character) {
  gunichar letter;
  if (character < G_N_ELEMENTS(ascii_commands) || command_for(letters, character))
    return qs_font_roman(character);
  return accent_of(character, &letter) ? MAX(qs_font_roman(letter), qs_font_roman('a'))
                                       : qs_text_width(qs_font_roman, "[U+10DDDD]");
}

/* The article class has lines of 345 pt. The em is 9.25 pt at 9 pt, and 7.97 pt at 7 pt. */
const QsPage qs_latex_page = {
    .font = escaped_width, .width = 345 / 9.25, .gap = 8 / 9.25, .detail_scale = 7.97 / 9.25};

/* The size is absolute, so that the layout holds under the 11pt and 12pt options too. */
static const char table_start[] =
    "\\begingroup\\fontsize{9}{11}\\selectfont\\frenchspacing\\setlength{\\tabcolsep}{4pt}%\n"
    "% With booktabs its rules are used. With graphicx the table shrinks to a narrower column.\n"
    "\\providecommand{\\toprule}{\\hline}\\providecommand{\\midrule}{\\hline}%\n"
    "\\providecommand{\\bottomrule}{\\hline}\\providecommand{\\resizebox}[3]{#3}%\n"
    "\\def\\fitted#1{\\noindent"
    "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{#1}\\par}%\n"
    "\\def\\detail#1{\\raisebox{2pt}{\\fontsize{7}{11}\\selectfont#1}}%\n";

typedef struct {
  GString *out;
  const QsTable *table;
  const QsLayout *layout;
  const QsPanel *panel;
  guint tabulars;     /* how many were begun */
  guint lines_used;   /* in the present one */
  gboolean is_at_top; /* of that one */
} Writer;

/* A cell's lines, in LaTeX. */
static GPtrArray *cell_lines(const Writer *writer, guint row, guint column) {
  const QsTableCell *cell = qs_table_cell(writer->table, row, column);
  const gboolean is_name = row == 0 || column < writer->table->text_columns;
  const gboolean is_hidden = cell->repeats_above && !writer->is_at_top;
  g_autofree char *text = qs_text_shorten(escaped_width, is_hidden ? "" : cell->text,
                                          is_name ? LONGEST_NAME : G_MAXDOUBLE);
  GPtrArray *lines = qs_text_wrap(escaped_width, text, writer->layout->widths[column]);
  for (guint i = 0; i < lines->len; i++) {
    g_autofree char *plain = lines->pdata[i];
    GString *line = g_string_new(NULL);
    qs_escape_latex(line, plain);
    lines->pdata[i] = g_string_free(line, FALSE);
  }
  if (cell->detail) {
    GString *line = g_string_new("\\detail{");
    qs_escape_latex(line, cell->detail);
    g_ptr_array_add(lines, g_string_free(g_string_append_c(line, '}'), FALSE));
  }
  return lines;
}

/* Each line of a row becomes a row of the tabular, so TeX has nothing to break and the height is
 * known. Headings stand on their last line, and other cells hang from their first. */
static GPtrArray *row_lines(const Writer *writer, guint row) {
  g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  guint height = 0;
  for (guint column = 0; column < writer->panel->end;
       column = qs_panel_next(writer->panel, writer->table, column)) {
    GPtrArray *cell = cell_lines(writer, row, column);
    height = MAX(height, cell->len);
    g_ptr_array_add(cells, cell);
  }
  GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < height; i++) {
    GString *line = g_string_new(NULL);
    for (guint column = 0; column < cells->len; column++) {
      const GPtrArray *cell = cells->pdata[column];
      const guint top = row == 0 ? height - cell->len : 0;
      if (i >= top && i - top < cell->len)
        g_string_append(line, cell->pdata[i - top]);
      g_string_append(line, column + 1 < cells->len ? " & " : " \\\\\n");
    }
    g_ptr_array_add(lines, g_string_free(line, FALSE));
  }
  return lines;
}

static void end_tabular(Writer *writer) {
  g_string_append(writer->out, "\\bottomrule\n\\end{tabular}}\n");
}

static void begin_tabular(Writer *writer, const GPtrArray *headings) {
  if (writer->tabulars++ > 0) {
    end_tabular(writer);
    g_string_append(writer->out, "\\bigskip\n");
  }
  g_string_append(writer->out, "\\fitted{\\begin{tabular}{@{}");
  for (guint column = 0; column < writer->panel->end;
       column = qs_panel_next(writer->panel, writer->table, column))
    g_string_append_c(writer->out, column < writer->table->text_columns ? 'l' : 'r');
  g_string_append(writer->out, "@{}}\n\\toprule\n");
  writer->lines_used = headings->len;
  if (writer->table->measure->len > 0) {
    g_string_append_printf(writer->out, "\\multicolumn{%u}{@{}r@{}}{\\itshape ",
                           qs_panel_columns(writer->panel, writer->table));
    g_autofree char *valid = g_utf8_make_valid(writer->table->measure->str, -1);
    g_autofree char *measure =
        qs_text_shorten(escaped_width, valid, qs_latex_page.width / ITALIC_WIDENING);
    qs_escape_latex(writer->out, measure);
    g_string_append(writer->out, "} \\\\\n");
    writer->lines_used++;
  }
  for (guint i = 0; i < headings->len; i++)
    g_string_append(writer->out, headings->pdata[i]);
  g_string_append(writer->out, "\\midrule\n");
  writer->is_at_top = TRUE;
}

static void put_panel(Writer *writer) {
  g_autoptr(GPtrArray) headings = row_lines(writer, 0);
  begin_tabular(writer, headings);
  for (guint row = 1; row < qs_table_rows(writer->table); row++) {
    g_autoptr(GPtrArray) lines = row_lines(writer, row);
    const guint rules = qs_table_cell(writer->table, row, 0)->starts_group ? 1 : 0;
    if (row > 1 && writer->lines_used + rules + lines->len > LINES_ON_A_PAGE) {
      begin_tabular(writer, headings);
      g_ptr_array_unref(lines);
      lines = row_lines(writer, row); /* now with its group's name */
    } else if (rules > 0) {
      g_string_append(writer->out, "\\midrule\n");
      writer->lines_used++;
    }
    for (guint i = 0; i < lines->len; i++, writer->lines_used++) {
      if (writer->lines_used >= LINES_ON_A_PAGE)
        begin_tabular(writer, headings); /* within a row that is taller than a page */
      g_string_append(writer->out, lines->pdata[i]);
    }
    writer->is_at_top = FALSE;
  }
}

void qs_table_latex(GString *out, const QsTable *table) {
  g_autofree char *caption = g_utf8_make_valid(table->caption->str, -1);
  g_autoptr(GPtrArray) comment = qs_text_wrap(escaped_width, caption, SOURCE_LINE);
  qs_escape_each(out, comment, "% ", qs_escape_latex, "\n");
  g_string_append(out, table_start);
  g_autoptr(QsLayout) layout = qs_layout_new(table, &qs_latex_page);
  Writer writer = {.out = out, .table = table, .layout = layout};
  for (guint i = 0; i < layout->panels->len; i++) {
    writer.panel = &g_array_index(layout->panels, QsPanel, i);
    put_panel(&writer);
  }
  end_tabular(&writer);
  g_string_append(out, "\\endgroup\n");
}

/* TeX cannot hyphenate a file's name or a command, so long words get places to break, and lines
 * may stretch as far as they need to. */
void qs_latex_paragraph(GString *out, const char *text) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_auto(GStrv) words = g_strsplit(valid, " ", -1);
  g_string_append(out, "{\\setlength{\\emergencystretch}{\\linewidth}%\n");
  for (char **word = words; *word; word++) {
    if (!**word)
      continue;
    g_autoptr(GPtrArray) pieces = qs_text_wrap(escaped_width, *word, LONGEST_WORD);
    for (guint i = 0; i < pieces->len; i++) {
      g_string_append(out, i > 0 ? "\\allowbreak{}%\n" : "");
      qs_escape_latex(out, pieces->pdata[i]);
    }
    g_string_append_c(out, g_str_has_suffix(*word, ".") ? '\n' : ' ');
  }
  g_string_append(out, "\\par}\n");
}
