#pragma once

#include "ui/solid/solid.h"

/* Images of a bare block in each colour, for one projection. Copying them is many times quicker
 * than filling a thousand blocks' faces. */
typedef struct MotleySprites MotleySprites;

/* Each unit of the projection is @scale pixels. */
MotleySprites *motley_sprites_new (int scale);
void motley_sprites_free (MotleySprites *sprites);

/* All that drawing a block may touch. */
graphene_rect_t motley_block_get_bounds (const MotleySolid *solid, const MotleyBlock *block);

/* Without @sprites it draws vectors. With a @region, it skips the blocks outside that. */
void motley_solid_paint (const MotleySolid *solid,
                         const MotleyPainter *painter,
                         cairo_t *cr,
                         MotleySprites *sprites,
                         const cairo_region_t *region);

/* These lie over everything. */
void motley_solid_paint_marks (const MotleySolid *solid,
                               const MotleyPainter *painter,
                               const MotleyPaper *paper,
                               const MotleyMarking *marking);
