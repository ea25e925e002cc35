#include "config.h"

#include "ui/wording.h"

#include <glib/gi18n.h>

#include "core/ksquare.h"
#include "core/sliding.h"

char *
motley_wording_number (guint64 number)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
}

char *
motley_wording_moves (guint64 n_moves)
{
  g_autofree char *number = motley_wording_number (n_moves);

  /* Translators: %s is a number. */
  return g_strdup_printf (ngettext ("%s move", "%s moves", n_moves), number);
}

char *
motley_wording_duration (guint64 milliseconds)
{
  guint64 seconds = milliseconds / 1000;
  guint minutes = seconds / 60 % 60;

  if (seconds < 3600)
    return g_strdup_printf ("%u:%02u", minutes, (guint) (seconds % 60));
  return g_strdup_printf ("%" G_GUINT64_FORMAT ":%02u:%02u", seconds / 3600, minutes,
                          (guint) (seconds % 60));
}

static char *
word_slide (MotleyMove move)
{
  static const char *const phrases[MOTLEY_N_SLIDES] = {
    N_ ("slide left"),
    N_ ("slide right"),
    N_ ("slide up"),
    N_ ("slide down"),
    /* Translators: towards the first layer of the box. */
    N_ ("slide to the previous layer"),
    N_ ("slide to the next layer"),
  };

  return g_strdup (_ (phrases[move]));
}

static char *
word_flip (MotleyMove move)
{
  if (motley_flip_is_column (move))
    return g_strdup_printf (_ ("flip column %u"), motley_flip_get_line (move));
  return g_strdup_printf (_ ("flip row %u"), motley_flip_get_line (move));
}

char *
motley_wording_move (const MotleyBoard *board, MotleyMove move)
{
  static char *(*const by_family[MOTLEY_N_FAMILIES]) (MotleyMove) = {
    [MOTLEY_FAMILY_KSQUARE] = word_flip,
    [MOTLEY_FAMILY_SLIDING] = word_slide,
  };

  return by_family[board->shape.family](move);
}

char *
motley_wording_sentence (const char *clause)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (*clause != '\0')
    g_string_append (g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (clause))),
                     g_utf8_next_char (clause));
  /* Translators: makes a clause into a sentence. */
  return g_strdup_printf (C_ ("sentence", "%s."), text->str);
}
