#pragma once

#include <gtk/gtk.h>

#include "core/board.h"
#include "ui/board/flat/layout.h"

/* The numbered buttons at both ends of a k-Square's rows and columns. Each activates board.flip. */
typedef struct MotleyHandles MotleyHandles;

/* The buttons become children of @parent, which outlives the result. */
MotleyHandles *motley_handles_new (GtkWidget *parent);
void motley_handles_free (MotleyHandles *handles);

void motley_handles_allocate (MotleyHandles *handles, const MotleyLayout *layout);
void motley_handles_snapshot (MotleyHandles *handles, GtkSnapshot *snapshot);

/* The flip of the handle under the pointer, if there is one and it has not just been pressed. */
gboolean motley_handles_get_previewed (MotleyHandles *handles, MotleyMove *flip);

/* Makes the handles of @flip stand out, or none if it is NULL. */
void motley_handles_emphasise (MotleyHandles *handles, const MotleyMove *flip);
