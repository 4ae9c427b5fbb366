#include "cli/notes.h"

#include "board/write/json.h"

#include <stdio.h>

static GString *kept;
G_LOCK_DEFINE_STATIC(kept);

void cli_note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  if (!kept) {
    (void)fprintf(stderr, "queensat: %s\n", text);
    return;
  }
  G_LOCK(kept);
  qs_json_append_string(g_string_append(kept, kept->len > 0 ? "," : ""), text);
  G_UNLOCK(kept);
}

void cli_keep_notes(void) {
  kept = g_string_new(NULL);
}

const char *cli_kept_notes(void) {
  return kept->str;
}
