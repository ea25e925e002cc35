#include "solve/sliding/splice/outline.h"

static inline void
push (GByteArray *ways, MotleyWay way)
{
  g_byte_array_append (ways, &way, 1);
}

/* Pops the last of @ways if it is @way. */
static inline gboolean
take (GByteArray *ways, MotleyWay way)
{
  if (ways->len == 0 || ways->data[ways->len - 1] != way)
    return FALSE;
  g_byte_array_set_size (ways, ways->len - 1);
  return TRUE;
}

/* One move in one of the two positions, whose arrays are each other's inverse. */
static inline void
carry (const MotleyBox *box, MotleyPoint *moved, MotleyPoint *inverse, guint from, guint to)
{
  moved[to] = moved[from];
  inverse[motley_box_cell_at (box, moved[to])] = box->points[to];
}

static void
rest_gap (MotleyOutline *outline, guint cell)
{
  MotleyBox *box = outline->box;

  box->gap = box->home = box->end = cell;
  box->tiles[cell] = outline->holders[cell] = box->points[cell];
}

MotleyOutline *
motley_outline_new (const MotleyBox *start)
{
  MotleyOutline *outline = g_new0 (MotleyOutline, 1);
  MotleyBox *box = outline->box = motley_box_copy (start);
  guint home = box->home;

  outline->behind = g_byte_array_new ();
  outline->ahead = g_byte_array_new ();
  outline->holders = g_memdup2 (box->points, box->n_cells * sizeof (MotleyPoint));
  for (guint cell = box->first; cell <= box->last; cell++)
    if (cell != box->gap && box->tiles[cell] != MOTLEY_WALL)
      outline->holders[motley_box_cell_at (box, box->tiles[cell])] = box->points[cell];

  for (guint way = 0; way < box->n_ways; way++)
    for (; motley_point_ahead (box->points[home], box->points[box->gap], way) > 0;
         home += box->step[way])
      {
        carry (box, outline->holders, box->tiles, home + box->step[way], home);
        push (outline->ahead, way ^ 1);
      }
  rest_gap (outline, box->gap);
  return outline;
}

void
motley_outline_free (MotleyOutline *outline)
{
  motley_box_free (outline->box);
  g_free (outline->holders);
  g_byte_array_unref (outline->behind);
  g_byte_array_unref (outline->ahead);
  g_free (outline);
}

gboolean
motley_outline_advance (MotleyOutline *outline)
{
  MotleyBox *box = outline->box;
  MotleyWay way;
  guint next;

  if (outline->ahead->len == 0)
    return FALSE;
  way = outline->ahead->data[outline->ahead->len - 1];
  next = box->gap + box->step[way];
  take (outline->ahead, way);
  push (outline->behind, way);
  carry (box, box->tiles, outline->holders, next, box->gap);
  carry (box, outline->holders, box->tiles, next, box->gap);
  rest_gap (outline, next);
  return TRUE;
}

static void
turn_round (GByteArray *ways)
{
  for (guint i = 0; i < ways->len; i++)
    ways->data[i] ^= 1;
}

void
motley_outline_reverse (MotleyOutline *outline)
{
  MotleyPoint *tiles = outline->box->tiles;
  GByteArray *behind = outline->behind;

  outline->box->tiles = outline->holders;
  outline->holders = tiles;
  outline->behind = outline->ahead;
  outline->ahead = behind;
  turn_round (outline->behind);
  turn_round (outline->ahead);
  outline->is_reversed = !outline->is_reversed;
}

void
motley_outline_insert (MotleyOutline *outline, const MotleyWay *ways, guint n_ways)
{
  MotleyBox *box = outline->box;
  GByteArray *behind = outline->behind;
  guint gap = box->gap;

  for (guint i = 0; i < n_ways; gap += box->step[ways[i++]])
    {
      carry (box, box->tiles, outline->holders, gap + box->step[ways[i]], gap);
      if (!take (behind, ways[i] ^ 1))
        push (behind, ways[i]);
    }
  rest_gap (outline, gap);

  /* Where the path goes back over the loop's last moves, the cursor follows and both drop out. */
  while (behind->len > 0 && outline->ahead->len > 0 &&
         (behind->data[behind->len - 1] ^ 1) == outline->ahead->data[outline->ahead->len - 1])
    {
      motley_outline_advance (outline);
      g_byte_array_set_size (behind, behind->len - 2);
    }
}

guint
motley_outline_count_strays (const MotleyOutline *outline)
{
  const MotleyBox *box = outline->box;
  guint n_strays = 0;

  for (guint cell = box->first; cell <= box->last; cell++)
    n_strays += box->tiles[cell] != box->points[cell];
  return n_strays;
}

void
motley_outline_play (const MotleyOutline *outline, MotleyBox *box)
{
  const GByteArray *early = outline->is_reversed ? outline->ahead : outline->behind;
  const GByteArray *late = outline->is_reversed ? outline->behind : outline->ahead;

  for (guint i = 0; i < early->len; i++)
    motley_box_slide (box, early->data[i] ^ outline->is_reversed);
  for (guint i = late->len; i-- > 0;)
    motley_box_slide (box, late->data[i] ^ outline->is_reversed);
}
