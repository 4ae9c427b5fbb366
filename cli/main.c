#include "config.h"

#include "cli/ending.h"
#include "cli/help.h"
#include "cli/memory.h"
#include "cli/signals.h"

#include <errno.h>
#include <unistd.h>

static gboolean is_any(const char *word, const char *first, const char *second) {
  return word && (g_str_equal(word, first) || g_str_equal(word, second));
}

/* Whether commands of two words start with this one. */
static gboolean names_group(const char *word) {
  g_autofree char *prefix = g_strconcat(word, " ", NULL);
  gboolean found = FALSE;
  for (size_t i = 0; cli_commands(i); i++)
    found |= g_str_has_prefix(cli_commands(i)->name, prefix);
  return found;
}

/* A group of commands has no help of its own. */
static gboolean asks_for_overview(char *const *words, gboolean wants_help) {
  if (!words[0])
    return wants_help || isatty(STDIN_FILENO);
  if (!names_group(words[0]))
    return FALSE;
  return words[1] ? is_any(words[1], "--help", "-h") : wants_help;
}

/* Finds the command at `*words`, which may be two words long, and moves past it. */
static const Command *find_command(char ***words, GError **error) {
  const char *first = **words;
  if (!first || first[0] == '-')
    return &cli_judge;
  if (g_ascii_isdigit(first[0])) {
    qs_fail(error, QS_ERROR_INPUT, "a command must come before %s: solve, count or judge",
            qs_quote(first).text);
    return NULL;
  }
  const gboolean has_two_words = (*words)[1] && names_group(first);
  g_autofree char *name = g_strjoin(" ", first, has_two_words ? (*words)[1] : NULL, NULL);
  *words += has_two_words ? 2 : 1;
  return (const Command *)qs_choice_find(cli_commands, "command", name, error);
}

static Status dispatch(Invocation *call, char **words, GError **error) {
  if (is_any(*words, "--version", "-V")) {
    cli_print(call, "queensat %s\n", PACKAGE_VERSION);
    return STATUS_DONE;
  }
  if (is_any(*words, "--man-page", "--bash-completion")) {
    (g_str_equal(*words, "--man-page") ? cli_write_manual
                                       : cli_write_completion)(call->out->pending);
    return STATUS_DONE;
  }
  const gboolean wants_help = is_any(*words, "--help", "-h") || g_strcmp0(*words, "help") == 0;
  words += wants_help;
  if (asks_for_overview(words, wants_help)) {
    cli_help_overview(call->out->pending);
    return STATUS_DONE;
  }
  const Command *command = find_command(&words, error);
  call->help = wants_help;
  if (!command || !cli_parse(call, command, words, error))
    return STATUS_ERROR;
  cli_ending_init(call);
  if (!call->help)
    return command->run(call, error);
  cli_help_command(call->out->pending, command);
  return STATUS_DONE;
}

/* A user's script can then call this very program, wherever it is and whatever PATH holds. */
static void name_self_for_scripts(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  if (program)
    g_setenv("QUEENSAT", program, TRUE);
}

int main(G_GNUC_UNUSED int argc, char **argv) {
  cli_memory_init();
  name_self_for_scripts();
  g_auto(Invocation) call;
  cli_invocation_init(&call);
  cli_signals_init(call.out);
  g_autoptr(GError) error = NULL;
  Status status = dispatch(&call, argv + 1, &error);

  /* Lost output matters more than whatever else went wrong. */
  if (!qs_output_flush(call.out, NULL)) {
    g_clear_error(&error);
    if (call.out->failure != EPIPE)
      qs_output_flush(call.out, &error);
  }
  cli_ending_finish(error);
  if (error)
    status = cli_is_partial(error) ? STATUS_PARTIAL : STATUS_ERROR;
  cli_signals_finish();
  return (int)status;
}
