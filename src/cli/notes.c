#include "config.h"

#include "cli/notes.h"

#include <glib/gi18n-lib.h>

#include "core/goal.h"

static char *
spell_option (const MotleyChoice *choice)
{
  g_autofree char *header = NULL;

  if (choice->kind == MOTLEY_CHOICE_GOAL)
    return g_strconcat ("--goal ", motley_goal_to_string (choice->goal), NULL);
  if (choice->kind == MOTLEY_CHOICE_PAIRED)
    return g_strdup ("--goal next");
  if (choice->kind == MOTLEY_CHOICE_GAP)
    return g_strdup_printf ("--gap %d", choice->gap);
  header = motley_shape_to_string (&choice->shape);
  return g_strconcat ("--size", strchr (header, ' '), NULL);
}

static char *
list_options (const MotleyChoice *choices, guint n_choices)
{
  g_autofree char *first = spell_option (choices);
  g_autofree char *rest = n_choices > 1 ? list_options (choices + 1, n_choices - 1) : NULL;

  /* Translators: joins options of the command line, such as “--goal snail”. */
  return rest != NULL ? g_strdup_printf (_ ("%s or %s"), first, rest) : g_steal_pointer (&first);
}

/* A size can also be stated in the file, which settles it for good. */
static char *
advise_header (const MotleyNote *note)
{
  g_autofree char *first = motley_shape_to_string (&note->choices[0].shape);
  g_autofree char *second = motley_shape_to_string (&note->choices[note->n_choices > 1].shape);

  if (note->kind == MOTLEY_NOTE_WHICH_SIZE)
    /* Translators: a doubt, then two headers such as “slide 3x2”. Leave --size as it is. */
    return g_strdup_printf (_ ("%s: put a line such as “%s” or “%s” above them, or give motley-cli "
                               "the option --size"),
                            note->text, first, second);
  return g_strdup_printf (
      note->kind == MOTLEY_NOTE_LAYERS
          /* Translators: “they” are blank lines. The second %s is a header. Leave --size as it is.
           */
          ? _ ("%s; if they do not, put “%s” above the numbers, or give motley-cli the option "
               "--size")
          /* Translators: “they” are blank lines. The second %s is a header. Leave --size as it is.
           */
          : _ ("%s; if they divide layers, put “%s” above the numbers, or give motley-cli the "
               "option --size"),
      note->text, first);
}

/* The command line names a board by its header. */
static char *
dup_text (const MotleyNote *note)
{
  g_autofree char *header = motley_shape_to_string (&note->shape);

  if (note->kind == MOTLEY_NOTE_LIST_GOAL)
    /* Translators: %s is a header, such as “slide 4x4”. Keep “gap-last”. */
    return g_strdup_printf (
        _ ("a list does not name its goal, so it was read as “%s” with the goal gap-last"), header);
  if (note->kind == MOTLEY_NOTE_TITLE)
    return g_strdup_printf (
        _ ("this line was skipped as a title, and the numbers were read as “%s”"), header);
  return g_strdup (note->text);
}

char *
motley_note_to_advice (const MotleyNote *note)
{
  g_autofree char *text = dup_text (note);
  g_autofree char *options = NULL;

  if (note->kind == MOTLEY_NOTE_NO_GAP || note->n_choices == 0)
    return g_steal_pointer (&text);
  if (note->kind == MOTLEY_NOTE_WHICH_SIZE || note->kind == MOTLEY_NOTE_LAYERS ||
      note->kind == MOTLEY_NOTE_NO_LAYERS)
    return advise_header (note);

  if (note->kind == MOTLEY_NOTE_LIST_GOAL)
    return g_strdup_printf (
        note->n_choices == 1
            /* Translators: %s is what was assumed. Leave the option as it is. */
            ? _ ("%s; if the gap belongs first, switch the goal (--goal gap-first)")
            /* Translators: %s is what was assumed. Leave the options as they are. */
            : _ ("%s; if the gap belongs first, switch the goal (--goal gap-first), or if the "
                 "tiles belong in a spiral, give --goal snail"),
        text);

  options = list_options (note->choices, note->n_choices);
  if (note->kind == MOTLEY_NOTE_MOVES_SIZE)
    /* Translators: a doubt, then options of the command line. */
    return g_strdup_printf (_ ("%s; give one, such as %s"), text, options);
  /* Translators: what was assumed, then options of the command line. */
  return g_strdup_printf (_ ("%s; to read it otherwise, give %s"), text, options);
}
