#pragma once

#include "core/goal.h"
#include "core/rules.h"
#include "formats/cells.h"

/* One file format. */
typedef struct
{
  const char *name;
  const char *suffix;

  /* Reads one game; the stream is not at its end. NULL means that the scanner has an error. */
  MotleySavedGame *(*read) (MotleyInput *input);

  /* The rest are nullable. This one checks that the stream may end here. */
  gboolean (*end) (MotleyInput *input);

  /* For a format that is not for every puzzle: those it is for, and a refusal of the others that
   * is yet to be translated. */
  gboolean holds[MOTLEY_N_FAMILIES];
  const char *holds_only;

  /* Why the format cannot hold this board of such a puzzle, translated; NULL if it can. */
  const char *(*refuse) (const MotleyShape *shape);
  void (*write_count) (GString *text, guint64 n_games);
  void (*write_board) (GString *text, const MotleyBoard *board);
  void (*write_game) (GString *text, const MotleySavedGame *game);
} MotleyCodec;

extern const MotleyCodec motley_plain_codec, motley_sopc013_codec, motley_uva716_codec,
    motley_slidysim_codec, motley_tatham_codec, motley_json_codec, motley_native_codec,
    motley_princeton_codec, motley_bare_grid_codec, motley_list_codec;

const MotleyCodec *motley_codec_get (MotleyFormat format);

/* Whether the line is prose that opens no game. */
gboolean motley_detect_title (const char *line);

/* Skips such lines, and fails unless something else follows. */
gboolean motley_detect_skip_title (MotleyInput *input);

/* Tells the format by the next few lines, of which there is at least one. */
MotleyFormat motley_detect_format (MotleyScanner *scanner);

/* Whether the line opens the format's kind of game. */
gboolean motley_plain_recognise (const char *line);
gboolean motley_native_recognise (const char *line);
gboolean motley_json_recognise (const char *line);
gboolean motley_tatham_recognise_id (const char *line);
gboolean motley_tatham_recognise_save (const char *line);

/* Reads a plain header, such as "slide 4x4 gap-first", at *@cursor and moves past it. */
gboolean motley_plain_parse_header (MotleyInput *input, const char **cursor, MotleyShape *shape);

/* Writes the cells in lines of @width, each opening with @prefix. */
void
motley_plain_write_rows (GString *text, const MotleyBoard *board, guint width, const char *prefix);

/* The refusal of a format that knows only flat sliding boards and their usual goal. */
const char *motley_refuse_unless_flat (const MotleyShape *shape);

MotleySavedGame *motley_tatham_read_save (MotleyInput *input);

/* Reads a size such as "4x4", or "4" for the same, as Tatham's Fifteen writes it. */
gboolean motley_tatham_parse_size (MotleyInput *input, const char **cursor, MotleyShape *shape);

/* Makes the game of numbers that came with no word on their puzzle. @shape is a sliding one. */
MotleySavedGame *motley_bare_grid_finish (MotleyCells *cells, const MotleyShape *shape);

/* Likewise for numbers that came with no rows either. Unless @has_goal, it notes the goal. */
MotleySavedGame *motley_list_finish (MotleyCells *cells, gboolean has_goal);
