#include "ui/solid/solid.h"

#include <math.h>

#include "core/sliding.h"
#include "ui/board/cut.h"

/* A face is too narrow to read below these. */
#define LEAST_EXPOSURE 0.2f
#define LEAST_PIXELS 15

/* The part of a face, each way from its middle, that its numeral takes. */
#define NUMERAL_REACH 0.24f

#define GLASS_OPACITY 0.14f

/* Smaller tiles have no seams to see through. */
#define LEAST_SIZE_WITH_SEAMS 40

/* With more cells than this in sight, nothing would be left of the box. */
#define MOST_MARKS_IN_SIGHT 8

#define MOST_CELLS_UNMUTED 200

MotleySolid *
motley_solid_new (const MotleyProjection *projection, const MotleyBoard *board)
{
  MotleySolid *solid = g_new (MotleySolid, 1);
  MotleyAxis best = MOTLEY_AXIS_Z;

  for (guint axis = 0; axis < MOTLEY_AXIS_Z; axis++)
    if (motley_projection_get_exposure (projection, axis) >
        motley_projection_get_exposure (projection, best) * 1.5f)
      best = axis;
  *solid = (MotleySolid){ *projection, board, MOTLEY_AXIS_X, g_new0 (MotleyBlock, board->n_cells) };
  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      MotleyBlock *block = &solid->blocks[cell];

      block->spot = motley_spot_of_cell (&board->shape, cell);
      block->point = motley_projection_locate (projection, block->spot);
      block->opacity = 1;
      block->face = best;
    }
  return solid;
}

void
motley_solid_free (MotleySolid *solid)
{
  g_free (solid->blocks);
  g_free (solid);
}

gboolean
motley_solid_same_view (const MotleySolid *a, const MotleySolid *b)
{
  const MotleyProjection *one = &a->projection, *other = &b->projection;
  gboolean same = one->origin.x == other->origin.x && one->origin.y == other->origin.y;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    same &= one->axes[axis].x == other->axes[axis].x && one->axes[axis].y == other->axes[axis].y &&
            one->spacings[axis] == other->spacings[axis];
  return same;
}

void
motley_solid_rewind (MotleySolid *solid, MotleyRun run, double progress)
{
  MotleyAxis axis = motley_slide_get_axis (run.move);
  int way = motley_slide_raises (run.move) ? 1 : -1;
  int step = way * (int) motley_shape_stride (&solid->board->shape, axis);

  solid->moving_axis = axis;
  for (guint i = 1; i <= run.count; i++)
    {
      MotleyBlock *block = &solid->blocks[solid->board->gap + i * step];

      block->spot.at[axis] -= way * (1 - progress);
      block->point = motley_projection_locate (&solid->projection, block->spot);
    }
}

/* How many of the corners the tile at @cell hides. */
static guint
count_hidden (const MotleySolid *solid, guint cell, const MotleySpot corners[4])
{
  guint n_hidden = 0;
  float distance;

  for (guint i = 0; i < 4; i++)
    n_hidden += motley_projection_meets (&solid->projection, corners[i], solid->blocks[cell].spot,
                                         &distance) &&
                distance < 0;
  return n_hidden;
}

/* The tiles whose bounds on the screen overlap those of @cell. */
static GArray *
list_suspects (const MotleySolid *solid, guint cell)
{
  GArray *suspects = g_array_new (FALSE, FALSE, sizeof (guint));
  graphene_point_t point = solid->blocks[cell].point;
  graphene_size_t reach = solid->projection.reach;

  for (guint other = 0; other < solid->board->n_cells; other++)
    if ((fabsf (solid->blocks[other].point.x - point.x) < 2 * reach.width) &
            (fabsf (solid->blocks[other].point.y - point.y) < 2 * reach.height) &&
        other != cell && other != solid->board->gap)
      g_array_append_val (suspects, other);
  return suspects;
}

/* The @suspects that hide any corner of the numeral on a face of @cell. For the gap, it is as if
 * the numeral were inside. Returns how many times a corner is hidden by a wanted tile. */
static guint
list_obstacles (const MotleySolid *solid,
                guint cell,
                MotleyAxis face,
                const GArray *suspects,
                GArray *obstacles)
{
  const MotleyProjection *projection = &solid->projection;
  const MotleyBlock *block = &solid->blocks[cell];
  MotleySpot corners[4];
  guint n_lost = 0;

  for (guint i = 0; i < 4; i++)
    {
      corners[i] = cell == solid->board->gap
                       ? block->spot
                       : motley_projection_find_face (projection, block->spot, face);
      for (guint bit = 1; bit <= 2; bit++)
        {
          MotleyAxis axis = (face + bit) % MOTLEY_N_AXES;

          corners[i].at[axis] += (i & bit ? 1 : -1) * NUMERAL_REACH * projection->extents[axis] /
                                 projection->spacings[axis];
        }
    }

  g_array_set_size (obstacles, 0);
  for (guint i = 0; i < suspects->len; i++)
    {
      guint other = g_array_index (suspects, guint, i);
      guint n_hidden = count_hidden (solid, other, corners);

      if (n_hidden > 0)
        g_array_append_val (obstacles, other);
      n_lost += solid->blocks[other].is_wanted ? n_hidden : 0;
    }
  return n_lost;
}

guint
motley_solid_count_obstacles (const MotleySolid *solid, guint cell)
{
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) suspects = list_suspects (solid, cell);

  list_obstacles (solid, cell, solid->blocks[cell].face, suspects, obstacles);
  return obstacles->len;
}

/* Glass is a small loss, and a narrow face a larger; a face behind a wanted tile is no use. */
static float
rate_face (const MotleySolid *solid,
           guint cell,
           MotleyAxis face,
           const GArray *suspects,
           GArray *obstacles)
{
  float exposure = motley_projection_get_exposure (&solid->projection, face);
  guint n_lost = list_obstacles (solid, cell, face, suspects, obstacles);

  return exposure - (exposure < LEAST_EXPOSURE) * 10 - n_lost - MIN (obstacles->len, 2) * 0.16f;
}

static void
bring_into_sight (MotleySolid *solid, guint cell, GArray *obstacles)
{
  MotleyBlock *block = &solid->blocks[cell];
  MotleyAxis usual = block->face;
  g_autoptr (GArray) suspects = list_suspects (solid, cell);
  float best = rate_face (solid, cell, block->face, suspects, obstacles);

  if (obstacles->len == 0)
    return;
  for (guint face = 0; face < MOTLEY_N_AXES; face++)
    {
      float rating = face != usual ? rate_face (solid, cell, face, suspects, obstacles) : -INFINITY;

      if (rating > best)
        {
          best = rating;
          block->face = face;
        }
    }
  list_obstacles (solid, cell, block->face, suspects, obstacles);
  for (guint i = 0; i < obstacles->len; i++)
    {
      MotleyBlock *obstacle = &solid->blocks[g_array_index (obstacles, guint, i)];

      obstacle->is_glass = !obstacle->is_wanted;
    }
}

void
motley_solid_open (MotleySolid *solid, const MotleyMarking *marking, gboolean shows_movers)
{
  g_autoptr (GArray) obstacles = g_array_new (FALSE, FALSE, sizeof (guint));
  const MotleyMark *mark;
  gboolean invites_moves = motley_marking_find (marking, MOTLEY_MARK_CROSSER) != NULL;
  guint n_marked = 0;
  MotleyMove move;

  for (guint cell = 0; shows_movers && cell < solid->board->n_cells; cell++)
    {
      solid->blocks[cell].can_move = motley_sliding_find_push (solid->board, cell, &move) > 0;
      solid->blocks[cell].is_outlined = solid->blocks[cell].can_move && invites_moves;
      solid->blocks[cell].is_wanted = solid->blocks[cell].can_move || cell == solid->board->gap;
    }
  for (guint i = 0;
       n_marked < MOST_MARKS_IN_SIGHT && (mark = motley_marking_get (marking, i)) != NULL; i++)
    if (mark->kind == MOTLEY_MARK_SUBJECT || mark->kind == MOTLEY_MARK_HOME ||
        mark->kind == MOTLEY_MARK_FOCUS || mark->kind == MOTLEY_MARK_FAULT)
      {
        solid->blocks[mark->cell].is_wanted = TRUE;
        n_marked++;
      }

  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    if (solid->blocks[cell].is_wanted)
      bring_into_sight (solid, cell, obstacles);
  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    {
      MotleyBlock *block = &solid->blocks[cell];

      block->opacity = block->is_glass ? GLASS_OPACITY : 1;
      block->is_muted =
          invites_moves && !block->is_wanted && solid->board->n_cells > MOST_CELLS_UNMUTED;
    }
}

/* Whether @cell holds an opaque tile that is surely at rest. */
static gboolean
is_opaque (const MotleySolid *solid, guint cell)
{
  return cell != solid->board->gap && solid->blocks[cell].opacity == 1 &&
         !solid->blocks[cell].can_move;
}

static gboolean
is_filled (const MotleySolid *solid, MotleySpot spot)
{
  const MotleyShape *shape = &solid->board->shape;
  guint cell = 0;

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    {
      int at = (int) (spot.at[axis] + 1.5f) - 1;

      if (at < 0 || at >= (int) shape->size[axis])
        return FALSE;
      cell += at * motley_shape_stride (shape, axis);
    }
  return is_opaque (solid, cell);
}

/* Follows the corners of a face to the next cells towards the player. */
static gboolean
is_covered (const MotleySolid *solid, MotleySpot spot, MotleyAxis face)
{
  const MotleyProjection *projection = &solid->projection;
  float space = projection->spacings[face] - projection->extents[face];

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    spot.at[axis] += axis == face
                         ? motley_projection_get_near_side (projection, face)
                         : -space * projection->depths[axis] / fabsf (projection->depths[face]) /
                               projection->spacings[axis];
  for (guint corner = 0; corner < 4; corner++)
    {
      MotleySpot probe = spot;

      probe.at[(face + 1) % MOTLEY_N_AXES] += corner & 1 ? 0.4f : -0.4f;
      probe.at[(face + 2) % MOTLEY_N_AXES] += corner & 2 ? 0.4f : -0.4f;
      if (!is_filled (solid, probe))
        return FALSE;
    }
  return TRUE;
}

/* In a closed box, whatever has filled cells before it on every side. Glass counts only
 * on the outside, or a deep shaft would fill with fog. */
static void
bury (MotleySolid *solid)
{
  const MotleyShape *shape = &solid->board->shape;
  guint enough = solid->projection.scale < LEAST_SIZE_WITH_SEAMS ? 1 : 2;
  g_autofree guint8 *depths = g_new0 (guint8, solid->board->n_cells);

  for (guint i = solid->board->n_cells; i-- > 0;)
    {
      guint cell = motley_solid_get_order (solid, i), depth = enough;
      gboolean is_outside = FALSE;
      MotleyBlock *block = &solid->blocks[cell];

      for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
        {
          int side = motley_projection_get_near_side (&solid->projection, axis);
          guint before = cell + side * (int) motley_shape_stride (shape, axis);

          is_outside |= (guint) ((int) block->spot.at[axis] + side) >= shape->size[axis];
          depth = is_outside || !is_opaque (solid, before) ? 0 : MIN (depth, depths[before] + 1u);
        }
      depths[cell] = depth;
      block->is_buried = depth == enough || (block->opacity == GLASS_OPACITY && !is_outside);
    }
}

void
motley_solid_expose (MotleySolid *solid)
{
  const MotleyProjection *projection = &solid->projection;

  if (projection->spacings[MOTLEY_AXIS_Z] < 1.01f)
    bury (solid);
  for (guint face = 0; face < MOTLEY_N_AXES; face++)
    {
      float exposure = motley_projection_get_exposure (projection, face);

      if (exposure < LEAST_EXPOSURE || sqrtf (exposure) * projection->scale < LEAST_PIXELS)
        continue;
      for (guint cell = 0; cell < solid->board->n_cells; cell++)
        {
          MotleyBlock *block = &solid->blocks[cell];
          gboolean is_square = face == MOTLEY_AXIS_Z || projection->extents[MOTLEY_AXIS_Z] > 0.8f;

          if ((is_square || face == block->face) && !block->is_buried &&
              !is_covered (solid, block->spot, face))
            block->shown_faces |= 1 << face;
        }
    }
}

/* Any order of the three axes would do for tiles at rest. With the moving axis last, a tile between
 * two cells is still in order, since it stays in its line. */
guint
motley_solid_get_order (const MotleySolid *solid, guint index)
{
  const MotleyShape *shape = &solid->board->shape;
  guint cell = 0;

  for (guint i = 0; i < MOTLEY_N_AXES; i++)
    {
      MotleyAxis axis = (solid->moving_axis + i) % MOTLEY_N_AXES;
      guint at = index % shape->size[axis];

      if (motley_projection_get_near_side (&solid->projection, axis) < 0)
        at = shape->size[axis] - 1 - at;
      cell += at * motley_shape_stride (shape, axis);
      index /= shape->size[axis];
    }
  return cell;
}

guint
motley_solid_pick (const MotleySolid *solid, graphene_point_t point)
{
  MotleySpot spot = motley_projection_invert (&solid->projection, point);
  guint picked = MOTLEY_NO_CELL;
  float nearest = INFINITY, distance;

  for (guint cell = 0; cell < solid->board->n_cells; cell++)
    if (motley_projection_meets (&solid->projection, spot,
                                 motley_spot_of_cell (&solid->board->shape, cell), &distance))
      {
        /* The gap is as clear as glass. */
        distance += solid->blocks[cell].is_glass || cell == solid->board->gap ? 1e4f : 0;
        picked = distance < nearest ? cell : picked;
        nearest = MIN (nearest, distance);
      }
  return picked;
}
