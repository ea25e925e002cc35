#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/output.h"
#include "core/goal.h"
#include "core/rules.h"
#include "core/scramble.h"
#include "formats/writer.h"

/* A solved board with the goal that was asked for. */
static MotleyBoard *
create_model (const MotleyShape *shape, const MotleyReadOptions *read, GError **error)
{
  MotleyBoard *model;

  if (read->goal_text != NULL)
    return motley_read_goal (shape, read, error);
  model = motley_board_new (shape);
  if (read->has_goal && motley_goal_suits (read->goal, shape))
    motley_board_set_named_goal (model, read->goal);
  return model;
}

static MotleyExit
run (const MotleyOptions *options)
{
  MotleyRandom random = motley_random_from_seed (options->seed);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyBoard) model = NULL;
  MotleyShape shape;

  if (!motley_shape_parse (&shape, options->operands[0], options->operands[1], &error))
    return motley_report_usage (&motley_scramble_command, error->message);
  if (options->read.paired)
    /* Translators: leave “--goal next” as it is. */
    return motley_report_usage (&motley_scramble_command,
                                _ ("--goal next is only for boards that are read"));
  if (options->read.has_goal && motley_shape_has_gap (&shape) &&
      !motley_goal_suits (options->read.goal, &shape))
    /* Translators: leave “snail” as it is. */
    return motley_report_usage (&motley_scramble_command,
                                _ ("the goal “snail” is only for flat sliding boards"));
  model = create_model (&shape, &options->read, &error);
  if (model == NULL)
    return motley_report_error (error);

  for (guint64 n_dealt = 0; n_dealt < options->count; n_dealt++)
    {
      MotleyBoard *board =
          motley_scramble_like (model, options->depth, options->unsolvable, &random, &error);
      g_autoptr (MotleySavedGame) game = board != NULL ? motley_saved_game_new (board) : NULL;

      if (game == NULL || !motley_write_game (text, game, MOTLEY_FORMAT_PLAIN, &error))
        {
          motley_report ("motley-cli scramble: %s", error->message);
          return MOTLEY_EXIT_ERROR;
        }
      if (!motley_print_and_clear (text))
        return MOTLEY_EXIT_ERROR;
    }
  return MOTLEY_EXIT_DONE;
}

const MotleyCommand motley_scramble_command = {
  .name = "scramble",
  /* Translators: leave “ksquare” and “slide” as they are. */
  .operands = N_ ("ksquare K | slide WxHxD"),
  .summary = N_ ("Deal a random board"),
  .example = "motley-cli scramble slide 2x2x3 --seed 7 > cube.txt",
  .min_operands = 2,
  .max_operands = 2,
  .options = MOTLEY_OPTIONS_SCRAMBLE,
  .run = run,
};
