#pragma once

#include "formats/reader.h"
#include "formats/text/scanner.h"
#include "formats/text/word.h"

/* What the formats share while one stream is read. Errors go to the scanner. */
typedef struct
{
  MotleyScanner *scanner;
  MotleyReadOptions options;
  MotleyFormat format;
  guint64 n_games; /* read so far */

  guint64 n_cases;       /* UVa 716: as announced */
  gboolean lengths_last; /* lists: an earlier line had its extra number at the end */
  guint64 title_line;    /* of the title above this game, or 0 */
  GArray *rows;          /* for MotleyCells, kept from board to board */

  guint noted; /* a bit for each kind of note made */
  MotleyNote *doubt;
  GQueue notes;
  MotleyShape choices[MOTLEY_MAX_CHOICES];
  guint n_choices;
} MotleyInput;

/* Tells the user of an assumption, once in a stream. */
MotleyNote *
motley_input_note (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Fails because the numbers at @line fit each of the input's choices. */
gboolean motley_input_fail_ambiguous (MotleyInput *input, guint64 line);

/* Reads a number that is no cell, from this line or the next. Otherwise it fails with the
 * translation of @missing. */
gboolean motley_input_read_count (MotleyInput *input, gint64 *count, const char *missing);

/* These check the limits, and fail at the current line. */
gboolean motley_input_check_shape (MotleyInput *input, const MotleyShape *shape);
gboolean motley_input_check_goal (MotleyInput *input, MotleyGoal goal, const MotleyShape *shape);
gboolean motley_input_check_history (MotleyInput *input, const MotleySavedGame *game);

/* For a side that is yet to be checked, so that no number can wrap round into range. */
static inline guint
motley_clamp_side (gint64 side)
{
  return CLAMP (side, 0, MOTLEY_MAX_SIDE + 1);
}
