/* Self-play. A wide beam solves a random board with the weights so far, and the student learns to
 * find that answer with a narrow one. The wide beam then does better too, and so on. Each new game
 * is followed by some earlier ones, since a drill is much cheaper than a game. */

#include "train/trainer.h"

#include "train/curriculum.h"

#define GAMES_PER_SCORE 8 /* before the players get the student's new weights */
#define REPEATS_PER_GAME 2
#define SLOWING 0.95 /* the share of the rate that is gone by the end */

static const MotleyCurriculum *const curricula[MOTLEY_N_SCORE_KINDS] = {
  [MOTLEY_SCORE_PATCH] = &motley_patch_curriculum,
  [MOTLEY_SCORE_SWEEP] = &motley_sweep_curriculum,
};

MotleyTraining
motley_training_get_usual (MotleyScoreKind kind, guint n_axes)
{
  return (MotleyTraining){ kind, n_axes, curricula[kind]->n_games[n_axes], .seed = 1 };
}

static MotleyScore *
make_score (const MotleyStudent *student, guint n_axes)
{
  g_autoptr (GBytes) weights = motley_student_write (student);

  return motley_score_new (n_axes, weights);
}

/* From the later half, which were played better. */
static GBytes *
pick_game (GPtrArray *games, MotleyRandom *random)
{
  return games->pdata[games->len - 1 - motley_random_below (random, (games->len + 1) / 2)];
}

GBytes *
motley_train (const MotleyTraining *training, MotleyTrainingFunc progress_func)
{
  const MotleyCurriculum *curriculum = curricula[training->kind];
  MotleyRandom random = motley_random_from_seed (training->seed);
  MotleyShape shape = motley_shape_sliding (2, 2, 1);
  g_autoptr (MotleyBoard) board = motley_board_new (&shape);
  g_autoptr (MotleySearch) search =
      motley_search_new (board, &(MotleyBudget){ .n_threads = 1 }, NULL, NULL, NULL);
  g_autoptr (MotleyStudent) student =
      motley_student_new (training->n_axes, curriculum->n_tiers, curriculum->n_own_terms);
  g_autoptr (GPtrArray) games = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (MotleyScore) score = NULL;

  curriculum->prepare (student, training->n_axes);
  for (guint i = 0; i < training->n_games; i++)
    {
      double progress = (double) i / training->n_games;
      float rate = (float) (curriculum->rate * (1 - SLOWING * progress));
      GBytes *game;

      if (progress_func != NULL)
        progress_func (training, i);
      if (i % GAMES_PER_SCORE == 0)
        {
          g_clear_pointer (&score, motley_score_free);
          score = make_score (student, training->n_axes);
        }
      game = curriculum->play (score, search, &random, progress);
      if (game == NULL)
        continue;

      g_ptr_array_add (games, game);
      curriculum->teach (student, game, rate);
      for (guint j = 0; j < REPEATS_PER_GAME; j++)
        curriculum->teach (student, pick_game (games, &random), rate);
    }
  return motley_student_write (student);
}
