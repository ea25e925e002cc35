#pragma once

#include "game/game.h"
#include "ui/board/marks.h"
#include "ui/board/painter.h"
#include "ui/solid/projection.h"

/* Draws whole boards with the window's own code, but with no widget: as vectors on SVG and PDF,
 * and on any one thread at a time. */
typedef struct MotleyPortrait MotleyPortrait;

/* The look of the window, frozen. */
typedef struct
{
  MotleyPalette palette;
  MotleyTileStyle style;
  const PangoFontDescription *font; /* or NULL */
  MotleyAxis through;               /* how a box is sliced */
  gboolean is_solid;                /* or else how it is held, if it is small enough */
  MotleyPose pose;
} MotleyPortraitStyle;

typedef struct
{
  const MotleyBoard *board; /* after @run */
  MotleyRun run;            /* with a count of 0 for a still */
  double progress;          /* of @run, from 0 to 1; the portrait does the easing */
  GArray *marks;            /* or NULL */
} MotleyMoment;

/* NULL is the usual style, in light colours. */
MotleyPortrait *motley_portrait_new (const MotleyPortraitStyle *style);
void motley_portrait_free (MotleyPortrait *portrait);

/* Drawing leaves the background clear. This colour suits it. */
GdkRGBA motley_portrait_get_background (MotleyPortrait *portrait);

/* The room that @board needs with cells of @cell_size, its slices set out to suit a space that is
 * @aspect times as wide as high. */
graphene_size_t motley_portrait_measure (MotleyPortrait *portrait,
                                         const MotleyBoard *board,
                                         float cell_size,
                                         float aspect);

/* As large as fits, and centred. */
void motley_portrait_draw (
    MotleyPortrait *portrait, cairo_t *cr, double width, double height, const MotleyMoment *moment);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyPortrait, motley_portrait_free)
