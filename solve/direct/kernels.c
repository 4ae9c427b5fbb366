#include "solve/direct/kernels.h"

static QsExpandFunc *best_counter(void) {
  QsExpandFunc *best = qs_expand_avx512() ? qs_expand_avx512() : qs_expand_avx2();
  return best ? best : qs_expand_portable();
}

static QsSieveFunc *best_sieve(void) {
  QsSieveFunc *best = qs_sieve_avx512() ? qs_sieve_avx512() : qs_sieve_avx2();
  return best ? best : qs_sieve_portable();
}

static const QsKernel kernels[] = {
    {.choice = {.name = "auto", .summary = "the quickest that this processor has"},
     .find_counter = best_counter,
     .find_sieve = best_sieve},
    {.choice = {.name = "avx512", .summary = "vectors of 512 bits"},
     .find_counter = qs_expand_avx512,
     .find_sieve = qs_sieve_avx512},
    {.choice = {.name = "avx2", .summary = "vectors of 256 bits"},
     .find_counter = qs_expand_avx2,
     .find_sieve = qs_sieve_avx2},
    {.choice = {.name = "portable", .summary = "vectors of 128 bits, on any processor"},
     .find_counter = qs_expand_portable,
     .find_sieve = qs_sieve_portable},
};
QS_DEFINE_CHOICES(qs_kernels, kernels)

gboolean qs_kernel_refuse(const QsKernel *kernel, GError **error) {
  return qs_fail(error, QS_ERROR_INPUT, "this processor cannot run --kernel %s",
                 kernel->choice.name);
}
