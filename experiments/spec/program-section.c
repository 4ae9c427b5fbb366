#include "experiments/spec/program-section.h"

#include "base/option.h"
#include "experiments/spec/paths.h"

typedef struct {
  const QsLoader *loader;
  const char *group;
  QsProgram *program;
  gboolean is_optional;
} Reading;

/* Other braces are left alone, since awk and the shell have their own uses for them. */
static gboolean check_word(const char *command, const char *word, GError **error) {
  static const char *const operators[] = {"|", "<", ">", ">>", "2>", "2>&1", "&&", "||", NULL};
  g_autofree char *unquoted = g_strconcat(" ", word, NULL);
  if (g_strv_contains(operators, word) && strstr(command, unquoted))
    return qs_fail(error, QS_ERROR_INPUT,
                   "no shell runs the command; for %s, write sh -c '...' or a script", word);
  const char *open = strchr(word, '{');
  const char *close = open ? strchr(open, '}') : NULL;
  if (!close || close - open < 2 || open != qs_word_path(word) || !g_ascii_isalpha(open[1]))
    return TRUE;
  g_autofree char *name = g_strndup(open, (gsize)(close - open) + 1);
  return qs_placeholder_check(name, error);
}

static void look_for(const Reading *reading, const char *name) {
  const char *folder = reading->loader->spec->folder;
  g_autofree char *filled = qs_placeholders_fill(&(QsPlaceholders){.of[QS_FOR_DIR] = folder}, name);
  g_autofree char *resolved = qs_resolve_word(folder, filled, TRUE);
  g_autofree char *found = g_find_program_in_path(resolved);
  if (!found && !reading->program->missing)
    reading->program->missing = g_strdup(name);
}

static gboolean may_go_on(const Reading *reading, GError **error) {
  return !reading->program->missing || reading->is_optional ||
         qs_fail(error, QS_ERROR_INPUT,
                 "%s was not found, or is not executable; with optional=yes the study goes on "
                 "without it",
                 qs_quote(reading->program->missing).text);
}

static gboolean read_optional(Reading *reading, const char *text, GError **error) {
  return qs_option_flag(NULL, text, &reading->is_optional, error);
}

static gboolean read_command(Reading *reading, const char *text, GError **error) {
  QsProgram *program = reading->program;
  program->command = g_strdup(text);
  if (!g_shell_parse_argv(text, NULL, &program->words, NULL))
    return qs_fail(error, QS_ERROR_INPUT, "it is empty or has an open quote");
  for (char **word = program->words; *word; word++)
    if (!check_word(text, *word, error) || !qs_word_find_formula(*word, &program->formula, error))
      return FALSE;
  look_for(reading, program->words[0]);
  return may_go_on(reading, error);
}

static gboolean read_needs(Reading *reading, G_GNUC_UNUSED const char *text, GError **error) {
  GStrv needs = qs_key_file_list(&reading->loader->file, reading->group, "needs", error);
  if (!needs)
    return FALSE;
  g_strfreev(reading->program->needs);
  reading->program->needs = needs;
  for (char **name = needs; *name; name++) {
    if (strpbrk(*name, ", ") && !strchr(*name, '/'))
      return qs_fail(error, QS_ERROR_INPUT, "a list is separated by semicolons");
    look_for(reading, *name);
  }
  return may_go_on(reading, error);
}

static gboolean read_answer(Reading *reading, const char *text, GError **error) {
  const QsStudyTask *task = reading->loader->spec->task;
  if (!qs_yield_is_claimed(task->yield))
    return qs_fail(error, QS_ERROR_INPUT, "the task %s has no answer to read by a pattern",
                   task->choice.name);
  g_autoptr(GError) failure = NULL;
  reading->program->answer = g_regex_new(text, G_REGEX_RAW, 0, &failure);
  if (failure)
    return qs_fail(error, QS_ERROR_INPUT, "%s", failure->message);
  return g_regex_get_capture_count(reading->program->answer) > 0 ||
         qs_fail(error, QS_ERROR_INPUT, "put the answer in parentheses, as in Models: ([0-9]+)");
}

/* In the order they are read. Each gets its text as typed, with no escapes undone. */
static const struct {
  QsChoice choice;
  gboolean (*read)(Reading *reading, const char *text, GError **error);
} keys[] = {
    {.choice = {.name = "optional"}, .read = read_optional},
    {.choice = {.name = "command"}, .read = read_command},
    {.choice = {.name = "needs"}, .read = read_needs},
    {.choice = {.name = "answer"}, .read = read_answer},
};
QS_DEFINE_CHOICES(qs_program_keys, keys)

QsProgram *qs_loader_read_program(const QsLoader *loader, const char *group, GError **error) {
  g_autoptr(QsProgram) program = g_new0(QsProgram, 1);
  program->needs = g_new0(char *, 1);
  Reading reading = {.loader = loader, .group = group, .program = program};
  for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
    const char *key = keys[i].choice.name;
    g_autofree char *text = g_key_file_get_value(loader->file.keys, group, key, NULL);
    if (text && !keys[i].read(&reading, text, error)) {
      g_prefix_error(error, "%s: ", key);
      qs_key_file_locate(&loader->file, group, key, error);
      return NULL;
    }
  }
  if (program->words)
    return g_steal_pointer(&program);
  qs_fail(error, QS_ERROR_INPUT, "[%s] needs the key command", group);
  qs_key_file_locate(&loader->file, group, "", error);
  return NULL;
}
