/* What splitting by look-ahead learns from the candidates before it chooses. */
#ifndef QS_SOLVE_SPLIT_BRANCHING_H
#define QS_SOLVE_SPLIT_BRANCHING_H

#include "solve/split/candidates.h"

/* The open row or column whose candidates promise the smallest search. There must be one, and
 * nothing left to propagate. `loads` is scratch space, a zero for each of the candidates' sets. */
uint32_t qs_branching_choose(QsCandidates *candidates, uint32_t *loads);

/* Tries a queen on each candidate, and strikes those where the queens that she forces leave a line
 * empty. Returns false if that leaves no board. */
bool qs_branching_probe(QsCandidates *candidates);

#endif
