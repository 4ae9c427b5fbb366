/* Put t = sqrt(degrees) / tan(angle). The density of the angle is then proportional to
 * sin(angle)^(degrees - 1), and the two tails are the angles from 0 up to that of t. So all that is
 * needed is the area under a smooth curve over a short range, and since it is a sum of positive
 * terms, it stays accurate in the far tails that corrected tests ask about. */
#include "experiments/report/distribution.h"

#include <glib.h>
#include <math.h>

enum {
  STRIPS = 200,
  HALVINGS = 36
};
#define NEGLIGIBLE_LOG (-25.0)
#define MOST_T 1e30

/* The area under sin^power from 0 to `end`, by Simpson's rule. A high power is a narrow peak at
 * `end`, so the strips begin only where the curve has risen from next to nothing. */
static double area_up_to(double end, double power) {
  if (power == 0)
    return end;
  const double start = asin(sin(end) * exp(NEGLIGIBLE_LOG / power));
  const double width = (end - start) / STRIPS;
  double sum = 0;
  for (int i = 0; i <= STRIPS; i++) {
    const int inner_weight = i % 2 ? 4 : 2;
    sum += (i == 0 || i == STRIPS ? 1 : inner_weight) * pow(sin(start + i * width), power);
  }
  return sum * width / 3;
}

double qs_student_tails(double t, unsigned degrees) {
  const double angle = atan2(sqrt(degrees), fabs(t));
  const double whole = sqrt(G_PI) / 2 * exp(lgamma(degrees / 2.0) - lgamma((degrees + 1) / 2.0));
  return fmin(area_up_to(angle, degrees - 1) / whole, 1);
}

double qs_student_critical(double tails, unsigned degrees) {
  double low = 1 / MOST_T;
  double high = MOST_T;
  for (int i = 0; i < HALVINGS; i++) {
    const double middle = sqrt(low * high);
    if (qs_student_tails(middle, degrees) > tails)
      low = middle;
    else
      high = middle;
  }
  return high;
}

double qs_binomial_tails(unsigned heads, unsigned tosses) {
  if (2 * heads <= tosses)
    return 1;
  double term =
      exp(lgamma(tosses + 1) - lgamma(heads + 1) - lgamma(tosses - heads + 1) - tosses * G_LN2);
  double sum = 0;
  for (unsigned k = heads; k <= tosses; k++) {
    sum += term;
    term *= (tosses - k) / (k + 1.0);
  }
  return fmin(2 * sum, 1);
}
