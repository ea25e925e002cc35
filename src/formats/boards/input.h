#pragma once

#include "formats/boards/reading.h"
#include "formats/note.h"
#include "formats/saved-game.h"
#include "formats/text/label.h"
#include "formats/text/scanner.h"

/* What the text says of a board's puzzle, besides its numbers. */
typedef enum
{
  MOTLEY_ORIGIN_STATED,
  MOTLEY_ORIGIN_UNDER_SIDE, /* a square with no gap is then a k-Square, as in SOPC013 */
  MOTLEY_ORIGIN_NESTED,     /* the shape and no more */
  MOTLEY_ORIGIN_ROWS,       /* likewise, and as typed by hand */
  MOTLEY_ORIGIN_LIST,       /* not even that */
} MotleyOrigin;

/* A board as it was read, before it is paired with a goal. */
typedef struct
{
  MotleySavedGame *game;
  MotleyOrigin origin;
  MotleyLabelRole role;
  gboolean names_goal;
  MotleyGoal named_goal;
  guint64 line;
  guint64 title_line; /* or 0 */
} MotleyEntry;

/* What the layouts share while one stream is read in one way. Errors go to the scanner. */
typedef struct
{
  MotleyScanner *scanner;
  const MotleyReadOptions *options;
  MotleyReading reading;
  MotleyFormat format;
  const MotleyBoard *model; /* nullable: with the size and goal that the options give */

  GQueue entries;    /* read and not yet taken */
  guint64 n_entries; /* so far */
  GQueue notes;
  guint noted; /* a bit for each kind of note made */
  MotleyNote *doubt;

  /* How well the reading fits, where it ends in an error. */
  gboolean refuted;   /* no further text could have mended it */
  gboolean near_miss; /* a board was whole, but for one number */

  /* What layouts keep from board to board. */
  GArray *rows;
  MotleyShape header; /* the latest; no side is 0 once there is one */
  gboolean rows_are_lists;
  gboolean lengths_last; /* an earlier list had its extra number at the end */
  guint64 json_line;     /* where the latest JSON value ended */
} MotleyInput;

void motley_input_init (MotleyInput *input,
                        MotleyScanner *scanner,
                        const MotleyReadOptions *options,
                        const MotleyReading *reading);
void motley_input_clear (MotleyInput *input);

void motley_entry_free (MotleyEntry *entry);

/* These take what was read and queue it. They pass NULL through, which stands for an error. */
MotleyEntry *motley_input_add_game (MotleyInput *input, MotleySavedGame *game);
MotleyEntry *motley_input_add (MotleyInput *input, MotleyBoard *board, MotleyOrigin origin);

/* Tells the user of an assumption. It returns the note, or NULL if there was one of the kind. */
MotleyNote *
motley_input_note (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

static inline gboolean
motley_input_has_noted (const MotleyInput *input, MotleyNoteKind kind)
{
  return (input->noted & 1 << kind) != 0;
}

/* Fails with an error that an option would settle, and returns the note to offer it in. That is
 * NULL if there was an error already. */
MotleyNote *
motley_input_doubt (MotleyInput *input, MotleyNoteKind kind, guint64 line, const char *text);

/* Fails because the numbers at @line fit each of @shapes. */
gboolean motley_input_doubt_size (MotleyInput *input,
                                  guint64 line,
                                  const MotleyShape *shapes,
                                  guint n_shapes);

/* Fails because the text is not laid out as the reading has it. Another will be tried, or will give
 * the message. */
gboolean motley_input_refute (MotleyInput *input);

/* Reads a number that is no cell, from this line or the next. Otherwise it fails with the
 * translation of @missing. */
gboolean motley_input_read_count (MotleyInput *input, gint64 *count, const char *missing);

/* These fail at the current line. */
gboolean motley_input_check_shape (MotleyInput *input, const MotleyShape *shape);
gboolean motley_input_check_goal (MotleyInput *input, MotleyGoal goal, const MotleyShape *shape);
gboolean motley_input_check_history (MotleyInput *input, const MotleySavedGame *game);

/* The sliding shape that the options give. */
static inline MotleyShape
motley_input_get_given_shape (const MotleyInput *input)
{
  const guint *size = input->options->size;

  return motley_shape_sliding (size[0], size[1], size[2]);
}

/* For a side that is yet to be checked, so that no number can wrap round into range. */
static inline guint
motley_clamp_side (gint64 side)
{
  return CLAMP (side, 0, MOTLEY_MAX_SIDE + 1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyEntry, motley_entry_free)
