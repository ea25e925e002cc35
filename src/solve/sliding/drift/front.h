#pragma once

#include "solve/sliding/build/plan.h"
#include "solve/sliding/learnt/score.h"

/* A box as the sweep's score sees it. Tiles are known by their rank: their place in the plan's
 * order, from 1. The *lead* is the first tile that is not home. All the cells before it are locked,
 * except the last few, whose tiles may still make way. The box's cells are numbered afresh, with a
 * wall so thick that no link crosses it. */

#define MOTLEY_FRONT_SLACK 3 /* the tiles before the lead that stay unlocked */
#define MOTLEY_FRONT_SIGHT 7 /* the first unlocked tiles, which have terms of their own */
#define MOTLEY_FRONT_FAR 24  /* longer distances share a term */

#define MOTLEY_FRONT_SITES 10

/* Where each family of the sweep's own terms begins. Their sum must depend on the position alone:
 * self-play learns to milk any term that pays more for a step than it charged for the step back. */
enum
{
  /* For any tile. */
  MOTLEY_TERM_STEP = 0, /* by the offset along the move */
  MOTLEY_TERM_LONG_STEP = MOTLEY_TERM_STEP + MOTLEY_FRONT_FAR + 1, /* which no symbol shows */
  MOTLEY_TERM_TILE = MOTLEY_TERM_LONG_STEP + 2,

  /* For the tiles in sight. */
  MOTLEY_TERM_NEAR = MOTLEY_TERM_TILE + MOTLEY_N_SYMBOLS,
  MOTLEY_TERM_LOCKED =
      MOTLEY_TERM_NEAR + MOTLEY_FRONT_SIGHT * MOTLEY_FRONT_SITES * MOTLEY_N_SYMBOLS,

  /* For the lead. */
  MOTLEY_TERM_WAY_HOME = MOTLEY_TERM_LOCKED + 1,
  MOTLEY_TERM_WAY_TO_LEAD = MOTLEY_TERM_WAY_HOME + MOTLEY_FRONT_SIGHT * (MOTLEY_FRONT_FAR + 1),
  MOTLEY_TERM_GAP_AT_SITE = MOTLEY_TERM_WAY_TO_LEAD + MOTLEY_FRONT_FAR + 1,
  MOTLEY_TERM_GAP_AT_LEAD = MOTLEY_TERM_GAP_AT_SITE + MOTLEY_FRONT_SITES * MOTLEY_N_SYMBOLS,
  MOTLEY_FRONT_TERMS = MOTLEY_TERM_GAP_AT_LEAD + MOTLEY_N_SYMBOLS * MOTLEY_N_SYMBOLS,
};

#define MOTLEY_N_STEP_TERMS 2
#define MOTLEY_N_LEAD_TERMS 4

/* A tile's home. */
typedef struct
{
  guint cell;
  guint16 layer;
  guint8 site;  /* where it is in its line, and whether that is the layer's last */
  guint8 frame; /* the ways in which the plan goes on from here */
} MotleyStation;

typedef struct
{
  const MotleyPairs *pairs;
  guint n_cells, n_tiles;
  int links[MOTLEY_MAX_LINKS]; /* from a cell to another; the first are the gap's ways */
  MotleyPoint *points;         /* by cell */
  guint *ranks;                /* by cell; 0 for a wall */
  MotleyStation *stations;     /* by rank, and going on past the last tile */

  /* By frame: the symbols, turned so that the plan always seems to go the same way. */
  guint8 views[MOTLEY_N_SLIDES * MOTLEY_N_SLIDES * MOTLEY_N_SLIDES][MOTLEY_N_SYMBOLS];
} MotleyFront;

/* How the tiles lie. It points into a block that the caller owns, and may copy. */
typedef struct
{
  guint *tiles;    /* by cell */
  guint *places;   /* by tile */
  guint8 *symbols; /* by cell */
} MotleyField;

/* @box has two axes or three. NULL if there is no memory. */
MotleyFront *motley_front_new (const MotleyBox *box, const MotleyPlan *plan);
void motley_front_free (MotleyFront *front);

guint motley_front_find_cell (const MotleyFront *front, MotleyPoint point);

/* @from and @to are neighbours. */
MotleyWay motley_front_find_way (const MotleyFront *front, guint from, guint to);

gsize motley_field_measure (const MotleyFront *front);
MotleyField motley_field_in (const MotleyFront *front, gpointer block);

/* Lays the tiles as they are in @box. */
void motley_field_fill (MotleyField field, const MotleyFront *front, const MotleyBox *box);

/* Moves the @gap, and returns its new cell. */
guint motley_field_slide (MotleyField field, const MotleyFront *front, guint gap, MotleyWay way);

static inline void
motley_field_carry (MotleyField field, guint from, guint to, guint8 symbol)
{
  guint tile = field.tiles[from];

  field.tiles[to] = tile;
  field.places[tile] = to;
  field.symbols[to] = symbol;
  field.symbols[from] = MOTLEY_SYMBOL_GAP;
}

/* Past the last tile if all are home. */
static inline guint
motley_front_find_lead (const MotleyFront *front, MotleyField field, guint n_locked)
{
  guint lead = n_locked + 1;

  while (field.places[lead] == front->stations[lead].cell)
    lead++;
  return lead;
}

static inline guint
motley_front_count_locked (guint n_locked, guint lead)
{
  return MAX (n_locked + MOTLEY_FRONT_SLACK + 1, lead) - MOTLEY_FRONT_SLACK - 1;
}

static inline MotleyPoint
motley_front_get_home (const MotleyFront *front, guint tile)
{
  return front->points[front->stations[tile].cell];
}

/* The symbol of a tile whose offset along @way grows by one, from @ahead − 1 to @ahead. */
static inline guint8
motley_front_shift_symbol (guint n_axes, guint8 symbol, MotleyWay way, int ahead)
{
  int reach = motley_pairs_get_reach (n_axes), span = 2 * reach + 1;
  int stride = way < 2 ? 1 : way < 4 ? span : span * span;

  return symbol + (ahead > -reach && ahead <= reach) * (way % 2 ? stride : -stride);
}

/* Such a step gains these terms if @ahead is positive, and otherwise loses them. */
static inline void
motley_front_list_step_terms (guint n_axes, int ahead, guint16 terms[MOTLEY_N_STEP_TERMS])
{
  int longer = MAX (ahead, 1 - ahead);

  terms[0] = MOTLEY_TERM_STEP + MIN (longer, MOTLEY_FRONT_FAR);
  terms[1] = MOTLEY_TERM_LONG_STEP + (longer > motley_pairs_get_reach (n_axes));
}

static inline guint
motley_front_get_tile_term (const MotleyFront *front, guint tile, guint8 symbol)
{
  return MOTLEY_TERM_TILE + front->views[front->stations[tile].frame][symbol];
}

static inline void
motley_front_list_near_terms (const MotleyFront *front,
                              MotleyField field,
                              guint n_locked,
                              guint16 terms[MOTLEY_FRONT_SIGHT])
{
  for (guint i = 0; i < MOTLEY_FRONT_SIGHT; i++)
    {
      MotleyStation station = front->stations[n_locked + 1 + i];
      guint8 symbol = field.symbols[field.places[n_locked + 1 + i]];

      terms[i] = MOTLEY_TERM_NEAR + (i * MOTLEY_FRONT_SITES + station.site) * MOTLEY_N_SYMBOLS +
                 front->views[station.frame][symbol];
    }
}

/* Returns a rough count of the moves that would bring the lead home. */
G_ALWAYS_INLINE static inline guint
motley_front_list_lead_terms (const MotleyFront *front,
                              guint n_axes,
                              MotleyField field,
                              guint n_locked,
                              guint lead,
                              guint gap,
                              guint16 terms[MOTLEY_N_LEAD_TERMS])
{
  MotleyStation station = front->stations[lead];
  const guint8 *view = front->views[station.frame];
  guint place = field.places[lead], way_home = 0, way_to_lead = 0;
  int from_lead[MOTLEY_N_AXES], from_home[MOTLEY_N_AXES];

  for (guint axis = 0; axis < n_axes; axis++)
    {
      int at = motley_point_get (front->points[gap], axis);

      from_lead[axis] = at - motley_point_get (front->points[place], axis);
      from_home[axis] = at - motley_point_get (front->points[station.cell], axis);
      way_to_lead += ABS (from_lead[axis]);
      way_home += ABS (from_lead[axis] - from_home[axis]);
    }

  terms[0] = MOTLEY_TERM_WAY_HOME + (lead - n_locked - 1) * (MOTLEY_FRONT_FAR + 1) +
             MIN (way_home, MOTLEY_FRONT_FAR);
  terms[1] = MOTLEY_TERM_WAY_TO_LEAD + MIN (way_to_lead, MOTLEY_FRONT_FAR);
  terms[2] = MOTLEY_TERM_GAP_AT_SITE + station.site * MOTLEY_N_SYMBOLS +
             view[motley_pairs_find_symbol (n_axes, from_home)];
  terms[3] = MOTLEY_TERM_GAP_AT_LEAD + view[field.symbols[place]] * MOTLEY_N_SYMBOLS +
             view[motley_pairs_find_symbol (n_axes, from_lead)];
  return way_to_lead + 3 * way_home;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyFront, motley_front_free)
