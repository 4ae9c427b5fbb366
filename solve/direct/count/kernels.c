/* The table of kernels. */
#include "solve/direct/count/kernel.h"

static QsExpandFunc *find_best(void) {
  QsExpandFunc *best = qs_expand_avx512() ? qs_expand_avx512() : qs_expand_avx2();
  return best ? best : qs_expand_portable();
}

static const QsKernel kernels[] = {
    {.choice = {.name = "auto", .summary = "the quickest that this processor has"},
     .find = find_best},
    {.choice = {.name = "avx512", .summary = "sixteen states at a time"}, .find = qs_expand_avx512},
    {.choice = {.name = "avx2", .summary = "eight states at a time"}, .find = qs_expand_avx2},
    {.choice = {.name = "portable", .summary = "four states at a time, on any processor"},
     .find = qs_expand_portable},
};
QS_DEFINE_CHOICES(qs_kernels, kernels)
