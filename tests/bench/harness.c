#include "harness.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/scramble.h"
#include "process.h"
#include "solve/cache/table-cache.h"
#include "support/boards.h"

typedef struct
{
  gint64 started_at, answered_at;
} Watch;

typedef struct
{
  GCancellable *cancellable;
  double delay;
  gint64 cancelled_at;
} Canceller;

static char *cli_option, *data_option, *other_option, *only_option;
static char *scratch;
static guint n_targets, n_missed;

static const GOptionEntry options[] = {
  { "cli", 0, 0, G_OPTION_ARG_FILENAME, &cli_option, "Run another motley-cli", "PATH" },
  { "data", 0, 0, G_OPTION_ARG_FILENAME, &data_option, "Boards with known lengths", "PATH" },
  { "other", 0, 0, G_OPTION_ARG_STRING, &other_option, "A program to compare with", "COMMAND" },
  { "only", 0, 0, G_OPTION_ARG_STRING, &only_option, "Run only these sections", "NAME,NAME" },
  G_OPTION_ENTRY_NULL,
};

static double
seconds_between (gint64 from, gint64 to)
{
  return (double) (to - from) / G_USEC_PER_SEC;
}

void
bench_init (int argc, char **argv, const GOptionEntry *extra)
{
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  bench_process_serve (argc, argv);
  g_option_context_add_main_entries (context, options, NULL);
  if (extra != NULL)
    g_option_context_add_main_entries (context, extra, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error))
    scratch = g_dir_make_tmp ("motley-bench-XXXXXX", &error);
  if (scratch == NULL)
    bench_fail ("%s", error->message);
  g_setenv ("XDG_CACHE_HOME", scratch, TRUE);
}

static void
remove_folder (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (folder);
}

void
bench_empty_cache (void)
{
  g_autofree char *folder = g_build_filename (scratch, "motley", NULL);

  motley_table_cache_forget ();
  remove_folder (folder);
}

int
bench_finish (void)
{
  bench_empty_cache ();
  remove_folder (scratch);
  g_print ("\n%u of %u targets met\n", n_targets - n_missed, n_targets);
  return EXIT_SUCCESS;
}

const char *
bench_get_data (void)
{
  return data_option;
}

gboolean
bench_section (const char *name, const char *title)
{
  g_auto (GStrv) wanted = g_strsplit (only_option != NULL ? only_option : name, ",", -1);

  if (!g_strv_contains ((const char *const *) wanted, name))
    return FALSE;
  g_print ("\n%s [%s]\n", title, name);
  return TRUE;
}

static void G_GNUC_PRINTF (3, 0)
    print_figure (double figure, const char *unit, const char *format, va_list arguments)
{
  g_autofree char *label = g_strdup_vprintf (format, arguments);

  g_print ("  %s%*s %10.3f %s%*s", label, (int) MAX (0, 52 - g_utf8_strlen (label, -1)), "", figure,
           unit, (int) MAX (0, 6 - g_utf8_strlen (unit, -1)), "");
}

static void
print_target (const char *relation, double target, gboolean met)
{
  g_print (" target %s %g%s\n", relation, target, met ? "" : "  MISSED");
  n_targets++;
  n_missed += !met;
}

void
bench_at_most (double figure, double target, const char *unit, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_figure (figure, unit, format, arguments);
  va_end (arguments);
  print_target ("<=", target, figure <= target);
}

void
bench_at_least (double figure, double target, const char *unit, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_figure (figure, unit, format, arguments);
  va_end (arguments);
  print_target (">=", target, figure >= target);
}

void
bench_note (double figure, const char *unit, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  print_figure (figure, unit, format, arguments);
  va_end (arguments);
  g_print ("\n");
}

static BenchBoards *
new_boards (void)
{
  BenchBoards *boards = g_new (BenchBoards, 1);

  boards->boards = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_board_free);
  boards->lengths = g_array_new (FALSE, FALSE, sizeof (guint64));
  return boards;
}

void
bench_boards_free (BenchBoards *boards)
{
  g_ptr_array_unref (boards->boards);
  g_array_unref (boards->lengths);
  g_free (boards);
}

BenchBoards *
bench_deal (const char *header, guint count, gint64 depth)
{
  BenchBoards *boards = new_boards ();

  for (guint seed = 1; seed <= count; seed++)
    g_ptr_array_add (boards->boards, depth == MOTLEY_SCRAMBLE_UNIFORM
                                         ? test_deal (header, seed)
                                         : test_wander (header, depth, seed));
  return boards;
}

static void
read_line (BenchBoards *boards, const char *header, const char *line)
{
  MotleyShape shape = test_shape (header);
  g_auto (GStrv) words = g_regex_split_simple ("\\s+", line, 0, 0);
  guint n_words = g_strv_length (words), skipped = shape.family == MOTLEY_FAMILY_KSQUARE;
  g_autofree char *cells = NULL;
  guint64 length;

  if (line[0] == '#' || n_words != skipped + motley_shape_count_cells (&shape) + 1)
    return;
  length = g_ascii_strtoull (words[n_words - 1], NULL, 10);
  g_clear_pointer (&words[n_words - 1], g_free);
  cells = g_strjoinv (" ", words + skipped);
  g_ptr_array_add (boards->boards, test_board (header, cells));
  g_array_append_val (boards->lengths, length);
}

BenchBoards *
bench_read (const char *header, const char *path)
{
  BenchBoards *boards = new_boards ();
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (!g_file_get_contents (path, &text, NULL, &error))
    bench_fail ("%s", error->message);
  lines = g_strsplit (text, "\n", -1);
  for (guint i = 0; lines[i] != NULL; i++)
    read_line (boards, header, g_strstrip (lines[i]));
  if (boards->boards->len == 0)
    bench_fail ("%s has no board for \"%s\"", path, header);
  return boards;
}

static void
watch_progress (const MotleyProgress *progress, gpointer data)
{
  Watch *watch = data;

  if (progress->best != NULL && watch->answered_at == 0)
    watch->answered_at = g_get_monotonic_time ();
}

BenchRun
bench_solve (const MotleyBoard *board, const MotleyBudget *budget)
{
  g_autoptr (MotleySolution) best = NULL;
  Watch watch = { .started_at = g_get_monotonic_time () };

  motley_solve (board, budget, &best, NULL, watch_progress, &watch, NULL);
  if (best == NULL)
    bench_fail ("the solver gave no answer");
  return (BenchRun){
    .seconds = seconds_between (watch.started_at, g_get_monotonic_time ()),
    .first_answer = seconds_between (watch.started_at, watch.answered_at),
    .length = motley_solution_get_length (best),
    .lower_bound = best->lower_bound,
  };
}

static gpointer
cancel_later (gpointer data)
{
  Canceller *canceller = data;

  g_usleep (canceller->delay * G_USEC_PER_SEC);
  canceller->cancelled_at = g_get_monotonic_time ();
  g_cancellable_cancel (canceller->cancellable);
  return NULL;
}

double
bench_cancel (const MotleyBoard *board, const MotleyBudget *budget, double delay)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MotleySolution) best = NULL;
  Canceller canceller = { cancellable, delay, 0 };
  GThread *thread = g_thread_new ("canceller", cancel_later, &canceller);
  gint64 stopped_at;

  motley_solve (board, budget, &best, cancellable, NULL, NULL, NULL);
  stopped_at = g_get_monotonic_time ();
  g_thread_join (thread);
  return MAX (0, seconds_between (canceller.cancelled_at, stopped_at));
}

static void
append_cells (GString *text, const MotleyBoard *board, guint per_line)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    g_string_append_printf (text, "%d%c", board->cells[cell], (cell + 1) % per_line ? ' ' : '\n');
}

/* Reads the number after the next @key, and moves @text on to it. */
static guint64
read_field (const char **text, const char *key)
{
  const char *found = strstr (*text, key);

  if (found == NULL)
    bench_fail ("motley-cli printed no %s", key);
  *text = found + strlen (key);
  return g_ascii_strtoull (*text + strspn (*text, ": "), NULL, 10);
}

BenchRun
bench_run_cli (const char *cli_options, const BenchBoards *boards, guint first, guint count)
{
  g_autofree char *cli = g_shell_quote (cli_option != NULL ? cli_option : MOTLEY_CLI);
  g_autofree char *command = g_strdup_printf ("%s solve --json %s", cli, cli_options);
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *output = NULL;
  const char *lengths, *bounds;
  BenchRun run;

  for (guint i = first; i < first + count; i++)
    {
      const MotleyBoard *board = boards->boards->pdata[i];
      g_autofree char *header = motley_shape_to_string (&board->shape);

      g_string_append_printf (input, "%s\n", header);
      append_cells (input, board, board->shape.size[MOTLEY_AXIS_X]);
    }
  output = bench_process_run (command, input->str, scratch, &run);
  lengths = bounds = output;

  for (guint i = first; i < first + count; i++)
    {
      guint64 length = read_field (&lengths, "\"length\"");
      guint64 bound = read_field (&bounds, "\"lower_bound\"");

      if (i < boards->lengths->len && (g_array_index (boards->lengths, guint64, i) > length ||
                                       g_array_index (boards->lengths, guint64, i) < bound))
        bench_fail ("board %u's known length is not between the bound and the answer", i + 1);
      run.length += length;
      run.lower_bound += bound;
    }
  return run;
}

gboolean
bench_run_other (const MotleyBoard *board, BenchRun *run)
{
  gboolean is_ksquare = board->shape.family == MOTLEY_FAMILY_KSQUARE;
  guint side = board->shape.size[MOTLEY_AXIS_X];
  g_autoptr (GString) input = g_string_new (NULL);
  g_autofree char *output = NULL;

  if (other_option == NULL)
    return FALSE;
  if (is_ksquare)
    g_string_append_printf (input, "%u\n", side);
  append_cells (input, board, is_ksquare ? side : board->n_cells);
  output = bench_process_run (other_option, input->str, scratch, run);
  run->length = g_ascii_strtoull (output + strcspn (output, "0123456789"), NULL, 10);
  return TRUE;
}

static int
compare_doubles (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_median (double *values, guint count)
{
  qsort (values, count, sizeof *values, compare_doubles);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}
