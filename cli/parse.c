/* Words of the command line into an Invocation. GOptionContext is not used because it accepts
 * "--unique=no" as "--unique", cannot suggest a name, and takes "-1" for an option. */
#include "cli/command.h"

static const QsOption *find_option(const Command *command, const char *name, GError **error) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  const QsOption *option;
  for (size_t i = 0; (option = cli_command_option(command, i)); i++) {
    if (g_str_equal(option->choice.name, name))
      return option;
    g_ptr_array_add(names, (gpointer)option->choice.name);
  }
  g_ptr_array_add(names, NULL);
  const QsChoice *elsewhere = qs_choice_lookup(cli_options, name);
  elsewhere = elsewhere ? elsewhere : qs_choice_lookup(qs_search_options, name);
  const char *nearest = qs_nearest_name((const char *const *)names->pdata, name);
  if (elsewhere && g_str_equal(elsewhere->name, name))
    qs_fail(error, QS_ERROR_INPUT, "%s does not take --%s; see 'queensat %s --help'",
            command->choice.name, name, command->choice.name);
  else if (nearest)
    qs_fail(error, QS_ERROR_INPUT, "unknown option %s; did you mean --%s?", qs_quote(name).text,
            nearest);
  else
    qs_fail(error, QS_ERROR_INPUT, "unknown option %s; see 'queensat %s --help'",
            qs_quote(name).text, command->choice.name);
  return NULL;
}

static gboolean is_option(const char *word) {
  return word[0] == '-' && word[1] && !g_ascii_isdigit(word[1]);
}

/* Reads the option at `**words`, and moves past its value if that is the next word. */
static gboolean parse_option(Invocation *call, const Command *command, char ***words,
                             GError **error) {
  const char *word = g_str_equal(**words, "-h") ? "help" : **words + strspn(**words, "-");
  const char *value = strchr(word, '=');
  g_autofree char *name = g_strndup(word, value ? (gsize)(value++ - word) : strlen(word));
  const QsOption *option = find_option(command, name, error);
  if (!option)
    return FALSE;
  if (!value)
    value = option->choice.parameter ? *++*words : "yes";
  if (!value)
    return qs_fail(error, QS_ERROR_INPUT, "--%s needs a value: %s", name, option->choice.parameter);

  g_ptr_array_add(call->given, (gpointer)option);
  /* Both tables have a --format. */
  const gboolean is_ours = qs_choice_lookup(cli_options, name) == &option->choice;
  if (is_ours ? qs_option_set(option, call, value, error)
              : qs_options_set(call->options, name, value, error))
    return TRUE;
  g_prefix_error(error, "--%s: ", name);
  return FALSE;
}

gboolean cli_parse(Invocation *call, const Command *command, char **words, GError **error) {
  for (size_t i = 0; i < G_N_ELEMENTS(command->defaults) && command->defaults[i].option; i++)
    qs_options_set(call->options, command->defaults[i].option, command->defaults[i].value, NULL);
  gboolean options_ended = FALSE;
  for (; *words && !call->help; words++) {
    if (options_ended || !is_option(*words))
      g_ptr_array_add(call->arguments, *words);
    else if (g_str_equal(*words, "--"))
      options_ended = TRUE;
    else if (!parse_option(call, command, &words, error))
      return FALSE;
  }
  const guint count = call->arguments->len;
  if (call->help || (count >= command->least_arguments && count <= command->most_arguments))
    return TRUE;
  return qs_fail(error, QS_ERROR_INPUT, "too %s arguments; usage: queensat %s %s",
                 count < command->least_arguments ? "few" : "many", command->choice.name,
                 command->choice.parameter);
}
