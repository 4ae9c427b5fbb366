/* `amk-copy NAME n k [least]` prints a built-in at-most-k encoding, as a user's script would. */
#include "base/words.h"
#include "encode/amk.h"

#include <stdio.h>

static uint32_t number(const char *text) {
  return (uint32_t)g_ascii_strtoull(text, NULL, 10);
}

static void print_literals(const int *literals, size_t count) {
  for (size_t i = 0; i < count; i++)
    printf("%d ", literals[i]);
  puts("0");
}

int main(int argc, char **argv) {
  const QsAmk *amk = argc < 4 ? NULL : (const QsAmk *)qs_choice_lookup(qs_amk_encodings, argv[1]);
  if (!amk || (argc > 4 && !amk->count))
    return 2;
  const QsRequest request =
      qs_amk_request(number(argv[2]), number(argv[argc - 1]), number(argv[3]));
  g_autoptr(QsTemplate) template = qs_amk_template(amk, request, NULL, NULL);
  if (template->outputs->len > 0) {
    printf("c unary-outputs ");
    print_literals((const int *)(void *)template->outputs->data, template->outputs->len);
  }
  printf("p cnf %u %u\n", (guint) template->size.variables, (guint) template->size.clauses);
  for (size_t i = 0; i < template->size.clauses; i++) {
    size_t count;
    const int *clause = qs_clauses_get(&template->clauses, i, &count);
    print_literals(clause, count);
  }
  return 0;
}
