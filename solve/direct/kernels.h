/* The sets of vector instructions, one of which is chosen at run time. */
#ifndef QS_SOLVE_DIRECT_KERNELS_H
#define QS_SOLVE_DIRECT_KERNELS_H

#include "base/choice.h"
#include "solve/direct/armies/sieve.h"
#include "solve/direct/count/kernel.h"

/* Each function returns NULL if this processor lacks the instructions. */
typedef struct {
  QsChoice choice;
  QsExpandFunc *(*find_counter)(void);
  QsSieveFunc *(*find_sieve)(void);
} QsKernel;

QsChoices qs_kernels;

/* Says that this processor lacks them. */
gboolean qs_kernel_refuse(const QsKernel *kernel, GError **error);

#endif
