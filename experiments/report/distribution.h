/* Student's t distribution, and the binomial one. */
#ifndef QS_EXPERIMENTS_REPORT_DISTRIBUTION_H
#define QS_EXPERIMENTS_REPORT_DISTRIBUTION_H

/* The chance of a value further from zero than `t`, on either side. */
double qs_student_tails(double t, unsigned degrees);

/* The positive t for which that chance is `tails`. */
double qs_student_critical(double tails, unsigned degrees);

/* Twice the chance of `heads` or more in so many tosses of a fair coin, and at most 1. */
double qs_binomial_tails(unsigned heads, unsigned tosses);

#endif
