#include "cli/command.h"
#include "cli/embedded.h"

#include <glib/gstdio.h>

typedef struct {
  const char *name;
  const unsigned char *text; /* @GOAL@ and @SIZE@ in it are filled in */
} StarterFile;

/* Each list starts with the spec, and ends in {0}. */
static const StarterFile for_placing[] = {
    {.name = "study.ini", .text = cli_text_study_ini},
    {.name = "mine.py", .text = cli_text_mine_py},
    {.name = "mine.c", .text = cli_text_mine_c},
    {.name = "mine_k.py", .text = cli_text_mine_k_py},
    {0},
};
static const StarterFile for_an_optimum[] = {
    {.name = "study.ini", .text = cli_text_goal_ini},
    {.name = "model.py", .text = cli_text_model_py},
    {.name = "symmetry.py", .text = cli_text_symmetry_py},
    {.name = "order.py", .text = cli_text_order_py},
    {.name = "mine_k.py", .text = cli_text_mine_k_py},
    {0},
};

/* A board whose optimum takes the whole formula a tenth of a second or a few. */
static const char *size_for(const QsGoal *goal) {
  if (goal->colours > 1)
    return "6";
  if (qs_goal_has(goal, QS_NO_QUEENS_ATTACK))
    return "10";
  return qs_goal_has(goal, QS_QUEENS_ARE_ATTACKED) ? "8" : "9";
}

static gboolean write_file(const char *folder, const StarterFile *file, const QsGoal *goal,
                           GError **error) {
  g_autofree char *path = g_build_filename(folder, file->name, NULL);
  g_autoptr(GString) text = g_string_new((const char *)file->text);
  g_string_replace(text, "@GOAL@", goal->choice.name, 0);
  g_string_replace(text, "@SIZE@", size_for(goal), 0);
  return g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT,
                                  g_str_has_prefix(text->str, "#!") ? 0777 : 0666, error);
}

static gboolean write_files(const char *folder, const StarterFile *files, const QsGoal *goal,
                            GError **error) {
  for (const StarterFile *file = files; file->name; file++) {
    g_autofree char *path = g_build_filename(folder, file->name, NULL);
    GStatBuf status;
    if (g_lstat(path, &status) == 0)
      return qs_fail(error, QS_ERROR_INPUT, "%s is there already; choose another folder", path);
  }
  if (g_mkdir_with_parents(folder, 0777) != 0)
    return qs_fail_errno(error, "create", folder);
  for (const StarterFile *file = files; file->name; file++)
    if (!write_file(folder, file, goal, error))
      return FALSE;
  return TRUE;
}

static Status run(Invocation *call, GError **error) {
  const char *folder = cli_argument(call, 0);
  const QsGoal *goal = call->options->goal;
  const StarterFile *files = goal->direction == QS_NO_OBJECTIVE ? for_placing : for_an_optimum;
  if (!write_files(folder, files, goal, error))
    return STATUS_ERROR;
  g_autofree char *spec = g_build_filename(folder, files[0].name, NULL);
  g_autofree char *results = g_build_filename(folder, "results", NULL);
  g_autofree char *next = qs_shell_join(
      (const char *const[]){"queensat", "experiment", "run", spec, "--out", results, NULL});
  cli_print(call, "wrote %s", files[0].name);
  for (const StarterFile *file = files + 1; file->name; file++)
    cli_print(call, "%s%s", file[1].name ? ", " : " and ", file->name);
  cli_print(call, "; next:\n  %s\n", next);
  return STATUS_DONE;
}

const Command cli_experiment_init = {
    .choice = {.name = "experiment init",
               .summary = "start a study of your own encoding or model",
               .parameter = "DIR"},
    .details =
        "Writes into DIR a commented spec, study.ini, with a small encoding in Python, mine.py, "
        "and the same in C, mine.c; mine_k.py is an at-most-k encoding. With --goal, the study "
        "is of a model, a symmetry predicate, a literal order and mine_k.py instead. They run as "
        "they are. No file is overwritten.",
    .example = "queensat experiment init my-study",
    .further_options = {"goal"},
    .least_arguments = 1,
    .most_arguments = 1,
    .run = run,
};
