#include "experiments/run/commands.h"

#include "experiments/spec/paths.h"
#include "goal/file.h"
#include "library/options.h"

static gboolean takes(const QsRun *run, QsPlaceholder placeholder) {
  return run->section->program && qs_program_takes(run->section->program, placeholder);
}

gboolean qs_run_makes_files(const QsRun *run) {
  return run->problem->recipe || takes(run, QS_FOR_FORMULA) || takes(run, QS_FOR_SOLUTION);
}

static void add_argument(GStrvBuilder *argv, const char *option, const char *value) {
  g_autofree char *word = g_strconcat("--", option, "=", value, NULL);
  g_strv_builder_add(argv, word);
}

static void add_words(GStrvBuilder *argv, const char *const *words) {
  for (; *words; words++)
    g_strv_builder_add(argv, *words);
}

static GStrv generate_command(const QsRun *run, const char *queensat) {
  g_autoptr(GStrvBuilder) argv = g_strv_builder_new();
  add_words(argv, (const char *[]){queensat, "generate", NULL});
  add_words(argv, (const char *const *)run->problem->recipe);
  const char *variant = qs_result_option(run->result, "variant");
  if (variant)
    add_argument(argv, "variant", variant);
  return g_strv_builder_end(argv);
}

/* What a run's commands have in common. */
typedef struct {
  const QsSpec *spec;
  const QsRun *run;
  const char *queensat, *problem;
  const QsScripts *scripts;
} Setting;

static char *value_for_child(const Setting *setting, const char *option, const char *value,
                             gboolean only_replays) {
  g_autofree char *resolved = qs_resolve_value(setting->spec->folder, value);
  const char *store = setting->scripts ? qs_scripts_store(setting->scripts, option, value) : NULL;
  return store ? qs_user_with_store(resolved, store, only_replays) : g_steal_pointer(&resolved);
}

/* What answer.c or the run's program reads; NULL for the command's default. */
static const char *format_of(const QsRun *run, const QsStudyTask *task) {
  if (run->section->program) {
    const QsFormulaFormat *format = run->section->program->formula->format;
    return format == &qs_format_cnf ? NULL : format->choice.name;
  }
  if (task->yield != QS_YIELDS_BOARD)
    return NULL;
  if (run->problem->outline)
    return qs_problem_system(run->problem->outline)->board.rows ? "judge" : NULL;
  return qs_result_is_placing(run->result) ? "perm" : "grid";
}

static GStrv task_command(const Setting *setting, const QsStudyTask *task, gboolean only_replays) {
  const QsResult *result = setting->run->result;
  const char *seed = result->fields[QS_FIELD_SEED];
  g_autoptr(GStrvBuilder) argv = g_strv_builder_new();
  add_words(argv, (const char *[]){setting->queensat, task->command, setting->problem, NULL});
  add_words(argv, task->flags);
  const char *format = format_of(setting->run, task);
  if (format)
    add_argument(argv, "format", format);
  for (guint i = 0; i < result->options->len; i += 2) {
    const char *option = result->options->pdata[i];
    if (!qs_run_takes_option(setting->run, option))
      continue;
    g_autofree char *value =
        value_for_child(setting, option, result->options->pdata[i + 1], only_replays);
    add_argument(argv, option, value);
  }
  if (*seed)
    add_argument(argv, "shuffle", seed);
  if (*seed && (task->scope & QS_SCOPE_SEED) && !qs_result_option(result, "seed"))
    add_argument(argv, "seed", seed);
  if (task->yield != QS_YIELDS_NOTHING)
    add_argument(argv, "time-limit", result->fields[QS_FIELD_TIME_LIMIT]);
  add_argument(argv, "memory-limit", result->fields[QS_FIELD_MEMORY_LIMIT]);
  g_strv_builder_add(argv, "--stats");
  return g_strv_builder_end(argv);
}

static GStrv program_command(const QsSpec *spec, const QsRun *run, const QsCommands *commands) {
  const char *const *fields = run->result->fields;
  const char *goal = qs_result_option(run->result, "goal");
  const QsPlaceholders values = {
      {[QS_FOR_N] = fields[QS_FIELD_N],
       [QS_FOR_PROBLEM] = commands->problem,
       [QS_FOR_SEED] = *fields[QS_FIELD_SEED] ? fields[QS_FIELD_SEED] : "0",
       [QS_FOR_FORMULA] = commands->formula,
       [QS_FOR_SOLUTION] = commands->solution,
       [QS_FOR_DIR] = spec->folder,
       [QS_FOR_GOAL] = goal ? goal : qs_options_default("goal"),
       [QS_FOR_QUEENS] = qs_result_option(run->result, "queens")}};
  char **words = run->section->program->words;
  GStrv argv = g_new0(char *, g_strv_length(words) + 1);
  for (guint i = 0; words[i]; i++) {
    g_autofree char *word = qs_placeholders_fill(&values, words[i]);
    const gboolean is_placed = qs_word_takes(words[i], QS_FOR_FORMULA) ||
                               qs_word_takes(words[i], QS_FOR_PROBLEM) ||
                               qs_word_takes(words[i], QS_FOR_SOLUTION);
    argv[i] = qs_resolve_word(is_placed ? NULL : spec->folder, word, i == 0);
  }
  return argv;
}

static char *file_in(const char *folder, const char *name, const char *suffix) {
  return g_strconcat(folder ? folder : "", folder ? "/" : "", name, suffix, NULL);
}

void qs_commands_init(QsCommands *commands, const QsSpec *spec, const QsRun *run,
                      const char *queensat, const QsScripts *scripts, const char *folder) {
  const QsStudyProblem *problem = run->problem;
  *commands = (QsCommands){
      .problem =
          problem->recipe ? file_in(folder, problem->name, ".param") : g_strdup(problem->argument),
      .generate = problem->recipe ? generate_command(run, queensat) : NULL,
  };
  const Setting setting = {.spec = spec,
                           .run = run,
                           .queensat = queensat,
                           .problem = commands->problem,
                           .scripts = scripts};
  const QsProgram *program = run->section->program;
  const char *name = run->result->fields[QS_FIELD_RUN];
  if (takes(run, QS_FOR_SOLUTION))
    commands->solution = file_in(folder, name, ".sol");
  if (takes(run, QS_FOR_FORMULA)) {
    const QsStudyTask *encode = (const QsStudyTask *)qs_choice_lookup(qs_study_tasks, "encode");
    commands->formula = file_in(folder, name, program->formula->ending);
    commands->encode = task_command(&setting, encode, FALSE);
  }
  commands->timed =
      program ? program_command(spec, run, commands) : task_command(&setting, spec->task, TRUE);
  if (scripts && !program)
    commands->rehearsal = task_command(&setting, spec->task, FALSE);
  commands->input = program && spec->task->yield == QS_YIELDS_JUDGE_LINES
                        ? g_strdup_printf("%u\n", problem->size)
                        : g_strdup("");
}

void qs_commands_clear(QsCommands *commands) {
  g_free(commands->problem);
  g_free(commands->formula);
  g_free(commands->solution);
  g_strfreev(commands->generate);
  g_strfreev(commands->encode);
  g_strfreev(commands->rehearsal);
  g_strfreev(commands->timed);
  g_free(commands->input);
}

static void append_step(GString *text, char **argv, const char *output) {
  if (!argv)
    return;
  g_autofree char *command = qs_shell_join((const char *const *)argv);
  g_autofree char *file = output ? qs_shell_join((const char *const[]){output, NULL}) : NULL;
  g_string_append(text, command);
  if (file)
    g_string_append_printf(text, " >%s && ", file);
}

char *qs_commands_text(const QsCommands *commands) {
  GString *text = g_string_new(NULL);
  append_step(text, commands->generate, commands->problem);
  append_step(text, commands->encode, commands->formula);
  if (*commands->input)
    g_string_append_printf(text, "echo %s | ", commands->problem);
  append_step(text, commands->timed, NULL);
  return g_string_free(text, FALSE);
}
