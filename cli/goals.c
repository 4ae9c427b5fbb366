#include "cli/goals.h"

gboolean cli_check_goal_options(const Invocation *call, GError **error) {
  const QsGoal *goal = call->options->goal;
  for (guint i = 0; i < call->given->len; i++) {
    const QsOption *option = call->given->pdata[i];
    g_autofree char *reason = qs_option_why_idle(option, goal);
    if (reason)
      return qs_fail(error, QS_ERROR_INPUT, "--%s does not go with --goal %s: %s",
                     option->choice.name, goal->choice.name, reason);
  }
  return TRUE;
}
