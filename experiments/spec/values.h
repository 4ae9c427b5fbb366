/* The values that a spec gives an option. */
#ifndef QS_EXPERIMENTS_SPEC_VALUES_H
#define QS_EXPERIMENTS_SPEC_VALUES_H

#include "base/option.h"
#include "experiments/spec/loader.h"

/* Whether a value stands for several, as a range and "all" do. */
gboolean qs_value_is_shorthand(const QsOption *option, const char *value);

/* An option's values in a section: expanded, checked, and in one spelling. */
GStrv qs_loader_read_values(const QsLoader *loader, const char *group, const QsOption *option,
                            GError **error);

/* Adds to an error if the values look like a list with commas. */
void qs_hint_at_separator(char **values, GError **error);

#endif
