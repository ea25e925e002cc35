#include "config.h"

#include <glib/gi18n-lib.h>

#include "cli/output.h"
#include "core/rules.h"
#include "core/scramble.h"
#include "formats/writer.h"

static MotleyExit
run (const MotleyOptions *options)
{
  MotleyRandom random = motley_random_from_seed (options->seed);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  MotleyShape shape;

  if (!motley_shape_parse (&shape, options->operands[0], options->operands[1], &error))
    return motley_report_usage (&motley_scramble_command, error->message);
  if (options->read.has_goal && motley_shape_has_gap (&shape))
    shape.goal = options->read.goal;

  for (guint64 n_dealt = 0; n_dealt < options->count; n_dealt++)
    {
      MotleyBoard *board =
          motley_scramble (&shape, options->depth, options->unsolvable, &random, &error);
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
