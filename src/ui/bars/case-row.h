#pragma once

#include <gtk/gtk.h>

#include "game/document.h"

/* One case in the list: its number and name, its verdict, and the lengths known for it. */
#define MOTLEY_TYPE_CASE_ROW (motley_case_row_get_type ())
G_DECLARE_FINAL_TYPE (MotleyCaseRow, motley_case_row, MOTLEY, CASE_ROW, GtkGrid)

/* Follows case @index of @document or, given NULL, none. */
void motley_case_row_show (MotleyCaseRow *self, MotleyDocument *document, guint index);
