#pragma once

#include "solve/sliding/box.h"

/* A tile's offset from home, with each coordinate cut down to the lanes' reach. */
typedef float MotleyWish __attribute__ ((vector_size (16)));

/* What the drift adds to its score for two tiles that are one or two cells apart. Each figure
 * multiplies the product of their wishes, in units of the mean offset. */
typedef struct
{
  float along[2];  /* for the wishes along the line that joins the two */
  float across[2]; /* for the others */
  float diagonal;  /* on a flat board, for one's wish along x and the other's along y */
} MotleyBonds;

typedef struct
{
  MotleyWish *wishes; /* by cell; the gap and the walls have none */
  int reach;

  /*< private >*/
  const MotleyBox *box;
  MotleyWish bonds[MOTLEY_N_AXES][2];
  float diagonal;
  MotleyWish cells[];
} MotleyLanes;

/* What a step does to its tile's wish: the gap's way, with this added if the wish is cut down
 * before and after. XOR 1 undoes it. */
#define MOTLEY_SHIFT_NONE 8
extern const MotleyWish motley_shifts[2 * MOTLEY_SHIFT_NONE];

/* Borrows @box. NULL if there is no memory. */
MotleyLanes *motley_lanes_new (const MotleyBox *box);

/* Takes the wishes afresh from the box. */
void motley_lanes_survey (MotleyLanes *lanes, int reach);

/* Sets the bonds to @unit times @bonds. */
void motley_lanes_bind (MotleyLanes *lanes, const MotleyBonds *bonds, float unit);

static inline guint8
motley_lanes_find_shift (const MotleyLanes *lanes, MotleyWay way, int ahead)
{
  return way + MOTLEY_SHIFT_NONE * (ahead <= -lanes->reach || ahead > lanes->reach);
}

static inline void
motley_lanes_carry (MotleyLanes *lanes, guint from, guint to, guint8 shift)
{
  lanes->wishes[to] = lanes->wishes[from] + motley_shifts[shift];
  lanes->wishes[from] = (MotleyWish){ 0 };
}

/* What a tile in @cell would add to the score for each unit of its wish. Beside a wall it feels one
 * tile on the box's far side, which does no harm. */
G_ALWAYS_INLINE static inline MotleyWish
motley_lanes_feel (const MotleyLanes *lanes, guint cell, guint n_axes)
{
  const MotleyWish *at = lanes->wishes + cell;
  MotleyWish sum = { 0 };

  for (guint axis = 0; axis < n_axes; axis++)
    {
      gssize stride = motley_box_stride (lanes->box, axis);

      sum += lanes->bonds[axis][0] * (at[stride] + at[-stride]) +
             lanes->bonds[axis][1] * (at[2 * stride] + at[-2 * stride]);
    }
  if (n_axes == 2)
    {
      gssize row = motley_box_stride (lanes->box, 1);
      MotleyWish slant = at[row + 1] + at[-row - 1] - at[row - 1] - at[1 - row];

      sum += lanes->diagonal * (MotleyWish){ slant[1], slant[0], slant[2], slant[3] };
    }
  return sum;
}

/* The change in the score if the gap, where a tile would feel @at_gap, takes the tile from @cell.
 */
G_ALWAYS_INLINE static inline int
motley_lanes_score (
    const MotleyLanes *lanes, MotleyWish at_gap, guint cell, guint8 shift, guint axis, guint n_axes)
{
  MotleyWish before = lanes->wishes[cell], after = before + motley_shifts[shift];
  MotleyWish change = after * (at_gap - lanes->bonds[axis][0] * before) -
                      before * motley_lanes_feel (lanes, cell, n_axes);

  return (int) (change[0] + change[1] + change[2]);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyLanes, g_free)
