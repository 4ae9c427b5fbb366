/* The manual page and bash completion, written from the tables of commands and options. */
#include "config.h"

#include "cli/help.h"

/* One line of text, after a line that holds `request`, if any. */
static void put_line(GString *page, const char *request, const char *text) {
  g_autoptr(GString) escaped = g_string_new(text);
  g_string_replace(escaped, "\\", "\\e", 0);
  g_string_replace(escaped, "-", "\\-", 0);
  g_string_replace(escaped, "'", "\\(aq", 0);
  g_string_append_printf(page, "%s\\&%s\n", request, escaped->str);
}

static void put_command(GString *page, const Command *command) {
  g_autofree char *usage = g_strconcat(command->choice.name, " ", command->choice.parameter, NULL);
  put_line(page, ".SS\n", usage);
  put_line(page, "", command->details);
  put_line(page, ".IP\n.nf\n", command->example);
  g_autoptr(GString) names = g_string_new("Options:");
  for (size_t i = 0; cli_command_option(command, i); i++)
    g_string_append_printf(names, " --%s", cli_command_option(command, i)->choice.name);
  put_line(page, ".fi\n.PP\n", names->str);
}

static void put_option(GString *page, const QsOption *option) {
  g_autofree char *usage =
      g_strconcat("--", option->choice.name, " ", option->choice.parameter, NULL);
  g_autofree char *description = cli_option_description(option, option->initial);
  put_line(page, ".TP\n.B\n", g_strchomp(usage));
  put_line(page, "", description);
  if (!option->choices || g_str_has_prefix(option->choice.name, "amo-"))
    return;
  g_string_append(page, ".RS\n");
  for (size_t i = 0; option->choices(i); i++) {
    const QsChoice *choice = option->choices(i);
    g_autofree char *name = g_strconcat(choice->name, choice->parameter, NULL);
    put_line(page, ".TP 16\n.B\n", name);
    put_line(page, "", choice->summary);
  }
  g_string_append(page, ".RE\n");
}

void cli_write_manual(GString *page) {
  g_string_append(page,
                  ".TH QUEENSAT 1 \"\" \"queensat " PACKAGE_VERSION "\" \"User Commands\"\n"
                  ".nh\n.ad l\n.SH NAME\nqueensat \\- solve N\\-Queens through SAT, and compare "
                  "the encodings\n.SH SYNOPSIS\n.B queensat\n.I COMMAND\n"
                  ".RI [ OPTION \"]... [\" ARGUMENT ]...\n");
  put_line(page, ".SH DESCRIPTION\n",
           "PROBLEM is a board size, an instance file, or a CNF, KNF or OPB file. A FILE left out, "
           "or -, is standard input. Results go to standard output; progress, statistics and "
           "errors to standard error.");
  g_string_append(page, ".SH COMMANDS\n");
  for (size_t i = 0; cli_commands(i); i++)
    put_command(page, (const Command *)cli_commands(i));
  g_string_append(page, ".SH OPTIONS\n");
  const Command every_option = {.scope = SCOPE_EVERY_OPTION};
  for (size_t i = 0; cli_command_option(&every_option, i); i++)
    put_option(page, cli_command_option(&every_option, i));
  g_string_append(page,
                  ".SH EXIT STATUS\n.TP\n0\nDone, also when there is no solution.\n"
                  ".TP\n1\nA negative verdict.\n.TP\n2\nBad usage, bad input or an I/O error.\n"
                  ".TP\n3\nStopped by a limit; the result is partial.\n"
                  ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nDraw boards without colour.\n"
                  ".TP\n.B QUEENSAT\nSet to this program's path, for the scripts that it starts.\n"
                  ".SH FILES\n.TP\n.I " PKGDATADIR "/studies\nThe shipped studies.\n");
}

static void put_names(GString *script, QsChoices *choices) {
  for (size_t i = 0; choices(i); i++) {
    const QsChoice *choice = choices(i);
    g_string_append_printf(script, " %s%s", choice->name,
                           choice->parameter && *choice->parameter == ':' ? ":" : "");
  }
}

void cli_write_completion(GString *script) {
  g_string_append(script, "# Bash completion for queensat.\n_queensat() {\n"
                          "  local word=$2 before=$3 words='' command=${COMP_WORDS[1]}\n"
                          "  [[ $word == = ]] && word=''\n"
                          "  [[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
                          "  [[ $command == experiment ]] && command+=\" ${COMP_WORDS[2]}\"\n"
                          "  case $COMP_CWORD:$before:$command:$word in\n");
  g_autoptr(GString) first = g_string_new("experiment help");
  g_autoptr(GString) second = g_string_new(NULL);
  for (size_t i = 0; cli_commands(i); i++) {
    const Command *command = (const Command *)cli_commands(i);
    const char *space = strchr(command->choice.name, ' ');
    g_string_append_printf(space ? second : first, " %s", space ? space + 1 : command->choice.name);
    g_string_append_printf(script, "  *:*:'%s':-*) words='", command->choice.name);
    for (size_t j = 0; cli_command_option(command, j); j++)
      g_string_append_printf(script, " --%s", cli_command_option(command, j)->choice.name);
    g_string_append(script, "' ;;\n");
  }
  const Command every_option = {.scope = SCOPE_EVERY_OPTION};
  const QsOption *option;
  for (size_t i = 0; (option = cli_command_option(&every_option, i)); i++)
    if (option->choices) {
      /* encode has a --format of its own, which comes second. */
      g_string_append_printf(script, "  *:--%s:%s*) words='", option->choice.name,
                             option->choices == qs_formats ? "[!e]" : "");
      put_names(script, option->choices);
      g_string_append(script, "' ;;\n");
    }
  g_string_append_printf(
      script,
      "  1:*) words='%s --help --version' ;;\n  2:experiment:*) words='%s' ;;\n  esac\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
      "complete -o default -F _queensat queensat\n",
      first->str, second->str);
}
