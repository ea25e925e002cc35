#include "solve/ksquare/retime/sequence.h"

void
motley_flip_sequence_add_any (MotleyFlipSequence *sequence,
                              const MotleyClassGrid *classes,
                              MotleyLineSet lines,
                              guint class_id,
                              MotleyRandom *random)
{
  MotleyTimeline *timeline = &sequence->timelines[lines];
  guint time = motley_random_below (random, sequence->timelines[!lines].n_flips + 1);
  guint sides = MOTLEY_SIDE_NEAR << motley_random_below (random, 2);

  if (classes->classes[lines][class_id].is_middle)
    sides = MOTLEY_SIDE_BOTH;
  if (timeline->n_flips < MOTLEY_SEQUENCE_MAX_FLIPS)
    timeline->flips[timeline->n_flips++] = (MotleyTimedFlip){ class_id, time, sides };
}

void
motley_flip_sequence_order_classes (MotleyFlipSequence *sequence,
                                    const MotleyClassGrid *classes,
                                    double noise,
                                    MotleyRandom *random)
{
  for (guint lines = 0; lines < 2; lines++)
    {
      MotleyTimeline *timeline = &sequence->timelines[lines];
      double keys[MOTLEY_MAX_BANDS];

      for (guint class_id = 0; class_id < classes->n_classes[lines]; class_id++)
        {
          guint place = class_id;

          keys[class_id] = classes->classes[lines][class_id].regularity +
                           noise * motley_random_below (random, G_MAXUINT16) / G_MAXUINT16;
          for (; place > 0 && keys[timeline->classes[place - 1]] < keys[class_id]; place--)
            timeline->classes[place] = timeline->classes[place - 1];
          timeline->classes[place] = class_id;
        }
    }
}

void
motley_flip_sequence_empty (MotleyFlipSequence *sequence, gboolean opposite)
{
  sequence->opposite = opposite;
  for (guint lines = 0; lines < 2; lines++)
    sequence->timelines[lines].n_joined = sequence->timelines[lines].n_flips = 0;
}

void
motley_flip_sequence_join (MotleyFlipSequence *sequence,
                           const MotleyClassGrid *classes,
                           MotleyLineSet lines,
                           guint count,
                           MotleyRandom *random)
{
  MotleyTimeline *timeline = &sequence->timelines[lines];

  while (timeline->n_joined < MIN (count, classes->n_classes[lines]))
    {
      guint class_id = timeline->classes[timeline->n_joined++];

      if (classes->classes[lines][class_id].is_odd != sequence->opposite)
        motley_flip_sequence_add_any (sequence, classes, lines, class_id, random);
    }
  motley_flip_sequence_sort (sequence, lines, random);
}

guint
motley_flip_sequence_count_bands (const MotleyFlipSequence *sequence,
                                  const MotleyClassGrid *classes,
                                  MotleyLineSet lines)
{
  const MotleyTimeline *timeline = &sequence->timelines[lines];
  guint n_bands = 0;

  for (guint i = 0; i < timeline->n_joined; i++)
    n_bands += classes->classes[lines][timeline->classes[i]].size;
  return n_bands;
}

void
motley_flip_sequence_sort (MotleyFlipSequence *sequence, MotleyLineSet lines, MotleyRandom *random)
{
  MotleyTimeline *own = &sequence->timelines[lines], *across = &sequence->timelines[!lines];
  g_autofree MotleyTimedFlip *unsorted = g_memdup2 (own->flips, own->n_flips * sizeof *own->flips);
  g_autofree guint *starts = g_new0 (guint, across->n_flips + 2);
  g_autofree guint *n_placed = g_new0 (guint, across->n_flips + 1);

  for (guint i = 0; i < own->n_flips; i++)
    starts[unsorted[i].time + 1]++;
  for (guint time = 0; time < across->n_flips; time++)
    {
      starts[time + 1] += starts[time];
      across->flips[time].time = starts[time + 1];
    }
  for (guint i = 0; i < own->n_flips; i++)
    {
      MotleyTimedFlip *run = &own->flips[starts[unsorted[i].time]];
      guint end = n_placed[unsorted[i].time]++, place = motley_random_below (random, end + 1);

      run[end] = run[place];
      run[place] = unsorted[i];
    }
}

guint
motley_flip_sequence_count_moves (const MotleyFlipSequence *sequence,
                                  const MotleyClassGrid *classes)
{
  guint n_moves = 0;

  for (guint lines = 0; lines < 2; lines++)
    for (guint i = 0; i < sequence->timelines[lines].n_flips; i++)
      n_moves += classes->classes[lines][sequence->timelines[lines].flips[i].class_id].size;
  return n_moves;
}

static void
expand_flip (const MotleyClassGrid *classes,
             MotleyLineSet lines,
             MotleyTimedFlip flip,
             GArray *moves)
{
  const MotleyBandClass *alike = &classes->classes[lines][flip.class_id];

  for (guint i = 0, band = alike->first; i < alike->size;
       i++, band = classes->next_alike[lines][band])
    {
      MotleyMove move =
          motley_orbit_grid_get_move (classes->grid, lines, band, flip.sides == MOTLEY_SIDE_FAR);

      g_array_append_val (moves, move);
    }
}

GArray *
motley_flip_sequence_expand (const MotleyFlipSequence *sequence, const MotleyClassGrid *classes)
{
  const MotleyTimeline *rows = &sequence->timelines[MOTLEY_ROWS];
  const MotleyTimeline *columns = &sequence->timelines[MOTLEY_COLUMNS];
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (MotleyMove));

  for (guint time = 0, row = 0; time <= columns->n_flips; time++)
    {
      for (; row < rows->n_flips && rows->flips[row].time == time; row++)
        expand_flip (classes, MOTLEY_ROWS, rows->flips[row], moves);
      if (time < columns->n_flips)
        expand_flip (classes, MOTLEY_COLUMNS, columns->flips[time], moves);
    }
  return moves;
}
