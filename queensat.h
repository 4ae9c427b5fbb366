/* libqueensat: N-Queens through SAT.
 *
 * Rows and columns count from 0, and a board is an array with each row's column. The library has no
 * global state, never prints and never exits. Separate searches may run on separate threads, and
 * may share a problem and options as long as nobody changes those. A function that takes a GError
 * returns FALSE or NULL when it sets it.
 *
 * Build with `pkg-config --cflags --libs queensat`:
 *
 *     #include <queensat.h>
 *
 *     static gboolean print(const uint32_t *columns, uint32_t size, gpointer data) {
 *       for (uint32_t row = 0; row < size; row++)
 *         g_print("%u", columns[row]);
 *       g_print("\n");
 *       return TRUE;
 *     }
 *
 *     int main(void) {
 *       g_autoptr(GError) error = NULL;
 *       g_autoptr(QsOptions) options = qs_options_new();
 *       g_autoptr(QsProblem) problem = qs_problem_new(8, options, &error);
 *       g_autoptr(QsSearch) search = qs_search_new(problem, options);
 *       if (problem && qs_options_set(options, "amo", "commander:4", &error) &&
 *           qs_options_set(options, "unique", "yes", &error) &&
 *           qs_search_enumerate(search, print, NULL, &error))
 *         return 0;
 *       g_printerr("%s\n", error->message);
 *       return 1;
 *     }
 */
#ifndef QUEENSAT_H
#define QUEENSAT_H

#include <glib.h>
#include <stdint.h>

G_BEGIN_DECLS

#define QS_ERROR (qs_error_quark())
GQuark qs_error_quark(void);

typedef enum {
  QS_ERROR_INPUT,      /* a bad argument, option or file content */
  QS_ERROR_IO,         /* the system refused a read or a write */
  QS_ERROR_SOLVER,     /* a SAT solver could not start, or failed */
  QS_ERROR_WRONG,      /* an answer did not stand up to checking */
  QS_ERROR_TOO_LARGE,  /* refused before any work was done */
  QS_ERROR_MEMORY,     /* memory ran out part of the way */
  QS_ERROR_TIME_LIMIT, /* time ran out part of the way */
  QS_ERROR_CANCELLED,
} QsError;

/* Options. Names and values are the command line's, without the dashes; a flag takes "yes" or "no".
 * Enumeration gives every board unless "limit" is set. */

typedef struct QsOptions QsOptions;

QsOptions *qs_options_new(void);
void qs_options_free(QsOptions *options);

/* Options may be set in any order. One that the goal has no use for makes each later use of the
 * options fail with QS_ERROR_INPUT, unless it is at its default. A NULL `value` restores that. */
gboolean qs_options_set(QsOptions *options, const char *name, const char *value, GError **error);

/* Gets what the command line would note, such as that an option had no effect. It is called on the
 * thread that uses the options. Without one, warnings are dropped. */
typedef void QsWarningFunc(const char *message, gpointer data);
void qs_options_on_warning(QsOptions *options, QsWarningFunc *callback, gpointer data);

/* Problems. Each takes the "variant", "first-diagonals" and "count-from" that `options` has when it
 * is made. */

typedef struct QsProblem QsProblem;

QsProblem *qs_problem_new(uint32_t size, const QsOptions *options, GError **error);

/* An instance, or a CNF, KNF or OPB file. Such a file has the whole problem,
 * and takes no "goal". Its variables count from 0 here, as squares do. */
QsProblem *qs_problem_new_from_file(const char *path, const QsOptions *options, GError **error);
void qs_problem_free(QsProblem *problem);
uint32_t qs_problem_get_size(const QsProblem *problem);

/* A file's board may be a rectangle. If it has none, both are 0. */
void qs_problem_get_board(const QsProblem *problem, uint32_t *rows, uint32_t *columns);

/* Queens that attack each other are no error: the problem then has no solution. */
gboolean qs_problem_place(QsProblem *problem, uint32_t row, uint32_t column, GError **error);
gboolean qs_problem_block(QsProblem *problem, uint32_t row, uint32_t column, GError **error);

/* Replaces a solution by the smallest of its class under the problem's own symmetries. Fails, with
 * the reason, if the board is no solution. */
gboolean qs_problem_canonicalise(const QsProblem *problem, uint32_t *columns, GError **error);

/* Whether a position, in the form in which a search lists it, is a solution of the "goal", with so
 * many "queens" if that is set. A colour's squares may come in any order. If not, fails with the
 * reason, which counts rows and columns from 1. It does not ask whether the number is optimal. */
gboolean qs_problem_check(const QsProblem *problem, const QsOptions *options,
                          const uint32_t *squares, uint32_t count, GError **error);

/* Searches. The problem and the options must outlive the search. */

typedef struct QsSearch QsSearch;

/* Called on the caller's thread; `columns` lasts until it returns. FALSE ends the search, which is
 * no error. */
typedef gboolean QsBoardFunc(const uint32_t *columns, uint32_t size, gpointer data);

QsSearch *qs_search_new(const QsProblem *problem, const QsOptions *options);
void qs_search_free(QsSearch *search);
gboolean qs_search_enumerate(QsSearch *search, QsBoardFunc *callback, gpointer data,
                             GError **error);

/* On failure, `count` is what was found until then. */
gboolean qs_search_count(QsSearch *search, guint64 *count, GError **error);

/* With a "goal" other than "place", a solution is a list of squares, each as row * size + column.
 * They ascend; for armies the white queens come first, and then as many black ones. Such solutions
 * are counted by qs_search_count and listed by this, at the optimum unless "queens" is set.
 * A solution of a CNF, KNF or OPB file is the list of its true variables; with a board, of those
 * that are squares. */
typedef gboolean QsSquaresFunc(const uint32_t *squares, uint32_t count, gpointer data);
gboolean qs_search_enumerate_squares(QsSearch *search, QsSquaresFunc *callback, gpointer data,
                                     GError **error);

/* Finds the goal's optimum. On success `least` and `most` are both that number, or `least` is the
 * larger if there is no solution. After a limit or a cancellation they are the bounds reached. */
gboolean qs_search_optimum(QsSearch *search, uint32_t *least, uint32_t *most, GError **error);

/* The same for any problem, and so for a file's objective, which may be negative or large. */
gboolean qs_search_optimum_value(QsSearch *search, gint64 *least, gint64 *most, GError **error);

/* A figure of the search's last run, as text that the caller frees; NULL if there is none of that
 * name. The names are those of `--stats`, such as "boards-sat", "clauses" and "solve-seconds".
 * "decisions", "propagations", "conflicts" and "solver-version" need the option "stats". */
char *qs_search_statistic(const QsSearch *search, const char *name);

/* Hears how far a count, a search for an optimum or the work on a certificate has got. It is called
 * on any thread, but on one at a time. When `total` changes, a new stage has begun. */
typedef void QsProgressFunc(guint64 done, guint64 total, gpointer data);
void qs_search_on_progress(QsSearch *search, QsProgressFunc *callback, gpointer data);

/* For that callback: what the search is doing, such as "trying 59 queens; the optimum is 58 to
 * 100", as text that the caller frees; NULL if there is nothing to say. */
char *qs_search_stage(const QsSearch *search);

/* Makes the search fail with QS_ERROR_CANCELLED, now and from now on. Safe in any thread, and in a
 * signal handler. */
void qs_search_cancel(QsSearch *search);

/* Certificates. Of the options, only those that `queensat certify` or `verify` takes have a say. */

typedef struct {
  uint32_t queens; /* the optimum, if one was sought; G_MAXUINT32 if none, or if it does not fit */
  guint cubes;     /* the cases, each with its own proof */
  guint missing;   /* cubes that other shards have yet to prove */
  guint64 solutions; /* once none is missing */
} QsCertified;

/* Writes every solution into `folder`, with proofs that there is no other, and none better. The
 * folder must be new, empty, or left by the same call, which then goes on from there. An optimum of
 * any size is afterwards the statistic "optimum-at-least". With "claim" set to "optimum", it
 * writes just one solution. */
gboolean qs_search_certify(QsSearch *search, const char *folder, QsCertified *result,
                           GError **error);

/* Checks the certificate in `folder`, and returns what it proves, as text that the caller frees.
 * Fails with QS_ERROR_WRONG if it does not hold; under "shard", it holds once every shard has
 * passed. A certificate names its own problem, so the search's may be NULL. That counts only
 * if it is from a CNF, KNF or OPB file: then a certificate of any other problem does not hold. */
char *qs_search_verify(QsSearch *search, const char *folder, GError **error);

/* Formulas. A literal is a variable's number, from 1, or its negative. */

/* Returns FALSE to be sent no more. */
typedef gboolean QsClauseFunc(const int *literals, size_t count, gpointer data);

/* Sends the clauses that `queensat encode` would write as CNF. Unless they are shuffled, the
 * problem's open squares are the first variables, row by row. With another "goal" than "place",
 * which needs "queens", all N*N squares are; for armies, the black queens' follow. `variables` may
 * be NULL. */
gboolean qs_problem_encode(const QsProblem *problem, const QsOptions *options,
                           QsClauseFunc *callback, gpointer data, guint64 *variables,
                           GError **error);

/* Writes the problem to `fd` in the chosen "format", which is CNF unless set, with the comments
 * that a decoder needs, and leaves `fd` open. Without "queens", OPB, WCNF and LP carry the
 * objective. In the comment that gives the command to make it again, `name` stands for the problem.
 */
gboolean qs_problem_write_formula(const QsProblem *problem, const QsOptions *options,
                                  const char *name, int fd, GError **error);

/* The same as iCNF, followed by the cubes that "cubes" and "split" ask for. */
gboolean qs_problem_write_cubes(const QsProblem *problem, const QsOptions *options,
                                const char *name, int fd, GError **error);

/* Decoders turn a solver's answers into solutions. A path of "-" is standard input. */

typedef struct QsDecoder QsDecoder;

/* Reads the comments of a formula written as above; `size` is then 0, and any "goal" and "queens"
 * must agree with it. Any other CNF, KNF or OPB file is read whole, to check models against; its
 * goal is called "file". To check them by the rules of queens instead, give the board's size: the
 * first variables are then the squares, row by row, and the options say the rest. */
QsDecoder *qs_decoder_new(const char *formula_path, uint32_t size, const QsOptions *options,
                          GError **error);
void qs_decoder_free(QsDecoder *decoder);
uint32_t qs_decoder_get_size(const QsDecoder *decoder);
const char *qs_decoder_get_goal(const QsDecoder *decoder);

/* Checks each model, and passes it on in the form in which a search lists the goal's solutions. It
 * succeeds without any only if the solver answered "unsatisfiable", which is not checked. */
gboolean qs_decoder_read(const QsDecoder *decoder, const char *answer_path, QsSquaresFunc *callback,
                         gpointer data, GError **error);

typedef struct {
  gboolean has_value; /* the formula has an objective, and the answer a model */
  gboolean is_proved; /* the solver says that there is no better one, which is not checked */
  gint64 value;       /* the number of queens of each colour, or the value of a file's objective */
} QsDecoded;

/* Of a formula with an objective, qs_decoder_read passes on only the best models. This does the
 * same, and says how good they are. `callback` may be NULL. */
gboolean qs_decoder_read_optimum(const QsDecoder *decoder, const char *answer_path,
                                 QsSquaresFunc *callback, gpointer data, QsDecoded *result,
                                 GError **error);

/* Encodings of one's own. */

typedef struct QsCnf QsCnf;

/* Allocates consecutive variables and returns the first. */
int qs_cnf_variables(QsCnf *cnf, size_t count);

/* Adds a clause. It has no closing 0. */
void qs_cnf_add(QsCnf *cnf, const int *literals, size_t count);

/* Adds clauses that let at most one of x[0] to x[n - 1] be true; n is at least 2. It may be called
 * on several threads at once, and also just to measure a formula, so it must add the same clauses
 * for the same arguments. `parameter` is what followed a colon after its name, or 0. */
typedef void QsAmoFunc(QsCnf *cnf, const int *x, size_t n, unsigned parameter);

/* Makes `name` a value of "amo" and its like in these options, in place of any built-in one.
 * Choosing it fails if, on up to 64 inputs, it uses a literal that is 0 or was never allocated.
 * It is audited before its first use for each n, and a search or qs_problem_encode then fails with
 * QS_ERROR_WRONG and a counterexample if it allows two true inputs, or forbids one or none. */
void qs_options_add_encoding(QsOptions *options, const char *name, QsAmoFunc *encode);

/* Adds clauses that let at most k of x[0] to x[n - 1] be true, where 1 <= k < n. */
typedef void QsAmkFunc(QsCnf *cnf, const int *x, size_t n, size_t k);

/* Makes `name` a value of "amk" in the same way. Its clauses for each n and k are recorded once,
 * and audited before their first use. */
void qs_options_add_amk(QsOptions *options, const char *name, QsAmkFunc *encode);

/* Adds clauses that count x[0] to x[n - 1] in unary, and forbid nothing. For each k from `least` to
 * `most`, it sets more_than[k] to a literal that they make true if more than k inputs are. Here
 * 1 <= most < n. */
typedef void QsCounterFunc(QsCnf *cnf, const int *x, size_t n, size_t least, size_t most,
                           int *more_than);

/* Like qs_options_add_amk. With such outputs, one solver can serve all the bounds of an optimum. */
void qs_options_add_counter(QsOptions *options, const char *name, QsCounterFunc *count);

/* Whether the encoding chosen as "amo" has a property: "sound", "complete", "arc-consistent",
 * "keeps-counts" or "propagation-complete". If not, fails with QS_ERROR_WRONG and a counterexample.
 * With another "goal" than "place", it tests the one chosen as "amk". */
gboolean qs_options_audit(const QsOptions *options, const char *property, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsDecoder, qs_decoder_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsOptions, qs_options_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsProblem, qs_problem_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(QsSearch, qs_search_free)

G_END_DECLS

#endif
