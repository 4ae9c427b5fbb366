#include "board/read/json.h"

#include "base/words.h"
#include "board/read/statements.h"

#include <jansson.h>

enum {
  MAX_BYTES = 32 << 20,
  MAX_PAIRS = 500000 /* Jansson needs some 250 bytes for each */
};

/* Jansson remembers no lines, so `tokens` follows the values through the text. */
static void move_past(QsTokens *tokens, char symbol) {
  while (qs_tokens_peek(tokens) && *tokens->at++ != symbol)
    continue;
}

/* Programs also write 6 as 6.0 and as "6". */
static gboolean get_number(const json_t *node, uint32_t *number) {
  guint64 spelt = 0;
  const gboolean is_spelt = json_is_string(node) &&
                            qs_parse_number(json_string_value(node), 0, QS_MAX_SIZE, &spelt, NULL);
  const double value = is_spelt ? (double)spelt : json_number_value(node);
  if (!(is_spelt || json_is_number(node)) || value < 0 || value > QS_MAX_SIZE)
    return FALSE;
  *number = (uint32_t)value;
  return *number >= value;
}

static gboolean read_pairs(QsTokens *tokens, const json_t *pairs, QsEntryKind kind,
                           QsEntries *entries) {
  if (!json_is_array(pairs))
    return json_is_null(pairs) ||
           qs_tokens_expected(tokens, "a list of pairs such as [[0,1], [3,3]]");
  move_past(tokens, '[');
  for (size_t i = 0; i < json_array_size(pairs); i++) {
    const json_t *pair = json_array_get(pairs, i);
    if (json_is_array(pair))
      move_past(tokens, '[');
    QsEntry entry = {.kind = kind, .line = tokens->line};
    if (json_array_size(pair) != 2 || !get_number(json_array_get(pair, 0), &entry.first) ||
        !get_number(json_array_get(pair, 1), &entry.second))
      return qs_tokens_fail(tokens, "entry %zu is not a pair of whole numbers such as [0,1]",
                            i + 1);
    if (!qs_entries_add(entries, entry, tokens->error))
      return FALSE;
  }
  return TRUE;
}

static gboolean read_member(QsTokens *tokens, const char *name, const json_t *value,
                            QsEntries *entries) {
  move_past(tokens, ':');
  const int parameter = qs_claim_parameter(tokens, entries, name);
  if (parameter != QS_PARAMETER_SIZE && parameter != QS_PARAMETER_DIAGONAL_COUNT)
    return parameter >= 0 && read_pairs(tokens, value, (QsEntryKind)parameter, entries);
  QsGivenNumber *given = parameter == QS_PARAMETER_SIZE ? &entries->size : &entries->diagonal_count;
  given->line = tokens->line;
  return get_number(value, &given->value) ||
         qs_tokens_expected(tokens, "a whole number up to 10000000");
}

static gboolean check_limits(const QsTokens *tokens) {
  size_t bytes = 0;
  size_t commas = 0;
  for (; tokens->at[bytes]; bytes++)
    commas += tokens->at[bytes] == ',';
  return (bytes <= MAX_BYTES && commas <= 2 * (size_t)MAX_PAIRS + QS_PARAMETER_DIAGONAL_COUNT) ||
         qs_tokens_fail(
             tokens, "JSON may have up to %d pairs and %d MiB; draw so large an instance as a grid",
             MAX_PAIRS, MAX_BYTES >> 20);
}

gboolean qs_json_read(QsTokens *tokens, QsEntries *entries) {
  if (!check_limits(tokens))
    return FALSE;
  json_error_t fault;
  json_t *root = json_loads(tokens->at, JSON_REJECT_DUPLICATES, &fault);
  if (!root) {
    const gboolean is_cut = json_error_code(&fault) == json_error_premature_end_of_input;
    g_autofree char *reason = g_strescape(fault.text, "\"\\");
    tokens->line += (uint32_t)MAX(fault.line, 1) - 1;
    return qs_tokens_fail(tokens, "%s: %s", is_cut ? "the JSON is cut off" : "not valid JSON",
                          reason);
  }
  gboolean is_read = TRUE;
  for (void *at = json_object_iter(root); is_read && at; at = json_object_iter_next(root, at))
    is_read = read_member(tokens, json_object_iter_key(at), json_object_iter_value(at), entries);
  json_decref(root);
  return is_read;
}
