/* perm-checker N [knights]: exits with 0 if standard input is one solution of size N, as columns
 * from 1, and otherwise says why not. With "knights", no two queens may be a knight's move apart
 * either. It shares no code with the product, and is for boards that are too large for awk. */
#include <stdio.h>
#include <stdlib.h>

enum {
  MOST_SIZE = 10000000
};

static char has_column[MOST_SIZE + 1], has_rising[2 * MOST_SIZE + 1], has_falling[2 * MOST_SIZE];

static _Noreturn void reject(long row, const char *why) {
  printf("row %ld: %s\n", row, why);
  exit(1);
}

static long read_column(long row, long n) {
  long column = 0;
  int c = getchar_unlocked();
  for (; c >= '0' && c <= '9' && column <= n; c = getchar_unlocked())
    column = column * 10 + c - '0';
  if (column < 1 || column > n || c != (row == n ? '\n' : ' '))
    reject(row, "bad number or separator");
  return column;
}

int main(int argc, char **argv) {
  const long n = argc > 1 ? strtol(argv[1], NULL, 10) : 0;
  const int has_knights = argc > 2;
  if (n < 1 || n > MOST_SIZE)
    reject(0, "usage: perm-checker N [knights]");
  long above = -2; /* too far off the board to attack */
  long two_above = -2;
  for (long row = 1; row <= n; row++) {
    const long column = read_column(row, n);
    if (has_column[column]++ || has_rising[row + column]++ || has_falling[n + row - column]++)
      reject(row, "two queens attack each other");
    if (has_knights && (labs(column - above) == 2 || labs(column - two_above) == 1))
      reject(row, "two queens are a knight's move apart");
    two_above = above;
    above = column;
  }
  if (getchar_unlocked() != EOF)
    reject(n, "more follows");
  return 0;
}
