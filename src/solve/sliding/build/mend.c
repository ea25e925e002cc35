/* Filling a nearly solved box in order would stir up all of it. Instead, three tiles at a time are
 * gathered in a 2×2 square and rotated, and the gathering is undone: that cycles those three and
 * nothing else. With the gap at home the permutation is even, so such cycles can solve it. The
 * gap's journey from one place to the next is part of the gathering too, but is only undone at the
 * very end. */

#include "solve/sliding/build/mend.h"

#define MIN_SIDE 4 /* a square with a lane round it */
#define NO_CELL 0

typedef struct
{
  MotleyBuilder *builder;
  const MotleyBox *box;
  guint *homes; /* of the tile that each cell would hold if the journey were undone now */
} Mender;

gboolean
motley_mend_fits (const MotleyBox *box)
{
  return box->size[1] >= MIN_SIDE;
}

/* The misplaced cell nearest to @centre, and at most @reach from it along any axis. */
static guint
search_around (const Mender *mender, guint centre, guint unwanted, int reach)
{
  const MotleyBox *box = mender->box;
  guint best = NO_CELL, best_distance = G_MAXUINT;
  MotleyVicinity near = motley_box_get_vicinity (box, centre, reach);

  for (int z = near.low[2]; z < near.high[2]; z++)
    for (int y = near.low[1]; y < near.high[1]; y++)
      {
        guint line = box->first + y * motley_box_stride (box, 1) + z * motley_box_stride (box, 2);

        for (guint cell = line + near.low[0]; cell < line + near.high[0]; cell++)
          if (mender->homes[cell] != cell && cell != unwanted && mender->homes[cell] != unwanted &&
              motley_point_distance (box->points[cell], box->points[centre]) < best_distance)
            {
              best = cell;
              best_distance = motley_point_distance (box->points[cell], box->points[centre]);
            }
      }
  return best;
}

/* A misplaced cell near @centre, other than @unwanted and the cell of its tile; or NO_CELL. */
static guint
find_misplaced (const Mender *mender, guint centre, guint unwanted)
{
  guint cell = NO_CELL;

  for (guint reach = 1; cell == NO_CELL && reach < 2 * mender->box->size[0]; reach *= 2)
    cell = search_around (mender, centre, unwanted, reach);
  return cell;
}

/* The first cell of a square near @cell that touches no wall. */
static guint
place_square (const MotleyBox *box, guint cell)
{
  guint corner = cell;

  for (guint axis = 0; axis < 2; axis++)
    {
      int at = motley_point_get (box->points[cell], axis);

      corner += (CLAMP (at, 1, (int) box->size[axis] - 3) - at) * motley_box_stride (box, axis);
    }
  return corner;
}

static void
undo_to (MotleyBuilder *builder, guint n_kept)
{
  g_autoptr (GByteArray) log = g_byte_array_ref (builder->log);

  builder->log = NULL;
  for (guint i = log->len; i > n_kept; i--)
    motley_builder_slide (builder, log->data[i - 1] ^ 1);
  builder->log = g_byte_array_set_size (log, n_kept);
}

/* Moves the tile of each of the three @cells to the next. */
static void
cycle (Mender *mender, const guint cells[3])
{
  static const MotleyWay rotation[] = { 2, 0, 3, 1 };
  MotleyBuilder *builder = mender->builder;
  guint *homes = mender->homes;
  guint tiles[] = { homes[cells[0]], homes[cells[1]], homes[cells[2]] };
  guint corner = place_square (mender->box, builder->places[tiles[0]]);
  guint below = corner + motley_box_stride (mender->box, 1);
  guint square[] = { corner, corner + 1, below, below + 1 };
  guint journey;

  motley_builder_lead_gap (builder, square[3]);
  journey = builder->log->len;
  for (guint i = 0; i < 3; i++)
    {
      motley_builder_bring_tile (builder, tiles[i], square[i]);
      builder->held[i] = square[i];
      homes[cells[(i + 1) % 3]] = tiles[i];
    }
  motley_builder_lead_gap (builder, square[3]);
  memset (builder->held, 0, sizeof builder->held);

  for (guint i = 0; i < G_N_ELEMENTS (rotation); i++)
    motley_builder_slide (builder, rotation[i]);
  g_byte_array_set_size (builder->log, builder->log->len - G_N_ELEMENTS (rotation));
  undo_to (builder, journey);
}

gboolean
motley_mend (MotleyBox *box, MotleySearch *search)
{
  g_autoptr (MotleyPlan) plan = motley_plan_new (box);
  g_autoptr (MotleyBuilder) builder = motley_builder_new (box, plan);
  g_autofree guint *homes = g_new0 (guint, box->n_cells);
  g_autoptr (GByteArray) log = g_byte_array_new ();
  Mender mender = { builder, box, homes };
  guint cells[3] = { box->home };

  motley_builder_lead_gap (builder, box->home);
  for (guint cell = box->first; cell <= box->last; cell++)
    if (box->tiles[cell] != MOTLEY_WALL)
      homes[cell] = motley_box_cell_at (box, box->tiles[cell]);
  homes[box->home] = box->home;

  builder->log = log;
  while ((cells[0] = find_misplaced (&mender, cells[0], NO_CELL)) != NO_CELL &&
         motley_builder_may_go_on (builder, search))
    {
      cells[1] = homes[cells[0]];
      cells[2] = homes[cells[1]];
      if (cells[2] == cells[0])
        cells[2] = find_misplaced (&mender, cells[0], cells[0]);
      cycle (&mender, cells);

      /* Going on round a long cycle shrinks it evenly. Staying here would fetch from ever further.
       */
      cells[0] = homes[cells[0]];
    }
  if (cells[0] == NO_CELL)
    {
      undo_to (builder, 0);
      motley_box_conclude (box);
    }
  return cells[0] == NO_CELL;
}
