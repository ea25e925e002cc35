#pragma once

#include "formats/boards/cells.h"

/* Each of these reads what stands at the scanner, which is not at its end, and queues at least one
 * board. FALSE means that the scanner has an error. */
typedef gboolean (*MotleyTextLayoutFunc) (MotleyInput *input);

gboolean motley_read_plain (MotleyInput *input);
gboolean motley_read_saved_game (MotleyInput *input);
gboolean motley_read_tatham (MotleyInput *input);
gboolean motley_read_brackets (MotleyInput *input);
gboolean motley_read_slashes (MotleyInput *input);

gboolean motley_read_grid (MotleyInput *input);
gboolean motley_read_column (MotleyInput *input);
gboolean motley_read_side_by_side (MotleyInput *input);
gboolean motley_read_list (MotleyInput *input);
gboolean motley_read_table (MotleyInput *input);

gboolean motley_read_cube (MotleyInput *input);
gboolean motley_read_square (MotleyInput *input);
gboolean motley_read_rows_columns (MotleyInput *input);
gboolean motley_read_counted_cells (MotleyInput *input);
gboolean motley_read_gap_home (MotleyInput *input);

gboolean motley_read_flow (MotleyInput *input);
gboolean motley_read_scramble (MotleyInput *input);

/* Reads cells alone, for a board whose size and family are known. */
gboolean motley_read_like (MotleyInput *input, const MotleyShape *shape);

/* Whether @line is moves and nothing else. */
gboolean motley_line_is_scramble (const char *line);
