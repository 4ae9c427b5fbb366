/* A scratch folder goes with all that it holds, however its owner ends. */
#include "base/process.h"

#include <glib/gstdio.h>
#include <unistd.h>

static const char *program;

static gboolean exists(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS);
}

static QsProcessResult run(const char *const *argv, QsCapture *capture, guint64 output_limit) {
  g_assert_true(qs_capture_init(capture, "", NULL));
  const QsProcessSpec spec = {
      .argv = argv, .capture = capture, .memory_limit = G_MAXUINT64, .output_limit = output_limit};
  QsProcessResult result;
  g_assert_true(qs_process_run(&spec, &result, NULL));
  return result;
}

static void fill(const char *folder, const char *link_target) {
  const char *script = "cd \"$1\" && mkdir -p a/b && touch a/b/c .d && ln -s \"$2\" link && "
                       "ln -s nowhere broken && chmod 0 a/b";
  g_auto(QsCapture) capture = {0};
  const char *const argv[] = {"sh", "-c", script, "sh", folder, link_target, NULL};
  g_assert_cmpint(run(argv, &capture, G_MAXUINT64).code, ==, 0);
}

static void test_freeing_removes_all_and_follows_no_link(void) {
  g_autoptr(QsScratchFolder) other = qs_scratch_folder_new(NULL);
  g_autofree char *kept = g_build_filename(qs_scratch_folder_path(other), "kept", NULL);
  g_assert_true(g_file_set_contents(kept, "", 0, NULL));
  QsScratchFolder *folder = qs_scratch_folder_new(NULL);
  g_autofree char *path = g_strdup(qs_scratch_folder_path(folder));
  fill(path, qs_scratch_folder_path(other));
  qs_scratch_folder_free(folder);
  g_assert_false(exists(path));
  g_assert_true(exists(kept));
}

/* This program as a child: prints the path of a full folder, then dies or waits to be killed. */
static int own_folder(const char *ending) {
  g_autoptr(QsScratchFolder) folder = qs_scratch_folder_new(NULL);
  fill(qs_scratch_folder_path(folder), "nowhere");
  g_print("%s\n", qs_scratch_folder_path(folder));
  return g_str_equal(ending, "die") ? raise(SIGKILL) : pause();
}

static void check_owner_leaves_nothing(const char *ending, guint64 output_limit, QsProcessEnd end) {
  g_auto(QsCapture) capture = {0};
  const char *const argv[] = {program, "--own-folder", ending, NULL};
  g_assert_cmpint(run(argv, &capture, output_limit).end, ==, end);
  g_autofree char *path = qs_scratch_last_line(capture.output);
  g_assert_nonnull(strstr(path, "/queensat-"));
  for (int tries = 0; tries < 6000 && exists(path); tries++)
    g_usleep(G_USEC_PER_SEC / 100);
  g_assert_false(exists(path));
}

static void test_owner_is_killed(void) {
  check_owner_leaves_nothing("die", G_MAXUINT64, QS_PROCESS_SIGNALLED);
}

static void test_owner_is_killed_with_its_descendants(void) {
  check_owner_leaves_nothing("wait", 0, QS_PROCESS_FLOODED);
}

/* Such as the one through which another thread is starting a program. */
static void test_watchdog_holds_no_pipe_open(void) {
  int ends[2];
  g_assert_cmpint(pipe(ends), ==, 0);
  g_autoptr(QsWatchdog) watchdog = qs_watchdog_new(NULL, NULL);
  g_assert_nonnull(watchdog);
  close(ends[1]);
  GPollFD hang_up = {.fd = ends[0], .events = G_IO_IN};
  g_assert_cmpint(g_poll(&hang_up, 1, 0), ==, 1);
  close(ends[0]);
}

int main(int argc, char **argv) {
  program = argv[0];
  if (argc == 3 && g_str_equal(argv[1], "--own-folder"))
    return own_folder(argv[2]);
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/scratch/free", test_freeing_removes_all_and_follows_no_link);
  g_test_add_func("/scratch/killed", test_owner_is_killed);
  g_test_add_func("/scratch/limit", test_owner_is_killed_with_its_descendants);
  g_test_add_func("/scratch/pipes", test_watchdog_holds_no_pipe_open);
  return g_test_run();
}
