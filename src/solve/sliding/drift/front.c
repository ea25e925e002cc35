/* Pairs see only a few cells at a time, so by themselves they would leave strays behind. The
 * front's terms add where the work is: which tiles come next, and how far the gap is from the first
 * of them. All are seen in the frame of the plan, so a lesson learnt in one line serves in all. */

#include "solve/sliding/drift/front.h"

#define WALL_THICKNESS 2
#define N_SPARE_STATIONS (MOTLEY_FRONT_SIGHT + 2)
#define START_OF_LINE 4 /* as a site; the lower ones count the cells to the line's end */

static int
get_stride (const MotleyFront *front, guint axis)
{
  return front->links[2 * axis + 1];
}

guint
motley_front_find_cell (const MotleyFront *front, MotleyPoint point)
{
  guint n_axes = front->pairs->n_axes, cell = WALL_THICKNESS * get_stride (front, n_axes - 1);

  for (guint axis = 0; axis < n_axes; axis++)
    cell += motley_point_get (point, axis) * get_stride (front, axis);
  return cell;
}

static void
lay_out (MotleyFront *front, const guint *size)
{
  const MotleyPairs *pairs = front->pairs;
  int stride = 1;

  for (guint axis = 0; axis < pairs->n_axes; axis++)
    {
      for (guint link = 0; link < pairs->n_links; link++)
        front->links[link] += pairs->links[link][axis] * stride;
      front->n_cells = stride * (size[axis] + 2 * WALL_THICKNESS);
      stride *= size[axis] + WALL_THICKNESS;
    }
}

MotleyWay
motley_front_find_way (const MotleyFront *front, guint from, guint to)
{
  MotleyWay way = 0;

  while (from + front->links[way] != to)
    way++;
  return way;
}

static guint8
make_frame (MotleyFront *front, MotleyWay along, MotleyWay behind, MotleyWay across)
{
  guint frame = (along * MOTLEY_N_SLIDES + behind) * MOTLEY_N_SLIDES + across;

  if (front->views[frame][MOTLEY_SYMBOL_WALL] != MOTLEY_SYMBOL_WALL)
    motley_pairs_turn_symbols (front->pairs, (guint8[]){ along, behind, across },
                               front->views[frame]);
  return frame;
}

/* A layer is taken in lines of one length, back and forth. */
static void
describe_layer (MotleyFront *front, MotleyStation *stations, guint count, MotleyWay behind)
{
  MotleyWay along = motley_front_find_way (front, stations[0].cell, stations[1].cell);
  MotleyWay across = 2 * (3 - along / 2 - behind / 2) + 1;
  guint length = 2;

  while (length < count && stations[length].cell == stations[length - 1].cell + front->links[along])
    length++;
  if (length < count)
    across = motley_front_find_way (front, stations[length - 1].cell, stations[length].cell);

  for (guint i = 0; i < count; i++)
    {
      guint line = i / length, to_end = length - 1 - i % length;

      stations[i].frame = make_frame (front, along ^ line % 2, behind, across);
      stations[i].site = to_end > 2 && i % length < 2 ? START_OF_LINE : MIN (to_end, 3);
      stations[i].site += (i + length >= count) * MOTLEY_FRONT_SITES / 2;
    }
}

static guint
add_station (MotleyFront *front, guint rank, MotleyPoint point, guint layer)
{
  guint cell = motley_front_find_cell (front, point);

  front->stations[rank] =
      (MotleyStation){ .cell = cell, .layer = layer, .frame = make_frame (front, 1, 3, 5) };
  front->points[cell] = point;
  front->ranks[cell] = rank;
  return rank + 1;
}

static void
list_stations (MotleyFront *front, const MotleyBox *box, const MotleyPlan *plan)
{
  guint rank = 1, layer = 0, start = 1;

  for (const MotleyTask *task = plan->tasks; task < plan->tasks + plan->n_tasks; task++)
    {
      rank = add_station (front, rank, box->points[task->cell], layer);
      if (task->partner == task->cell)
        continue;
      rank = add_station (front, rank, box->points[task->partner], layer++);
      describe_layer (front, front->stations + start, rank - start,
                      motley_box_find_way (box, task->cell, task->cell + task->behind));
      start = rank;
    }

  /* The plan has no task for the last two tiles, nor for the gap. */
  for (guint cell = box->first; cell <= box->last; cell++)
    if (plan->ranks[cell] > plan->n_tasks)
      rank = add_station (front, rank, box->points[cell], layer);
  for (guint i = 1; i < N_SPARE_STATIONS; i++, rank++)
    front->stations[rank] = front->stations[rank - 1];
}

MotleyFront *
motley_front_new (const MotleyBox *box, const MotleyPlan *plan)
{
  g_autoptr (MotleyFront) front = g_new0 (MotleyFront, 1);

  front->pairs = motley_pairs_get (box->n_ways / 2);
  front->n_tiles = box->n_tiles;
  lay_out (front, box->size);
  front->points = g_try_new0 (MotleyPoint, front->n_cells);
  front->ranks = g_try_new0 (guint, front->n_cells);
  front->stations = g_try_new0 (MotleyStation, 1 + front->n_tiles + N_SPARE_STATIONS);
  if (front->points == NULL || front->ranks == NULL || front->stations == NULL)
    return NULL;
  list_stations (front, box, plan);
  return g_steal_pointer (&front);
}

void
motley_front_free (MotleyFront *front)
{
  g_free (front->points);
  g_free (front->ranks);
  g_free (front->stations);
  g_free (front);
}

gsize
motley_field_measure (const MotleyFront *front)
{
  return sizeof (guint) * (front->n_cells + front->n_tiles + N_SPARE_STATIONS + 1) + front->n_cells;
}

MotleyField
motley_field_in (const MotleyFront *front, gpointer block)
{
  guint *tiles = block, *places = tiles + front->n_cells;

  return (MotleyField){ tiles, places,
                        (guint8 *) (places + front->n_tiles + N_SPARE_STATIONS + 1) };
}

/* The tiles past the last are never home, which ends the search for a lead. */
void
motley_field_fill (MotleyField field, const MotleyFront *front, const MotleyBox *box)
{
  memset (field.tiles, 0, motley_field_measure (front));
  memset (field.symbols, MOTLEY_SYMBOL_WALL, front->n_cells);
  for (guint i = box->first; i <= box->last; i++)
    if (box->points[i] != MOTLEY_WALL && i != box->gap)
      {
        guint cell = motley_front_find_cell (front, box->points[i]);
        guint tile = front->ranks[motley_front_find_cell (front, box->tiles[i])];
        int offset[MOTLEY_N_AXES];

        for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
          offset[axis] = motley_point_ahead (box->points[i], box->tiles[i], 2 * axis + 1);
        field.tiles[cell] = tile;
        field.places[tile] = cell;
        field.symbols[cell] = motley_pairs_find_symbol (front->pairs->n_axes, offset);
      }
  field.symbols[motley_front_find_cell (front, box->points[box->gap])] = MOTLEY_SYMBOL_GAP;
}

guint
motley_field_slide (MotleyField field, const MotleyFront *front, guint gap, MotleyWay way)
{
  guint source = gap + front->links[way];
  int ahead = motley_point_ahead (front->points[gap],
                                  motley_front_get_home (front, field.tiles[source]), way);

  motley_field_carry (
      field, source, gap,
      motley_front_shift_symbol (front->pairs->n_axes, field.symbols[source], way, ahead));
  return source;
}
