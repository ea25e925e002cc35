#pragma once

#include "formats/read-options.h"

#define MOTLEY_MAX_CHOICES 4

typedef enum
{
  MOTLEY_CHOICE_GOAL,
  MOTLEY_CHOICE_PAIRED,
  MOTLEY_CHOICE_GAP,
  MOTLEY_CHOICE_SIZE,
} MotleyChoiceKind;

/* Another way to read a file: a flag on the command line, and a button in the window. */
typedef struct
{
  MotleyChoiceKind kind;
  MotleyGoal goal;
  gint32 gap;
  MotleyShape shape;
} MotleyChoice;

/* Changes @options so that the file is read that way. */
void motley_choice_apply (const MotleyChoice *choice, MotleyReadOptions *options);

/* Translated, for a button: "Gap First", "Start and Goal", "16 Is the Gap", "4×2 board". */
char *motley_choice_get_label (const MotleyChoice *choice);

/* What the reader assumed, or could not decide. */
typedef enum
{
  MOTLEY_NOTE_GOAL,        /* gap-last, though another named goal fits better */
  MOTLEY_NOTE_LIST_GOAL,   /* gap-last, for a form that is often meant otherwise */
  MOTLEY_NOTE_TWO_BOARDS,  /* two puzzles, which may be a start and its goal */
  MOTLEY_NOTE_NO_GAP,      /* a k-Square, for want of a gap */
  MOTLEY_NOTE_HIDDEN_GAP,  /* a k-Square, though its highest number looks like a gap */
  MOTLEY_NOTE_HIGHEST_GAP, /* the highest number is the gap */
  MOTLEY_NOTE_RENUMBERED,  /* tiles were numbered afresh, from 1 */
  MOTLEY_NOTE_SHORT_ROW,   /* the gap ends the row that is one short */
  MOTLEY_NOTE_LAYERS,      /* blank lines divide layers */
  MOTLEY_NOTE_NO_LAYERS,   /* they do not */
  MOTLEY_NOTE_NO_ROWS,     /* bars divide no rows */
  MOTLEY_NOTE_WIDTH_FIRST, /* a header's sides are not the other way round */
  MOTLEY_NOTE_ROWS_FIRST,  /* likewise for a header of bare numbers */
  MOTLEY_NOTE_GAP_HOME,    /* a header says where the gap belongs */
  MOTLEY_NOTE_COLUMNS,     /* some numbers of each line are no cells */
  MOTLEY_NOTE_TITLE,       /* a line is a title, and no header */
  MOTLEY_NOTE_SKIPPED,     /* some text is no part of any board */
  MOTLEY_NOTE_SCRAMBLE,    /* moves lead from the goal to the board */
  MOTLEY_NOTE_WHICH_SIZE,  /* undecided: the numbers fit several boards */
  MOTLEY_NOTE_MOVES_SIZE,  /* undecided: moves give no size */
  MOTLEY_NOTE_WHICH_GAP,   /* undecided: a number that is out of range may be the gap */
} MotleyNoteKind;

typedef struct
{
  MotleyNoteKind kind;
  guint64 line;
  char *text;        /* a translated clause, which names neither a place nor a flag */
  MotleyShape shape; /* as it was read, for a list's goal and for a title */
  MotleyChoice choices[MOTLEY_MAX_CHOICES];
  guint n_choices;
} MotleyNote;

MotleyNote *motley_note_copy (const MotleyNote *note);
void motley_note_free (MotleyNote *note);

/* Does nothing once there are MOTLEY_MAX_CHOICES, or if @note is NULL. */
void motley_note_offer (MotleyNote *note, MotleyChoice choice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyNote, motley_note_free)
