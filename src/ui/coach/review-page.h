#pragma once

#include <gtk/gtk.h>

/* The side pane's page for Review: the totals, the graph, and the costliest stretches.
 *
 * :reviewer is what it shows. */
#define MOTLEY_TYPE_REVIEW_PAGE (motley_review_page_get_type ())
G_DECLARE_FINAL_TYPE (MotleyReviewPage, motley_review_page, MOTLEY, REVIEW_PAGE, GtkBox)
