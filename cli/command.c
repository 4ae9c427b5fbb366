#include "cli/command.h"

#include "board/read/scanner.h"
#include "experiments/report/metric.h"

#include <stdio.h>
#include <unistd.h>

static const Command *const commands[] = {&cli_judge,
                                          &cli_solve,
                                          &cli_count,
                                          &cli_optimum,
                                          &cli_check,
                                          &cli_grade,
                                          &cli_submission,
                                          &cli_canon,
                                          &cli_encode,
                                          &cli_decode,
                                          &cli_encodings,
                                          &cli_generate,
                                          &cli_certify,
                                          &cli_verify,
                                          &cli_experiment_init,
                                          &cli_experiment_run,
                                          &cli_experiment_report,
                                          &cli_experiment_submit};

const QsChoice *cli_commands(size_t index) {
  return index < G_N_ELEMENTS(commands) ? &commands[index]->choice : NULL;
}

static gboolean add_condition(G_GNUC_UNUSED const QsOption *option, const char *text,
                              gpointer field, G_GNUC_UNUSED GError **error) {
  GStrv *conditions = field;
  const guint count = *conditions ? g_strv_length(*conditions) : 0;
  *conditions = g_renew(char *, *conditions, count + 2);
  (*conditions)[count] = g_strdup(text);
  (*conditions)[count + 1] = NULL;
  return TRUE;
}

#define FIELD(name) offsetof(Invocation, name)

static const QsOption options_table[] = {
    {.choice = {.name = "all", .summary = "print every board"},
     .scope = SCOPE_SOLVE,
     .parse = qs_option_flag,
     .offset = FIELD(all)},
    {.choice = {.name = "format", .summary = "how to print boards", .parameter = "NAME"},
     .scope = SCOPE_FORMAT,
     .parse = qs_option_choice,
     .offset = FIELD(format),
     .initial = "grid",
     .choices = qs_formats},
    {.choice = {.name = "order",
                .summary = "the order of the queens on a judge line",
                .parameter = "NAME"},
     .scope = SCOPE_ORDER,
     .traits = QS_ROW_OPTIONS,
     .parse = qs_option_choice,
     .offset = FIELD(order),
     .initial = "column",
     .choices = qs_orders},
    {.choice = {.name = "classes",
                .summary = "print the total, the classes, and how many have 8, 4 and 2 members"},
     .scope = QS_SCOPE_COUNT,
     .parse = qs_option_flag,
     .offset = FIELD(classes)},
    {.choice = {.name = "from",
                .summary = "the format of the input; recognised unless given",
                .parameter = "NAME"},
     .scope = SCOPE_CANON,
     .parse = qs_option_choice,
     .offset = FIELD(from),
     .choices = qs_input_formats},
    {.choice = {.name = "orbit",
                .summary = "print each image of a board, with its symmetry's name"},
     .scope = SCOPE_CANON,
     .parse = qs_option_flag,
     .offset = FIELD(orbit)},
    {.choice = {.name = "problem",
                .summary = "check boards against this instance, and use only its symmetries",
                .parameter = "PROBLEM"},
     .scope = SCOPE_CANON,
     .parse = qs_option_text,
     .offset = FIELD(problem_name)},
    {.choice = {.name = "size",
                .summary = "the board size of another program's formula",
                .parameter = "N"},
     .scope = SCOPE_DECODE,
     .parse = qs_option_number,
     .offset = FIELD(size),
     .least = 1,
     .most = QS_MAX_INSTANCE_SIZE},
    {.choice = {.name = "lenient",
                .summary = "accept any member of a class, its queens in any order"},
     .scope = SCOPE_CHECK,
     .parse = qs_option_flag,
     .offset = FIELD(lenient)},
    {.choice = {.name = "audit", .summary = "test each encoding's properties"},
     .scope = SCOPE_ENCODINGS,
     .parse = qs_option_flag,
     .offset = FIELD(audit)},
    {.choice = {.name = "at-most",
                .summary = "the bound of one at-most-k constraint, in place of a PROBLEM",
                .parameter = "K"},
     .scope = SCOPE_ENCODINGS,
     .parse = qs_option_number,
     .offset = FIELD(at_most),
     .least = 1,
     .most = QS_MAX_GOAL_SIZE * QS_MAX_GOAL_SIZE - 1},
    {.choice = {.name = "inputs",
                .summary = "the number of that constraint's inputs",
                .parameter = "N"},
     .scope = SCOPE_ENCODINGS,
     .parse = qs_option_number,
     .offset = FIELD(inputs),
     .least = 2,
     .most = QS_MAX_GOAL_SIZE * QS_MAX_GOAL_SIZE},
    {.choice = {.name = "grid", .summary = "draw the instance as a grid"},
     .scope = SCOPE_GENERATE,
     .parse = qs_option_flag,
     .offset = FIELD(grid)},
    {.choice = {.name = "sizes",
                .summary = "the cases, such as 4..20,100,1000",
                .parameter = "LIST"},
     .scope = SCOPE_GRADE,
     .parse = qs_option_text,
     .offset = FIELD(sizes)},
    {.choice = {.name = "out", .summary = "the folder to write to", .parameter = "DIR"},
     .scope = SCOPE_OUT,
     .parse = qs_option_text,
     .offset = FIELD(folder)},
    {.choice = {.name = "jobs",
                .summary = "runs at once; unless given, one for each core, or one in an array task",
                .parameter = "COUNT"},
     .scope = SCOPE_STUDY,
     .parse = qs_option_number,
     .offset = FIELD(jobs),
     .least = 1,
     .most = 256},
    {.choice = {.name = "shards",
                .summary = "tasks in the job array; 16 unless given",
                .parameter = "K"},
     .scope = SCOPE_SUBMIT,
     .parse = qs_option_number,
     .offset = FIELD(shards),
     .least = 1,
     .most = 1000000},
    {.choice = {.name = "dry-run", .summary = "show what would be done, and the worst-case time"},
     .scope = SCOPE_STUDY,
     .parse = qs_option_flag,
     .offset = FIELD(dry_run)},
    {.choice = {.name = "mix",
                .summary = "count results from other limits or another build as done"},
     .scope = SCOPE_STUDY,
     .parse = qs_option_flag,
     .offset = FIELD(mix)},
    {.choice = {.name = "rerun-changed",
                .summary = "redo the runs whose solver, script or program has changed"},
     .scope = SCOPE_STUDY,
     .parse = qs_option_flag,
     .offset = FIELD(rerun_changed)},
    {.choice = {.name = "where",
                .summary = "report only the runs with this value; may be repeated",
                .parameter = "KEY=VALUE"},
     .scope = SCOPE_REPORT,
     .parse = add_condition,
     .offset = FIELD(where)},
    {.choice = {.name = "by", .summary = "add a ranking for each value of KEY", .parameter = "KEY"},
     .scope = SCOPE_REPORT,
     .parse = qs_option_text,
     .offset = FIELD(by)},
    {.choice = {.name = "metric", .summary = "what to compare", .parameter = "NAME"},
     .scope = SCOPE_REPORT,
     .parse = qs_option_choice,
     .offset = FIELD(metric),
     .initial = "wall",
     .choices = qs_metrics},
    {.choice = {.name = "help", .summary = "show this help"},
     .scope = SCOPE_EVERY_COMMAND,
     .parse = qs_option_flag,
     .offset = FIELD(help)},
};
QS_DEFINE_CHOICES(cli_options, options_table)

static gboolean takes(const Command *command, const QsOption *option) {
  if (command->scope == SCOPE_EVERY_OPTION || option->scope == SCOPE_EVERY_COMMAND ||
      (option->scope & command->scope))
    return TRUE;
  /* Both tables have a --format. By name, a command asks for the one in ours. */
  const QsChoice *ours = qs_choice_lookup(cli_options, option->choice.name);
  return g_strv_contains(command->further_options, option->choice.name) &&
         (!ours || ours == &option->choice);
}

const QsOption *cli_command_option(const Command *command, size_t index) {
  QsChoices *const tables[] = {cli_options, qs_search_options};
  for (size_t table = 0; table < G_N_ELEMENTS(tables); table++)
    for (size_t i = 0; tables[table](i); i++) {
      const QsOption *option = (const QsOption *)tables[table](i);
      if (takes(command, option) && index-- == 0)
        return option;
    }
  return NULL;
}

const char *cli_command_default(const Command *command, const QsOption *option) {
  for (size_t i = 0; i < G_N_ELEMENTS(command->defaults); i++)
    if (g_strcmp0(command->defaults[i].option, option->choice.name) == 0)
      return command->defaults[i].value;
  return option->initial;
}

static void print_warning(const char *message, gpointer progress) {
  cli_progress_clear(progress);
  cli_note("%s", message);
}

void cli_invocation_init(Invocation *call) {
  *call = (Invocation){.options = qs_options_new(),
                       .arguments = g_ptr_array_new(),
                       .given = g_ptr_array_new(),
                       .progress = PROGRESS_INIT,
                       .out = qs_output_new(STDOUT_FILENO, "standard output")};
  qs_option_set_defaults(cli_options, call);
  qs_options_on_warning(call->options, print_warning, &call->progress);
}

void cli_invocation_clear(Invocation *call) {
  qs_options_free(call->options);
  g_ptr_array_unref(call->arguments);
  g_ptr_array_unref(call->given);
  qs_output_free(call->out);
  g_free(call->folder);
  g_free(call->sizes);
  g_free(call->by);
  g_strfreev(call->where);
  g_free(call->problem_name);
}

gboolean cli_was_given(const Invocation *call, const char *name) {
  for (guint i = 0; i < call->given->len; i++)
    if (g_str_equal(((const QsOption *)call->given->pdata[i])->choice.name, name))
      return TRUE;
  return FALSE;
}

gboolean cli_options_suit_goal(const Invocation *call, const QsGoal *goal, GError **error) {
  for (size_t i = 0; cli_options(i); i++)
    if (g_ptr_array_find(call->given, cli_options(i), NULL) &&
        !qs_option_suits_goal((const QsOption *)cli_options(i), goal, error))
      return FALSE;
  return qs_options_suit_goal(call->options, goal, error);
}

gboolean cli_needs_folder(const Invocation *call, GError **error) {
  return call->folder ||
         qs_fail(error, QS_ERROR_INPUT, "--out DIR is needed, to say where the results go");
}

const char *cli_argument(const Invocation *call, guint index) {
  return index < call->arguments->len ? call->arguments->pdata[index] : NULL;
}

void cli_print(const Invocation *call, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_string_append_vprintf(call->out->pending, format, arguments);
  va_end(arguments);
  qs_output_commit(call->out);
}

gboolean cli_is_partial(const GError *error) {
  return g_error_matches(error, QS_ERROR, QS_ERROR_TIME_LIMIT) ||
         g_error_matches(error, QS_ERROR, QS_ERROR_MEMORY) ||
         g_error_matches(error, QS_ERROR, QS_ERROR_CANCELLED);
}
