#include "config.h"

#include "ui/board/flat/handles.h"

#include <glib/gi18n.h>

#include "core/ksquare.h"
#include "ui/widgets.h"

#define CLEARANCE 4
#define NO_FLIP G_MAXUINT16

typedef struct
{
  GtkWidget *button;
  MotleyMove flip;
  GtkAllocation place;
} Handle;

struct MotleyHandles
{
  GtkWidget *parent;
  Handle handles[4 * MOTLEY_MAX_GRID_SIDE];
  guint n_handles;
  MotleyMove emphasised;
  GtkWidget *pressed; /* until the pointer leaves it */
};

MotleyHandles *
motley_handles_new (GtkWidget *parent)
{
  MotleyHandles *handles = g_new0 (MotleyHandles, 1);

  handles->parent = parent;
  handles->emphasised = NO_FLIP;
  return handles;
}

static gboolean
is_hovered (GtkWidget *button)
{
  return (gtk_widget_get_state_flags (button) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

static void
on_state_changed (GtkWidget *button, GtkStateFlags before G_GNUC_UNUSED, MotleyHandles *handles)
{
  if (handles->pressed == button && !is_hovered (button))
    handles->pressed = NULL;
  gtk_widget_queue_draw (handles->parent);
}

static void
on_clicked (GtkWidget *button, MotleyHandles *handles)
{
  handles->pressed = button;
}

static void
set_n_handles (MotleyHandles *handles, guint n_handles)
{
  while (handles->n_handles > n_handles)
    gtk_widget_unparent (handles->handles[--handles->n_handles].button);
  while (handles->n_handles < n_handles)
    {
      /* One end of a line gives its number, and the other says what a press does. */
      GtkWidget *button = g_object_new (
          GTK_TYPE_BUTTON, "can-focus", FALSE, "focus-on-click", FALSE, "child",
          handles->n_handles % 2 == 0 ? gtk_label_new (NULL) : gtk_image_new (), NULL);

      gtk_widget_add_css_class (button, "handle");
      g_signal_connect (button, "state-flags-changed", G_CALLBACK (on_state_changed), handles);
      g_signal_connect (button, "clicked", G_CALLBACK (on_clicked), handles);
      gtk_widget_set_parent (button, handles->parent);
      handles->handles[handles->n_handles++] = (Handle){ .button = button, .flip = NO_FLIP };
    }
}

void
motley_handles_free (MotleyHandles *handles)
{
  set_n_handles (handles, 0);
  g_free (handles);
}

static void
update_emphasis (MotleyHandles *handles, Handle *handle)
{
  motley_widget_set_class (handle->button, "emphasised", handle->flip == handles->emphasised);
}

static void
assign_flip (Handle *handle, MotleyMove flip)
{
  guint line = motley_flip_get_line (flip);
  g_autofree char *number = g_strdup_printf ("%u", line);
  g_autofree char *name = motley_flip_is_column (flip)
                              ? g_strdup_printf (_ ("Flip column %u"), line)
                              : g_strdup_printf (_ ("Flip row %u"), line);
  GtkWidget *child = gtk_button_get_child (GTK_BUTTON (handle->button));

  handle->flip = flip;
  if (GTK_IS_LABEL (child))
    gtk_label_set_text (GTK_LABEL (child), number);
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (child), motley_flip_is_column (flip)
                                                         ? "motley-flip-column-symbolic"
                                                         : "motley-flip-row-symbolic");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (handle->button), "q", flip);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (handle->button), "board.flip");
  motley_widget_set_accessible_name (handle->button, name);
}

static void
place_handle (Handle *handle, const MotleyLayout *layout, gboolean at_far_end)
{
  gboolean is_column = motley_flip_is_column (handle->flip);
  int thickness = layout->handle_size - CLEARANCE, reach = layout->tray_padding + CLEARANCE;
  int length = MIN (layout->cell_size - 2, MAX (layout->cell_size * 0.6, thickness));
  int side = (layout->cell_size - length) / 2, least_width, least_height;
  GtkAllocation *place = &handle->place;
  graphene_rect_t line;

  motley_layout_get_line_rect (layout, is_column, motley_flip_get_line (handle->flip), &line);
  if (is_column)
    *place = (GtkAllocation){ line.origin.x + side,
                              line.origin.y +
                                  (at_far_end ? line.size.height + reach : -reach - thickness),
                              length, thickness };
  else
    *place = (GtkAllocation){ line.origin.x +
                                  (at_far_end ? line.size.width + reach : -reach - thickness),
                              line.origin.y + side, thickness, length };

  /* A large font may need more room than the layout foresaw. */
  gtk_widget_measure (handle->button, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL,
                      NULL);
  gtk_widget_measure (handle->button, GTK_ORIENTATION_VERTICAL, -1, &least_height, NULL, NULL,
                      NULL);
  place->width = MAX (place->width, least_width);
  place->height = MAX (place->height, least_height);
  gtk_widget_size_allocate (handle->button, place, -1);
}

void
motley_handles_allocate (MotleyHandles *handles, const MotleyLayout *layout)
{
  set_n_handles (handles, layout->handle_size > 0 ? 2 * (layout->n_rows + layout->n_columns) : 0);
  for (guint i = 0; i < handles->n_handles; i++)
    {
      Handle *handle = &handles->handles[i];
      guint position = i / 2;
      MotleyMove flip = position < layout->n_rows
                            ? motley_flip_row (layout->first_row + position)
                            : motley_flip_column (layout->first_column + position - layout->n_rows);

      if (flip != handle->flip)
        assign_flip (handle, flip);
      update_emphasis (handles, handle);
      place_handle (handle, layout, i % 2);
    }
}

void
motley_handles_snapshot (MotleyHandles *handles, GtkSnapshot *snapshot)
{
  for (guint i = 0; i < handles->n_handles; i++)
    gtk_widget_snapshot_child (handles->parent, handles->handles[i].button, snapshot);
}

gboolean
motley_handles_get_previewed (MotleyHandles *handles, MotleyMove *flip)
{
  for (guint i = 0; i < handles->n_handles; i++)
    if (is_hovered (handles->handles[i].button) && handles->handles[i].button != handles->pressed)
      {
        *flip = handles->handles[i].flip;
        return TRUE;
      }
  return FALSE;
}

void
motley_handles_emphasise (MotleyHandles *handles, const MotleyMove *flip)
{
  MotleyMove emphasised = flip != NULL ? *flip : NO_FLIP;

  if (emphasised == handles->emphasised)
    return;
  handles->emphasised = emphasised;
  for (guint i = 0; i < handles->n_handles; i++)
    update_emphasis (handles, &handles->handles[i]);
}
