#pragma once

#include <gtk/gtk.h>

/* The moves still needed after each move of a review, with its costliest stretches numbered. A
 * click or a drag puts that position on show.
 *
 * :reviewer is what it shows. */
#define MOTLEY_TYPE_REVIEW_GRAPH (motley_review_graph_get_type ())
G_DECLARE_FINAL_TYPE (MotleyReviewGraph, motley_review_graph, MOTLEY, REVIEW_GRAPH, GtkWidget)
