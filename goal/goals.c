#include "goal/goals.h"

static const QsGoal *const goals[] = {
    &qs_goal_place, &qs_goal_dominate, &qs_goal_independent, &qs_goal_total, &qs_goal_armies,
};

const QsChoice *qs_goals(size_t index) {
  return index < G_N_ELEMENTS(goals) ? &goals[index]->choice : NULL;
}

char *qs_goals_taking(QsOptionGroup group) {
  GString *names = g_string_new(NULL);
  const char *separator = " or ";
  for (size_t i = G_N_ELEMENTS(goals); i-- > 0;) {
    if (!(goals[i]->options & group))
      continue;
    if (names->len > 0) {
      g_string_prepend(names, separator);
      separator = ", ";
    }
    g_string_prepend(names, goals[i]->choice.name);
  }
  return g_string_free(names, FALSE);
}
