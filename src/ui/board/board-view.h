#pragma once

#include <gtk/gtk.h>

#include "game/workspace.h"
#include "ui/board/modes/edit-mode.h"
#include "ui/board/portrait.h"
#include "ui/board/viewpoint.h"

/* The board: it draws the workspace, and turns clicks and keys into moves and edits.
 *
 * :workspace and :viewpoint are each set once. The view keeps the viewpoint on the gap.
 * :hover-moves: pointing at a tile moves it.
 *
 * ::editor-changed: the editor came or went, or has something else to say. */
#define MOTLEY_TYPE_BOARD_VIEW (motley_board_view_get_type ())
G_DECLARE_FINAL_TYPE (MotleyBoardView, motley_board_view, MOTLEY, BOARD_VIEW, GtkWidget)

/* Keeps a reference to @marks, which may be NULL, until another game is shown. */
void motley_board_view_set_marks (MotleyBoardView *self, MotleyMarkSlot slot, GArray *marks);

/* Moves the view as little as brings @cell into sight. */
void motley_board_view_reveal (MotleyBoardView *self, guint cell);

/* With the look now on show, but in light colours if it is @for_paper. */
MotleyPortrait *motley_board_view_new_portrait (MotleyBoardView *self, gboolean for_paper);

void motley_board_view_zoom_by (MotleyBoardView *self, double factor);
void motley_board_view_zoom_to_fit (MotleyBoardView *self);

/* Zooms in, if need be, on the gap or else the cursor. */
void motley_board_view_find_gap (MotleyBoardView *self);

/* NULL unless the workspace has a draft. */
MotleyEditMode *motley_board_view_get_editor (MotleyBoardView *self);

/* Drops a half-made gesture or a selection, and returns whether there was one. */
gboolean motley_board_view_cancel (MotleyBoardView *self);
