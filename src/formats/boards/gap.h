#pragma once

#include "formats/boards/cells.h"

/* Finds the gap among cells in which it is no 0, but another number or an empty space. */

gboolean motley_cells_have_gap (const MotleyCells *cells);

/* Once all are read, makes a 0 of the number that the options call the gap, or else of a -1. */
void motley_cells_settle_gap (MotleyCells *cells);

/* Makes a 0 of the highest number, if there is no gap and they are otherwise a board. */
gboolean motley_cells_open_gap (MotleyCells *cells);

/* If no gap was written but the spacing shows an empty cell, puts it there and returns TRUE. With
 * @trimmed, a row that is merely one short counts as ending in one. */
gboolean motley_cells_restore_gap (MotleyCells *cells, gboolean trimmed);
