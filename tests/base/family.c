/* A run's time and memory take in the processes that it never waited for. */
#include "base/process.h"

#include <time.h>
#include <unistd.h>

enum {
  BYTES = 32 << 20
};

static const char *program;

/* This program as a worker: uses 0.1 s and the memory, says so, and waits to be killed. */
static int work(void) {
  g_autofree char *memory = g_strnfill(BYTES, 'x');
  while (clock() < CLOCKS_PER_SEC / 10)
    continue;
  g_print("%c\n", memory[getpid() % BYTES]);
  return pause();
}

/* The run ends by itself, or when it prints. */
static void test_wrapper(gconstpointer script) {
  g_auto(QsCapture) capture = {0};
  g_assert_true(qs_capture_init(&capture, "", NULL));
  const char *const argv[] = {"sh", "-c", script, program, NULL};
  const QsProcessSpec spec = {.argv = argv, .capture = &capture, .memory_limit = G_MAXUINT64};
  QsProcessResult result;
  g_assert_true(qs_process_run(&spec, &result, NULL));
  g_assert_cmpfloat(result.cpu_seconds, >, 0.07);
  g_assert_cmpuint(result.peak_bytes, >=, BYTES);
}

int main(int argc, char **argv) {
  program = argv[0];
  if (argc == 2 && g_str_equal(argv[1], "--work"))
    return work();
  g_test_init(&argc, &argv, NULL);
  g_test_add_data_func("/family/child", "\"$0\" --work; true", test_wrapper);
  g_test_add_data_func("/family/own-session", "setsid \"$0\" --work; true", test_wrapper);
  g_test_add_data_func("/family/orphan", "(\"$0\" --work &); sleep 300", test_wrapper);
  g_test_add_data_func("/family/left-behind", "(\"$0\" --work &) | read -r line", test_wrapper);
  return g_test_run();
}
