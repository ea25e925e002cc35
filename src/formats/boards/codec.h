#pragma once

#include "core/rules.h"
#include "formats/format.h"
#include "formats/saved-game.h"

/* One file format's name, and how it is written. */
typedef struct
{
  const char *name;
  const char *suffix;

  /* The rest are nullable. For a format that is not for every puzzle: those it is for, and a
   * refusal of the others that is yet to be translated. */
  gboolean holds[MOTLEY_N_FAMILIES];
  const char *holds_only;

  gboolean fixes_goal; /* whether its boards never have any but the usual goal */

  /* Why the format cannot hold this board of such a puzzle, translated; NULL if it can. */
  const char *(*refuse) (const MotleyShape *shape);
  void (*write_count) (GString *text, guint64 n_games);
  void (*write_board) (GString *text, const MotleyBoard *board);
  void (*write_game) (GString *text, const MotleySavedGame *game);
} MotleyCodec;

extern const MotleyCodec motley_plain_codec, motley_sopc013_codec, motley_uva716_codec,
    motley_slidysim_codec, motley_tatham_codec, motley_json_codec, motley_native_codec;

const MotleyCodec *motley_codec_get (MotleyFormat format);

/* The refusal of a format that knows only flat sliding boards. */
const char *motley_refuse_unless_flat (const MotleyShape *shape);
