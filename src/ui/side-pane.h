#pragma once

#include <gtk/gtk.h>

/* The one pane beside the board. It shows itself while any of its pages has something to show, one
 * page at a time. As a :sheet, under the board of a narrow window, it folds down to its tabs. */
#define MOTLEY_TYPE_SIDE_PANE (motley_side_pane_get_type ())
G_DECLARE_FINAL_TYPE (MotleySidePane, motley_side_pane, MOTLEY, SIDE_PANE, GtkBox)

/* Returns a floating reference or a full one. */
typedef GtkWidget *(*MotleyPageFunc) (gpointer user_data);

/* Tabs stand in the order added. @build is called when the page is first shown; the page scrolls by
 * itself. @name and @title are static. */
void motley_side_pane_add_page (MotleySidePane *self,
                                const char *name,
                                const char *title,
                                MotleyPageFunc build,
                                gpointer user_data);

/* A footer lies under whichever page is in front. Only in a sheet is it a page like the others. */
void motley_side_pane_add_footer (MotleySidePane *self,
                                  const char *name,
                                  const char *title,
                                  MotleyPageFunc build,
                                  gpointer user_data);

/* Says whether the page has something to show. */
void motley_side_pane_offer (MotleySidePane *self, const char *name, gboolean offered);

/* Offers the page, brings it to the front and unfolds the sheet. */
void motley_side_pane_present (MotleySidePane *self, const char *name);

/* Gives the board the room of a sheet. A pane beside it stays as it is. */
void motley_side_pane_fold (MotleySidePane *self);

/* If not, it is a folded sheet or shows only a footer, and needs little room. */
gboolean motley_side_pane_shows_page (MotleySidePane *self);
