#include "ui/board/marking.h"

#define KEPT 0x80
#define MAX_GROUP 0x7f

void
motley_marking_clear (MotleyMarking *marking)
{
  for (guint slot = 0; slot < MOTLEY_N_MARK_SLOTS; slot++)
    {
      g_clear_pointer (&marking->slots[slot], g_array_unref);
      g_clear_pointer (&marking->overlays[slot], g_array_unref);
    }
  g_clear_pointer (&marking->badges, g_free);
}

static guint
count (const GArray *marks)
{
  return marks != NULL ? marks->len : 0;
}

static gboolean
has_badges (const MotleyMarking *marking, MotleyMarkSlot slot)
{
  return count (marking->overlays[slot]) < count (marking->slots[slot]);
}

static void
collect_badges (MotleyMarking *marking, guint n_cells)
{
  g_free (marking->badges);
  marking->badges = g_new0 (guint8, n_cells);
  for (guint slot = 0; slot < MOTLEY_N_MARK_SLOTS; slot++)
    for (guint i = 0; i < count (marking->slots[slot]); i++)
      {
        const MotleyMark *mark = &g_array_index (marking->slots[slot], MotleyMark, i);

        if (mark->kind == MOTLEY_MARK_KEEP)
          marking->badges[mark->cell] |= KEPT;
        else if (mark->kind == MOTLEY_MARK_GROUP)
          marking->badges[mark->cell] =
              (marking->badges[mark->cell] & KEPT) | MIN (mark->number, MAX_GROUP);
      }
}

gboolean
motley_marking_set (MotleyMarking *marking, MotleyMarkSlot slot, GArray *marks, guint n_cells)
{
  gboolean had_badges = has_badges (marking, slot);
  g_autoptr (GArray) old = marking->slots[slot];

  marking->slots[slot] = marks != NULL ? g_array_ref (marks) : NULL;
  g_clear_pointer (&marking->overlays[slot], g_array_unref);
  marking->overlays[slot] = motley_marks_new ();
  for (guint i = 0; i < count (marks); i++)
    {
      MotleyMark mark = g_array_index (marks, MotleyMark, i);

      if (mark.kind != MOTLEY_MARK_KEEP && mark.kind != MOTLEY_MARK_GROUP)
        motley_marks_add (marking->overlays[slot], mark);
    }
  if (!had_badges && !has_badges (marking, slot))
    return FALSE;
  collect_badges (marking, n_cells);
  return TRUE;
}

void
motley_marking_dress (const MotleyMarking *marking, guint cell, MotleyLook *look)
{
  guint8 badge = marking->badges != NULL ? marking->badges[cell] : 0;

  look->group = badge & MAX_GROUP;
  look->kept = (badge & KEPT) != 0;
}

const MotleyMark *
motley_marking_get (const MotleyMarking *marking, guint index)
{
  for (guint slot = 0; slot < MOTLEY_N_MARK_SLOTS; slot++)
    {
      if (index < count (marking->overlays[slot]))
        return &g_array_index (marking->overlays[slot], MotleyMark, index);
      index -= count (marking->overlays[slot]);
    }
  return NULL;
}

const MotleyMark *
motley_marking_find (const MotleyMarking *marking, MotleyMarkKind kind)
{
  const MotleyMark *mark;

  for (guint i = 0; (mark = motley_marking_get (marking, i)) != NULL; i++)
    if (mark->kind == kind)
      break;
  return mark;
}

gboolean
motley_marking_is_guided (const MotleyMarking *marking)
{
  for (guint slot = 0; slot < MOTLEY_MARKS_INPUT; slot++)
    if (count (marking->slots[slot]) > 0)
      return TRUE;
  return FALSE;
}
