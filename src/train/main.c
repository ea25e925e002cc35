/* motley-train, which makes the files in data/weights. It is a tool for developers: it is not
 * installed, and not translated. */

#include <locale.h>
#include <stdlib.h>

#include "train/trainer.h"

#define REPORTS 10
#define EXIT_USAGE 2

static void
print_progress (const MotleyTraining *training, guint n_played)
{
  g_autofree char *name = NULL;

  if (n_played % MAX (training->n_games / REPORTS, 1) != 0)
    return;
  name = motley_score_make_name (training->kind, training->n_axes);
  g_printerr ("%s: %u of %u games\n", name, n_played, training->n_games);
}

/* Adds the training of that @name, or all of them for NULL. FALSE if there is none. */
static gboolean
add_trainings (GArray *trainings, const char *name)
{
  guint n_before = trainings->len;

  for (MotleyScoreKind kind = 0; kind < MOTLEY_N_SCORE_KINDS; kind++)
    for (guint n_axes = 2; n_axes <= MOTLEY_N_AXES; n_axes++)
      {
        g_autofree char *own_name = motley_score_make_name (kind, n_axes);
        MotleyTraining training = motley_training_get_usual (kind, n_axes);

        if (name == NULL || g_str_equal (name, own_name))
          g_array_append_val (trainings, training);
      }
  return trainings->len > n_before;
}

static gboolean
train_into (const MotleyTraining *training, const char *folder, GError **error)
{
  g_autofree char *name = motley_score_make_name (training->kind, training->n_axes);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GBytes) weights = motley_train (training, print_progress);

  return g_file_set_contents (path, g_bytes_get_data (weights, NULL),
                              (gssize) g_bytes_get_size (weights), error);
}

static int
fail (int status, const char *message)
{
  g_printerr ("motley-train: %s\n", message);
  return status;
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = NULL;
  int n_games = -1;
  gint64 seed = -1;
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Write the weights to this folder",
      "FOLDER" },
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Play this many games for each score", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Deal other boards", "N" },
    { NULL },
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("[NAME…]");
  g_autoptr (GArray) trainings = g_array_new (FALSE, FALSE, sizeof (MotleyTraining));
  g_autoptr (GError) error = NULL;

  setlocale (LC_ALL, "");
  g_option_context_set_summary (context, "Trains the sliding beams' scores: those named, or all.");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return fail (EXIT_USAGE, error->message);
  if (folder == NULL || !g_file_test (folder, G_FILE_TEST_IS_DIR))
    return fail (EXIT_USAGE, "--output must name a folder");
  for (int i = 1; i < MAX (argc, 2); i++)
    if (!add_trainings (trainings, argv[i]))
      return fail (EXIT_USAGE, "the names are patch-2d, patch-3d, sweep-2d and sweep-3d");

  for (guint i = 0; i < trainings->len; i++)
    {
      MotleyTraining *training = &g_array_index (trainings, MotleyTraining, i);

      if (n_games >= 0)
        training->n_games = n_games;
      if (seed >= 0)
        training->seed = seed;
      if (!train_into (training, folder, &error))
        return fail (EXIT_FAILURE, error->message);
    }
  return EXIT_SUCCESS;
}
