#pragma once

#include "ui/board/scene.h"

/* An item of a grid's model: one place on the screen, which shows whichever cell of the board is
 * scrolled to it. Items are updated in place, as replacing them is five times slower.
 *
 * It notifies :look and :name. */
#define MOTLEY_TYPE_CELL (motley_cell_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCell, motley_cell, MOTLEY, CELL, GObject)

MotleyCell *motley_cell_new (void);

const MotleyLook *motley_cell_get_look (MotleyCell *self);
void motley_cell_set_look (MotleyCell *self, const MotleyLook *look);

/* The accessible name, such as "Tile 7, row 2, column 3"; NULL until it is first set. */
const char *motley_cell_get_name (MotleyCell *self);

/* Names it after a cell of @scene, and returns whether that was a change. */
gboolean motley_cell_name_after (MotleyCell *self, const MotleyScene *scene, guint cell);

/* Has it drawn and named afresh, though its look and its cell are the same. */
void motley_cell_invalidate (MotleyCell *self);
