#include "experiments/spec/spec.h"

void qs_study_problem_free(gpointer data) {
  QsStudyProblem *problem = data;
  g_free(problem->name);
  g_free(problem->argument);
  g_free(problem->identity);
  g_strfreev(problem->recipe);
  if (problem->outline)
    qs_problem_clear(problem->outline);
  g_free(problem->outline);
  g_free(problem);
}

char *qs_study_problem_n(const QsStudyProblem *problem) {
  return problem->size ? g_strdup_printf("%u", problem->size) : g_strdup("");
}

void qs_spec_free(QsSpec *spec) {
  g_free(spec->name);
  g_ptr_array_unref(spec->problems);
  g_array_unref(spec->seeds);
  g_ptr_array_unref(spec->sections);
  g_ptr_array_unref(spec->notes);
  g_free(spec->folder);
  g_free(spec);
}

guint64 qs_spec_rows(const QsSpec *spec) {
  guint64 count = 0;
  for (guint i = 0; i < spec->sections->len; i++)
    count += qs_section_rows(spec->sections->pdata[i]);
  return count;
}

guint64 qs_spec_runs(const QsSpec *spec) {
  return qs_spec_rows(spec) * spec->problems->len * MAX(spec->seeds->len, 1);
}
