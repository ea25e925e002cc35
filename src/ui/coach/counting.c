#include "config.h"

#include "ui/coach/counting.h"

#include <glib/gi18n.h>

/* More arrows at once would be a tangle, and more counts a blur. */
#define MOST_ARROWS 6
#define MOST_CELLS_WITH_COUNTS 100

/* A letter on every tile in sight would say nothing. */
#define MOST_SWAPS_LETTERED 10000

static void
add (MotleyBeat *beat, MotleyMarkKind kind, guint cell, guint number)
{
  motley_marks_add (beat->marks, (MotleyMark){ .kind = kind, .cell = cell, .number = number });
}

static void
add_arrow (MotleyBeat *beat, guint from, guint to, guint group)
{
  motley_marks_add (
      beat->marks,
      (MotleyMark){ .kind = MOTLEY_MARK_ARROW, .cell = from, .other = to, .number = group });
}

static const MotleyLink *
get_link (const MotleyCounting *counting, guint index)
{
  return &g_array_index (counting->explanation->links, MotleyLink, index);
}

static void
mark_groups (const MotleyCounting *counting, MotleyBeat *beat)
{
  const GArray *contents = counting->explanation->contents;

  for (guint cell = 0; cell < counting->board->n_cells; cell++)
    {
      guint group = counting->explanation->groups[cell];

      if (group > contents->len ||
          (group > 0 &&
           g_array_index (contents, MotleyGroup, group - 1).n_swaps <= MOST_SWAPS_LETTERED))
        add (beat, MOTLEY_MARK_GROUP, cell, group);
    }
}

static void
mark_trail (const MotleyCounting *counting, MotleyBeat *beat, guint n_steps)
{
  for (guint step = 0; step < n_steps; step++)
    add (beat, MOTLEY_MARK_STEP, g_array_index (counting->explanation->trail, guint, step),
         step + 1);
}

/* As many whole cycles as there is room for. */
static void
draw_cycles (const MotleyCounting *counting, MotleyBeat *beat)
{
  const GArray *contents = counting->explanation->contents;
  guint room = MOST_ARROWS, first = 0;

  for (guint group = 0; group < contents->len && counting->explanation->links->len > 0; group++)
    {
      guint length = g_array_index (contents, MotleyGroup, group).n_swaps + 1;

      for (guint i = first; length <= room && i < first + length; i++)
        add_arrow (beat, get_link (counting, i)->from, get_link (counting, i)->to, group + 1);
      room -= length <= room ? length : 0;
      first += length;
    }
}

static void
show_whole (const MotleyCounting *counting, MotleyBeat *beat)
{
  const MotleyExplanation *explanation = counting->explanation;

  mark_groups (counting, beat);
  draw_cycles (counting, beat);
  mark_trail (counting, beat, explanation->trail->len);
  if (explanation->focus != G_MAXUINT)
    add (beat, MOTLEY_MARK_FOCUS, explanation->focus, 0);
}

static void
count_swap (const MotleyCounting *counting, MotleyBeat *beat, guint swap)
{
  const MotleyLink *sent = NULL;
  gboolean closes = FALSE;
  int tile;

  mark_groups (counting, beat);
  for (guint i = 0; i < counting->explanation->links->len && get_link (counting, i)->swap <= swap;
       i++)
    {
      const MotleyLink *link = get_link (counting, i);

      closes = sent != NULL && sent->swap == link->swap;
      if (!closes)
        {
          sent = link;
          add (beat, MOTLEY_MARK_STEP, link->to, link->swap);
        }
      if (link->swap == swap)
        add_arrow (beat, link->from, link->to, link->group);
    }

  g_assert (sent != NULL);
  tile = counting->board->cells[sent->from];
  add (beat, MOTLEY_MARK_SUBJECT, sent->from, 0);
  beat->focus = sent->to;
  beat->counts[0] = swap;
  beat->counts[1] = 0;
  beat->words = g_strdup_printf (closes
                                     /* Translators: the second number is a tile. */
                                     ? _ ("Swap %'u sends %d home, and the last of its cycle too.")
                                     : _ ("Swap %'u sends %d home."),
                                 swap, tile);
}

static void
count_step (const MotleyCounting *counting, MotleyBeat *beat, guint step)
{
  const GArray *trail = counting->explanation->trail;

  beat->focus = g_array_index (trail, guint, step - 1);
  mark_trail (counting, beat, step);
  add_arrow (beat, step > 1 ? g_array_index (trail, guint, step - 2) : counting->board->gap,
             beat->focus, 0);
  beat->counts[1] = step;
  beat->words = g_strdup_printf (step < trail->len ? _ ("Step %'u takes the gap nearer its home.")
                                                   : _ ("Step %'u takes the gap home."),
                                 step);
}

static guint
count_inversions_at (const MotleyBoard *board, guint cell)
{
  guint count = 0;

  for (guint later = cell + 1; later < board->n_cells; later++)
    count += motley_is_inversion (board, cell, later);
  return count;
}

/* Writes on each tile before @end how many inversions it opens, and returns their sum. */
static guint
mark_inversions (const MotleyBoard *board, MotleyBeat *beat, guint end)
{
  guint sum = 0;

  for (guint cell = 0; cell < end; cell++)
    {
      guint count = count_inversions_at (board, cell);

      if (cell != board->gap && board->n_cells <= MOST_CELLS_WITH_COUNTS)
        add (beat, MOTLEY_MARK_STEP, cell, count);
      sum += count;
    }
  return sum;
}

static void
count_tile (const MotleyBoard *board, MotleyBeat *beat, guint nth)
{
  guint cell = nth - 1 + (nth > board->gap), count = count_inversions_at (board, cell);

  for (guint later = cell + 1; later < board->n_cells; later++)
    if (motley_is_inversion (board, cell, later))
      add (beat, MOTLEY_MARK_FOCUS, later, 0);
  add (beat, MOTLEY_MARK_SUBJECT, cell, 0);
  beat->focus = cell;
  beat->counts[0] = mark_inversions (board, beat, cell + 1);
  beat->words =
      g_strdup_printf (ngettext ("Tile %d comes before %'u tile that it should follow.",
                                 "Tile %d comes before %'u tiles that it should follow.", count),
                       board->cells[cell], count);
}

guint
motley_counting_get_length (const MotleyCounting *counting)
{
  const MotleyExplanation *explanation = counting->explanation;

  if (counting->by_inversions)
    return counting->board->n_cells <= MOTLEY_EXPLANATION_MAX_COUNTED_CELLS
               ? counting->board->n_cells - 1
               : 0;
  return explanation->links->len > 0 ? explanation->tallies[0].count + explanation->trail->len : 0;
}

MotleyBeat
motley_counting_get_beat (const MotleyCounting *counting, guint number)
{
  const MotleyTally *tallies = counting->explanation->tallies;
  const MotleyBoard *board = counting->board;
  MotleyBeat beat = { .marks = motley_marks_new (),
                      .counts = { tallies[0].count, tallies[1].count },
                      .focus = counting->explanation->focus };

  if (counting->by_inversions && number > 0)
    count_tile (board, &beat, number);
  else if (counting->by_inversions)
    mark_inversions (board, &beat, board->n_cells <= MOST_CELLS_WITH_COUNTS ? board->n_cells : 0);
  else if (number == 0)
    show_whole (counting, &beat);
  else if (number <= tallies[0].count)
    count_swap (counting, &beat, number);
  else
    count_step (counting, &beat, number - tallies[0].count);
  return beat;
}

void
motley_beat_clear (MotleyBeat *beat)
{
  g_array_unref (beat->marks);
  g_free (beat->words);
}
