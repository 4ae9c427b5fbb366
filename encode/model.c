#include "encode/model.h"

#include "encode/notes.h"

static void encode_direct(QsCnf *cnf, G_GNUC_UNUSED uint32_t row, const int *x, size_t n) {
  qs_cnf_add(cnf, x, n);
}

/* The order encoding (Tamura, Taga, Kitagawa and Banbara, 2009): a variable for "the queen stands
 * on square i or further right". It is on square i when that holds for i but not for i + 1. */
static void encode_order(QsCnf *cnf, uint32_t row, const int *x, size_t n) {
  int from_here = QS_TRUE;
  for (size_t i = 0; i < n; i++) {
    const int further = i + 1 < n ? qs_cnf_variables(cnf, 1) : QS_FALSE;
    QS_NAME(cnf, further, "the queen of row %u is past its open square %zu", row + 1, i + 1);
    QS_CLAUSE(cnf, -further, from_here);
    QS_CLAUSE(cnf, -x[i], from_here);
    QS_CLAUSE(cnf, -x[i], -further);
    QS_CLAUSE(cnf, -from_here, further, x[i]);
    from_here = further;
  }
}

/* The log encoding: the queen's index in binary. It is on square i exactly when the bits spell i,
 * and they may not spell an index past the row's end. */
static void encode_log(QsCnf *cnf, uint32_t row, const int *x, size_t n) {
  const unsigned width = qs_code_width(n);
  const int bits = qs_cnf_variables(cnf, width);
  for (unsigned bit = 0; bit < width; bit++)
    QS_NAME(cnf, bits + (int)bit, "bit %u of the queen's place in row %u", bit, row + 1);
  for (size_t i = 0; i < (size_t)1 << width; i++) {
    int clause[33] = {i < n ? x[i] : QS_FALSE};
    for (unsigned bit = 0; bit < width; bit++) {
      QS_CLAUSE(cnf, -clause[0], qs_code_literal(bits, bit, i));
      clause[bit + 1] = -qs_code_literal(bits, bit, i);
    }
    qs_cnf_add(cnf, clause, width + 1);
  }
}

static const QsModel models[] = {
    {.choice = {.name = "direct", .summary = "a variable for each square, and nothing else"},
     .encode_row = encode_direct,
     .needs_amo = TRUE},
    {.choice = {.name = "order", .summary = "each row's column in the order encoding, channelled"},
     .encode_row = encode_order},
    {.choice = {.name = "log", .summary = "each row's column in binary, channelled"},
     .encode_row = encode_log},
    {.choice = {.name = "exec",
                .summary = "your script: COMMAND N, or N K for a goal, prints the whole formula",
                .parameter = ":COMMAND"}},
};
QS_DEFINE_CHOICES(qs_models, models)
