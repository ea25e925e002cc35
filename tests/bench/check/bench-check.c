/* How fast motley-cli reads, judges and solves batches, and how fast games are saved and opened. */

#include <glib/gstdio.h>

#include "core/scramble.h"
#include "core/sliding.h"
#include "formats/answer.h"
#include "formats/reader.h"
#include "formats/writer.h"
#include "process.h"
#include "support/boards.h"

#define N_ROUNDS 3

static char *rival;

/* A UVa 716 input in which every other case is unsolvable. @verdicts gets the right output. */
static char *
deal_cubes (guint side, guint n_cases, GString *verdicts)
{
  MotleyShape shape = motley_shape_sliding (side, side, side);
  MotleyRandom random = motley_random_from_seed (1);
  GString *text = g_string_new (NULL);

  motley_write_preamble (text, MOTLEY_FORMAT_UVA716, n_cases);
  for (guint i = 0; i < n_cases; i++)
    {
      g_autoptr (MotleySavedGame) game = motley_saved_game_new (
          motley_scramble (&shape, MOTLEY_SCRAMBLE_UNIFORM, i % 2, &random, NULL));

      motley_write_game (text, game, MOTLEY_FORMAT_UVA716, NULL);
      g_string_append (verdicts, i % 2 ? MOTLEY_UNSOLVABLE_LINE : MOTLEY_SOLVABLE_LINE);
    }
  return g_string_free (text, FALSE);
}

/* Runs @command once more, and keeps its least time and most memory. @expected is nullable. */
static void
keep_best_run (const char *command, const char *input, const char *expected, BenchRun *best)
{
  g_autofree char *folder = g_dir_make_tmp ("motley-bench-XXXXXX", NULL);
  g_autofree char *output_path = g_build_filename (folder, "output", NULL);
  BenchRun run;
  g_autofree char *output = bench_process_run (command, input, folder, &run);

  g_unlink (output_path);
  g_rmdir (folder);
  if (expected != NULL && !g_str_equal (output, expected))
    bench_fail ("%s gave wrong verdicts", command);
  best->seconds = best->seconds > 0 ? MIN (best->seconds, run.seconds) : run.seconds;
  best->megabytes = MAX (best->megabytes, run.megabytes);
}

static BenchRun
run_cli (const char *arguments, const char *input, const char *expected)
{
  g_autofree char *cli = g_shell_quote (MOTLEY_CLI);
  g_autofree char *command = g_strjoin (" ", cli, arguments, NULL);
  BenchRun best = { 0 };

  for (guint round = 0; round < N_ROUNDS; round++)
    keep_best_run (command, input, expected, &best);
  return best;
}

/* Returns the input's size in millions of bytes. @theirs is nullable, and run turn about. */
static double
measure_check (guint side, guint n_cases, BenchRun *ours, BenchRun *theirs)
{
  g_autofree char *cli = g_shell_quote (MOTLEY_CLI);
  g_autofree char *command = g_strconcat (cli, " check", NULL);
  g_autoptr (GString) verdicts = g_string_new (NULL);
  g_autofree char *input = deal_cubes (side, n_cases, verdicts);

  for (guint round = 0; round < N_ROUNDS; round++)
    {
      keep_best_run (command, input, verdicts->str, ours);
      if (theirs != NULL)
        keep_best_run (rival, input, verdicts->str, theirs);
    }
  return strlen (input) / 1e6;
}

static void
measure_large (void)
{
  BenchRun ours = { 0 }, theirs = { 0 };
  double size = measure_check (100, 10, &ours, rival != NULL ? &theirs : NULL);

  bench_note (ours.seconds, "s", "motley-cli check, %.0f MB", size);
  bench_at_most (ours.megabytes, 16, "MB", "peak memory");
  if (rival == NULL)
    {
      g_print ("  skipped: name a program that reads UVa 716's input with --uva-program\n");
      return;
    }
  bench_note (theirs.seconds, "s", "the other program");
  bench_at_least (theirs.seconds / ours.seconds, 8, "x", "speed over the other program");
}

static void
measure_growth (guint side, guint n_cases)
{
  BenchRun few = { 0 }, many = { 0 };
  double size = measure_check (side, n_cases, &few, NULL);

  measure_check (side, 10 * n_cases, &many, NULL);
  bench_note (1000 * few.seconds, "ms", "%u cubes of side %u, %.1f MB", n_cases, side, size);
  bench_note (1000 * many.seconds, "ms", "ten times as many");
  bench_at_most (many.seconds / few.seconds, 12, "x", "growth in time");
  bench_at_most (many.megabytes - few.megabytes, 1, "MB", "growth in memory");
}

/* @verdicts, which is nullable, gets what `check` must print. */
static char *
deal_boards (const char *header, guint n_boards, MotleyFormat format, GString *verdicts)
{
  GString *text = g_string_new (NULL);

  for (guint seed = 0; seed < n_boards; seed++)
    {
      g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_deal (header, seed));

      motley_write_game (text, game, format, NULL);
      if (verdicts != NULL)
        g_string_append (verdicts, MOTLEY_SOLVABLE_LINE);
    }
  return g_string_free (text, FALSE);
}

static void
measure_format (const char *header, guint n_boards, MotleyFormat format)
{
  g_autoptr (GString) verdicts = g_string_new (NULL);
  g_autofree char *input = deal_boards (header, n_boards, format, verdicts);
  BenchRun run = run_cli ("check", input, verdicts->str);

  bench_note (1000 * run.seconds, "ms", "%u × %s, as %s", n_boards, header,
              motley_format_get_name (format));
  bench_note (run.megabytes, "MB", "peak memory");
}

static void
measure_batch (void)
{
  g_autofree char *input = deal_boards ("slide 3x3", 2000, MOTLEY_FORMAT_PLAIN, NULL);
  double alone = run_cli ("solve --threads 1", input, NULL).seconds;

  bench_note (alone, "s", "one thread");
  bench_at_most (run_cli ("solve --threads 64", input, NULL).seconds / alone, 1.5, "x",
                 "time with 64 threads");
  bench_note (alone / run_cli ("solve", input, NULL).seconds, "x", "speed on all cores");
}

static void
measure_saving (void)
{
  g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_deal ("slide 100x100x100", 1));
  g_autoptr (MotleyBoard) board = motley_board_copy (game->start);
  MotleyRandom random = motley_random_from_seed (1);
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autoptr (GInputStream) stream = NULL;
  g_autoptr (MotleyReader) reader = NULL;
  g_autoptr (MotleySavedGame) loaded = NULL;
  g_autofree char *text = NULL;

  while (game->n_played < 1000000)
    {
      MotleyMove move = motley_random_below (&random, MOTLEY_N_SLIDES);

      if (!motley_board_move (board, move))
        continue;
      g_array_append_val (game->moves, move);
      motley_saved_game_end_click (game);
      game->n_played++;
    }

  g_timer_start (timer);
  text = motley_write_to_string (game, MOTLEY_FORMAT_MOTLEY, NULL);
  bench_note (1000 * g_timer_elapsed (timer, NULL), "ms", "writing, to memory");

  g_timer_start (timer);
  stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  reader = motley_reader_new (stream, "game", NULL, NULL);
  loaded = motley_reader_next (reader, NULL);
  if (loaded == NULL)
    bench_fail ("the saved game did not open");
  bench_note (1000 * g_timer_elapsed (timer, NULL), "ms", "reading %.1f MB", strlen (text) / 1e6);
}

int
main (int argc, char **argv)
{
  const GOptionEntry options[] = {
    { "uva-program", 0, 0, G_OPTION_ARG_FILENAME, &rival, "A solution of UVa 716", "PATH" },
    G_OPTION_ENTRY_NULL,
  };

  bench_init (argc, argv, options);
  if (bench_section ("large", "Verdicts on ten random 100-cubes"))
    measure_large ();
  if (bench_section ("growth", "More cases"))
    {
      measure_growth (2, 100000);
      measure_growth (100, 2);
    }
  if (bench_section ("formats", "Verdicts on plain and JSON files"))
    {
      measure_format ("slide 4x4", 200000, MOTLEY_FORMAT_PLAIN);
      measure_format ("slide 4x4", 200000, MOTLEY_FORMAT_JSON);
      measure_format ("slide 1000x1000", 1, MOTLEY_FORMAT_JSON);
    }
  if (bench_section ("batch", "Solving 2,000 3×3 boards"))
    measure_batch ();
  if (bench_section ("saving", "A saved 100-cube with a million clicks"))
    measure_saving ();
  return bench_finish ();
}
