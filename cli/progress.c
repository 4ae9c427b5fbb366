#include "cli/progress.h"

#include <stdio.h>
#include <unistd.h>

enum {
  BAR_WIDTH = 24,
  QUIET_START = G_USEC_PER_SEC / 2,
  REDRAW_INTERVAL = G_USEC_PER_SEC / 5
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

void cli_progress_update(guint64 done, guint64 total, gpointer data) {
  Progress *progress = data;
  const gint64 now = g_get_monotonic_time();
  /* Another engine may take over, with its own measure. */
  if (!progress->started || total != progress->total || done < progress->done_at_start)
    *progress =
        (Progress){.started = now, .drawn = progress->drawn, .done_at_start = done, .total = total};
  if (now - progress->started < QUIET_START || now - progress->drawn < REDRAW_INTERVAL ||
      done <= progress->done_at_start || !isatty(STDERR_FILENO))
    return;
  progress->drawn = now;
  const double share = (double)done / (double)total;
  const double seconds_each =
      (double)(now - progress->started) / G_USEC_PER_SEC / (double)(done - progress->done_at_start);
  g_autofree char *bar = g_strnfill((gsize)(share * BAR_WIDTH), '#');
  g_autofree char *left = cli_duration(seconds_each * (double)(total - done));
  (void)fprintf(stderr, "\r[%-*s] %5.1f%%, about %s left\033[K", BAR_WIDTH, bar, 100 * share, left);
}

void cli_progress_clear(Progress *progress) {
  if (progress->drawn)
    (void)fputs("\r\033[K", stderr);
  *progress = (Progress){0};
}
