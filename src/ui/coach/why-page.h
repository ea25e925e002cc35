#pragma once

#include <gtk/gtk.h>

/* The side pane's page for Why?: the verdict's argument, which can be counted out on the board.
 *
 * :workspace has the verdict, and :board-view draws the marks. Either may be NULL for a while. */
#define MOTLEY_TYPE_WHY_PAGE (motley_why_page_get_type ())
G_DECLARE_FINAL_TYPE (MotleyWhyPage, motley_why_page, MOTLEY, WHY_PAGE, GtkBox)
