/* The formats are those that drat-trim reads and CaDiCaL writes. A binary step starts with the byte
 * 'a' or 'd'. Its numbers follow, each doubled, plus one if negative, in groups of seven bits. */
#include "proof/check/steps.h"

#include "base/words.h"
#include "proof/format.h"

#include <stdio.h>

enum {
  BUFFER_BYTES = 32 * 1024,
  MAX_NUMBER_BITS = 56,
  MAX_LIST_LENGTH = 1 << 24
};
#define MAX_CLAUSE_NUMBER (G_GUINT64_CONSTANT(1) << (MAX_NUMBER_BITS - 1))

static const QsProofFormat formats[] = {
    {.choice = {.name = "drat"}, .extension = "drat"},
    {.choice = {.name = "binary-drat"}, .extension = "drat", .is_binary = TRUE},
    {.choice = {.name = "lrat"}, .extension = "lrat", .has_hints = TRUE},
    {.choice = {.name = "binary-lrat"}, .extension = "lrat", .has_hints = TRUE, .is_binary = TRUE},
};
QS_DEFINE_CHOICES(qs_proof_formats, formats)

struct QsSteps {
  const QsProofFormat *format;
  char *path;
  guint variables;
  gint64 last_number;
  QsStep step;
  GChecksum *digest;
  GError *failure;

  QsReader *text;
  char *cursor;   /* the rest of the line */
  GString *plain; /* its words so far, for the digest */

  FILE *binary;
  guint64 steps_read;
  size_t next_byte, buffered;
  guint8 buffer[BUFFER_BYTES];
};

QsSteps *qs_steps_open(const char *path, const QsProofFormat *format, guint variables,
                       guint clauses, GError **error) {
  QsSteps *steps = g_new0(QsSteps, 1);
  steps->format = format;
  steps->path = g_strdup(path);
  steps->variables = variables + QS_MAX_FRESH_VARIABLES;
  steps->last_number = clauses;
  steps->step.literals = g_array_new(FALSE, FALSE, sizeof(int));
  steps->step.hints = g_array_new(FALSE, FALSE, sizeof(gint64));
  steps->digest = g_checksum_new(G_CHECKSUM_SHA256);
  steps->plain = g_string_new(NULL);
  if (!format->is_binary)
    steps->text = qs_reader_open(path, error);
  else if (!(steps->binary = fopen(path, "re")))
    qs_fail_errno(error, "open", path);
  if (!steps->text && !steps->binary)
    g_clear_pointer(&steps, qs_steps_free);
  return steps;
}

void qs_steps_free(QsSteps *steps) {
  g_clear_pointer(&steps->text, qs_reader_free);
  if (steps->binary)
    (void)fclose(steps->binary);
  g_string_free(steps->plain, TRUE);
  g_clear_error(&steps->failure);
  g_checksum_free(steps->digest);
  g_array_unref(steps->step.hints);
  g_array_unref(steps->step.literals);
  g_free(steps->path);
  g_free(steps);
}

gboolean qs_steps_fail(const QsSteps *steps, GError **error, const char *message) {
  return steps->text ? qs_reader_fail(steps->text, error, "%s", message)
                     : qs_fail(error, QS_ERROR_INPUT, "%s: step %" G_GUINT64_FORMAT ": %s",
                               steps->path, steps->steps_read, message);
}

/* Returns EOF at the end. */
static int next_byte(QsSteps *steps) {
  if (steps->next_byte == steps->buffered) {
    steps->buffered = fread(steps->buffer, 1, sizeof steps->buffer, steps->binary);
    steps->next_byte = 0;
    g_checksum_update(steps->digest, steps->buffer, (gssize)steps->buffered);
  }
  return steps->next_byte < steps->buffered ? steps->buffer[steps->next_byte++] : EOF;
}

static gboolean read_binary_number(QsSteps *steps, gint64 *number, GError **error) {
  guint64 doubled = 0;
  for (int shift = 0; shift < MAX_NUMBER_BITS; shift += 7) {
    const int byte = next_byte(steps);
    if (byte == EOF)
      return qs_fail(error, QS_ERROR_INPUT, "the step is cut off before its 0");
    doubled |= (guint64)(byte & 0x7f) << shift;
    if (byte < 0x80) {
      *number = doubled % 2 ? -(gint64)(doubled / 2) : (gint64)(doubled / 2);
      return TRUE;
    }
  }
  return qs_fail(error, QS_ERROR_INPUT, "a number is too large");
}

static gboolean parse_number(const char *word, gint64 *number, GError **error) {
  if (!word)
    return qs_fail(error, QS_ERROR_INPUT, "the clause is cut off before its 0");
  const char *digits = word + (*word == '-');
  guint64 magnitude;
  if (!qs_scan_number(&digits, &magnitude) || *digits || magnitude > MAX_CLAUSE_NUMBER)
    return qs_fail(error, QS_ERROR_INPUT, "%s is no literal or clause", qs_quote(word).text);
  *number = *word == '-' ? -(gint64)magnitude : (gint64)magnitude;
  return TRUE;
}

static gboolean add_literal(GArray *clause, gint64 literal, guint variables, GError **error) {
  if (ABS(literal) > variables)
    return qs_fail(error, QS_ERROR_INPUT, "%" G_GINT64_FORMAT " is no literal of the formula",
                   literal);
  g_array_append_vals(clause, &(int){(int)literal}, 1);
  return TRUE;
}

gboolean qs_clause_parse(char *line, guint variables, GArray *clause, GError **error) {
  g_array_set_size(clause, 0);
  for (gint64 literal = 0; parse_number(qs_next_word(&line), &literal, error);) {
    if (literal == 0)
      return !qs_next_word(&line) || qs_fail(error, QS_ERROR_INPUT, "text follows a clause's 0");
    if (!add_literal(clause, literal, variables, error))
      return FALSE;
  }
  return FALSE;
}

static const char *next_word(QsSteps *steps) {
  const char *word = qs_next_word(&steps->cursor);
  if (word)
    g_string_append_c(g_string_append(steps->plain, word), ' ');
  return word;
}

static gboolean read_number(QsSteps *steps, gint64 *number, GError **error) {
  return steps->binary ? read_binary_number(steps, number, error)
                       : parse_number(next_word(steps), number, error);
}

/* Reads the literals or the hints, up to their 0. */
static gboolean read_list(QsSteps *steps, GArray *list, GError **error) {
  for (gint64 number = 0; read_number(steps, &number, error);) {
    if (number == 0)
      return TRUE;
    if (list->len == MAX_LIST_LENGTH)
      return qs_fail(error, QS_ERROR_INPUT, "a step may have up to %d numbers", MAX_LIST_LENGTH);
    if (list == steps->step.hints)
      g_array_append_val(list, number);
    else if (!add_literal(list, number, steps->variables, error))
      return FALSE;
  }
  return FALSE;
}

static gboolean read_lists(QsSteps *steps, GError **error) {
  QsStep *step = &steps->step;
  if (!steps->format->has_hints)
    return read_list(steps, step->literals, error);
  if (step->is_deletion)
    return read_list(steps, step->hints, error);
  if (step->number <= steps->last_number)
    return qs_fail(error, QS_ERROR_INPUT, "a lemma's number must be above all before it");
  steps->last_number = step->number;
  return read_list(steps, step->literals, error) && read_list(steps, step->hints, error);
}

/* This and the next return FALSE without an error at the end. */
static gboolean read_binary_step(QsSteps *steps, GError **error) {
  const int kind = next_byte(steps);
  steps->steps_read++;
  steps->step.is_deletion = kind == 'd';
  return kind != EOF &&
         (kind == 'a' || kind == 'd' ||
          qs_fail(error, QS_ERROR_INPUT, "a binary step starts with 'a' or 'd'")) &&
         (kind == 'd' || !steps->format->has_hints ||
          read_number(steps, &steps->step.number, error)) &&
         read_lists(steps, error);
}

static gboolean is_passed_over(const QsSteps *steps, char first) {
  return !first || g_ascii_tolower(first) == 'c' ||
         (first == 'd' && steps->format->skips_deletions);
}

static gboolean read_text_step(QsSteps *steps, GError **error) {
  do
    steps->cursor = qs_reader_next(steps->text);
  while (steps->cursor && is_passed_over(steps, *steps->cursor));
  g_string_truncate(steps->plain, 0);
  if (!steps->cursor ||
      (steps->format->has_hints && !read_number(steps, &steps->step.number, error)))
    return FALSE;
  const char *rest = steps->cursor + strspn(steps->cursor, " \t");
  steps->step.is_deletion = g_ascii_tolower(rest[0]) == 'd' && g_ascii_isspace(rest[1]);
  if (steps->step.is_deletion && qs_next_word(&steps->cursor))
    g_string_append(steps->plain, "d ");
  if (!read_lists(steps, error))
    return FALSE;
  steps->plain->str[steps->plain->len - 1] = '\n';
  g_checksum_update(steps->digest, (const guchar *)steps->plain->str, (gssize)steps->plain->len);
  return !next_word(steps) || qs_fail(error, QS_ERROR_INPUT, "text follows a clause's 0");
}

const QsStep *qs_steps_next(QsSteps *steps) {
  g_array_set_size(steps->step.literals, 0);
  g_array_set_size(steps->step.hints, 0);
  g_autoptr(GError) failure = NULL;
  if (!steps->failure && (steps->binary ? read_binary_step : read_text_step)(steps, &failure))
    return &steps->step;
  if (failure)
    qs_steps_fail(steps, &steps->failure, failure->message);
  return NULL;
}

char *qs_steps_finish(QsSteps *steps, GError **error) {
  if (steps->binary && ferror(steps->binary))
    qs_fail_errno(error, "read", steps->path);
  else if (steps->failure)
    g_propagate_error(error, g_error_copy(steps->failure));
  else if (steps->binary || qs_reader_finish(steps->text, error))
    return g_strdup(g_checksum_get_string(steps->digest));
  return NULL;
}
