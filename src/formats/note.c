#include "config.h"

#include "formats/note.h"

#include <glib/gi18n-lib.h>

void
motley_choice_apply (const MotleyChoice *choice, MotleyReadOptions *options)
{
  switch (choice->kind)
    {
    case MOTLEY_CHOICE_GOAL:
    case MOTLEY_CHOICE_PAIRED:
      options->has_goal = choice->kind == MOTLEY_CHOICE_GOAL;
      options->paired = choice->kind == MOTLEY_CHOICE_PAIRED;
      options->goal = choice->goal;
      options->goal_text = NULL;
      break;
    case MOTLEY_CHOICE_GAP:
      options->has_gap = TRUE;
      options->gap = choice->gap;
      break;
    case MOTLEY_CHOICE_SIZE:
      options->has_size = TRUE;
      memcpy (options->size, choice->shape.size, sizeof options->size);
      break;
    }
}

char *
motley_choice_get_label (const MotleyChoice *choice)
{
  static const char *const goals[MOTLEY_N_NAMED_GOALS] = {
    [MOTLEY_GOAL_GAP_LAST] = N_ ("Gap Last"),
    [MOTLEY_GOAL_GAP_FIRST] = N_ ("Gap First"),
    /* Translators: the goal in which the tiles spiral inwards. */
    [MOTLEY_GOAL_SNAIL] = N_ ("Snail"),
  };

  if (choice->kind == MOTLEY_CHOICE_GOAL)
    return g_strdup (_ (goals[choice->goal]));
  if (choice->kind == MOTLEY_CHOICE_PAIRED)
    /* Translators: a button that reads two boards as one puzzle. */
    return g_strdup (_ ("Start and Goal"));
  if (choice->kind == MOTLEY_CHOICE_GAP)
    return g_strdup_printf (_ ("%d Is the Gap"), choice->gap);
  return motley_shape_get_title (&choice->shape);
}

MotleyNote *
motley_note_copy (const MotleyNote *note)
{
  MotleyNote *copy = g_memdup2 (note, sizeof *note);

  copy->text = g_strdup (note->text);
  return copy;
}

void
motley_note_free (MotleyNote *note)
{
  if (note == NULL)
    return;
  g_free (note->text);
  g_free (note);
}

void
motley_note_offer (MotleyNote *note, MotleyChoice choice)
{
  if (note != NULL && note->n_choices < MOTLEY_MAX_CHOICES)
    note->choices[note->n_choices++] = choice;
}
