#include "cli/progress.h"

#include "cli/notes.h"

#include <signal.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
  BAR_WIDTH = 24,
  QUIET_START = G_USEC_PER_SEC / 2,
  REDRAW_INTERVAL = G_USEC_PER_SEC / 5,
  FIRST_LINE = 10 * G_USEC_PER_SEC,      /* each later one waits as long as the search has run, */
  LONGEST_SILENCE = 600 * G_USEC_PER_SEC /* but no longer than this */
};

char *cli_duration(double seconds) {
  const guint64 whole = (guint64)MIN(seconds + 0.5, 1e18);
  if (whole < 60)
    return g_strdup_printf("%.*f s", seconds < 10 ? 1 : 0, seconds);
  if (whole < 3600)
    return g_strdup_printf("%u min %u s", (guint)(whole / 60), (guint)(whole % 60));
  if (whole < 3 * 86400)
    return g_strdup_printf("%u h %u min", (guint)(whole / 3600), (guint)(whole / 60 % 60));
  return g_strdup_printf("%.0f days", seconds / 86400);
}

/* Such as "trying 59 queens: 12.0%, about 3 min 20 s left". */
static GString *describe(const Progress *progress, gint64 now, gboolean has_bar) {
  GString *text = g_string_new(NULL);
  const double seconds = (double)(now - progress->stage_began) / G_USEC_PER_SEC;
  const double share = (double)progress->done / (double)MAX(progress->total, 1);
  const gboolean has_moved = progress->done > progress->done_at_start;
  g_autofree char *bar = g_strnfill((gsize)(share * BAR_WIDTH), '#');
  g_autofree char *time =
      cli_duration(has_moved ? seconds * (double)(progress->total - progress->done) /
                                   (double)(progress->done - progress->done_at_start)
                             : seconds);
  if (has_bar && has_moved)
    g_string_printf(text, "[%-*s] ", BAR_WIDTH, bar);
  if (has_moved)
    g_string_append_printf(text, "%.1f%%, about %s left", 100 * share, time);
  else
    g_string_append_printf(text, "%s so far", time);
  if (progress->stage)
    g_string_append_printf(text, ": %s", progress->stage);
  return text;
}

static void draw(Progress *progress, gint64 now) {
  struct winsize window = {0};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  g_autoptr(GString) text =
      describe(progress, now, window.ws_col == 0 || window.ws_col > 100 || !progress->stage);
  (void)fprintf(stderr, "\r%.*s\033[K", window.ws_col > 0 ? window.ws_col - 1 : G_MAXINT,
                text->str);
  progress->is_drawn = TRUE;
}

static gpointer show(gpointer data) {
  Progress *progress = data;
  const gboolean is_terminal = isatty(STDERR_FILENO);
  pthread_mutex_lock(&progress->lock);
  for (gint64 due = progress->began + (is_terminal ? QUIET_START : FIRST_LINE);
       !progress->is_ending;) {
    const gint64 wake = g_get_real_time() + due - g_get_monotonic_time();
    pthread_cond_timedwait(&progress->ending, &progress->lock,
                           &(struct timespec){wake / G_USEC_PER_SEC, wake % G_USEC_PER_SEC * 1000});
    const gint64 now = g_get_monotonic_time();
    if (now < due || progress->is_ending)
      continue;
    due = now + (is_terminal ? REDRAW_INTERVAL : MIN(now - progress->began, LONGEST_SILENCE));
    g_autoptr(GString) line = is_terminal ? NULL : describe(progress, now, FALSE);
    if (line)
      cli_note("%s", line->str);
    else
      draw(progress, now);
  }
  pthread_mutex_unlock(&progress->lock);
  return NULL;
}

/* It takes no signal. A study must see each SIGCONT, to know that its times span a pause. */
static GThread *start_showing(Progress *progress) {
  sigset_t all;
  sigset_t former;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &former);
  GThread *thread = g_thread_try_new("progress", show, progress, NULL);
  pthread_sigmask(SIG_SETMASK, &former, NULL);
  return thread;
}

void cli_progress_update(guint64 done, guint64 total, gpointer data) {
  Progress *progress = data;
  if (progress->is_off)
    return;
  pthread_mutex_lock(&progress->lock);
  const gboolean is_new_stage = total != progress->total || !progress->began;
  if (is_new_stage || done < progress->done ||
      (progress->done_at_start == G_MAXUINT64 && done > 0)) {
    progress->stage_began = g_get_monotonic_time();
    /* A checkpoint makes the first step a leap, which says nothing of the pace. */
    progress->done_at_start = done > 0 ? done : G_MAXUINT64;
  }
  progress->done = done;
  progress->total = total;
  if (progress->search && (is_new_stage || g_get_monotonic_time() > progress->next_look)) {
    g_free(progress->stage);
    progress->stage = qs_search_stage(progress->search);
    progress->next_look = g_get_monotonic_time() + REDRAW_INTERVAL;
  }
  if (!progress->began) {
    progress->began = progress->stage_began;
    progress->thread = start_showing(progress);
  }
  pthread_mutex_unlock(&progress->lock);
}

void cli_progress_clear(Progress *progress) {
  pthread_mutex_lock(&progress->lock);
  progress->is_ending = TRUE;
  pthread_cond_signal(&progress->ending);
  pthread_mutex_unlock(&progress->lock);
  g_clear_pointer(&progress->thread, g_thread_join);
  if (progress->is_drawn)
    (void)fputs("\r\033[K", stderr);
  g_clear_pointer(&progress->stage, g_free);
  progress->is_ending = progress->is_drawn = FALSE;
  progress->began = 0;
}
