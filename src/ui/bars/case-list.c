#include "config.h"

#include "ui/bars/case-list.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/widgets.h"

struct _MotleyCaseList
{
  GtkBox parent_instance;

  GtkListView *list;
  GtkSingleSelection *selection;

  MotleyWorkspace *workspace;
  gboolean following;
};

G_DEFINE_FINAL_TYPE (MotleyCaseList, motley_case_list, GTK_TYPE_BOX)

static void
setup_row (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_box_append (GTK_BOX (row),
                  g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "xalign", 0.f, NULL));
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_IMAGE, "valign", GTK_ALIGN_CENTER, NULL));
  gtk_list_item_set_child (item, row);
}

static void
update_row (GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  MotleyGame *game = gtk_list_item_get_item (item);
  const MotleyVerdict *verdict = motley_game_get_verdict (game);
  guint number = gtk_list_item_get_position (item) + 1;
  g_autofree char *text = g_strdup_printf ("%u", number);
  g_autofree char *title = motley_shape_get_title (&motley_game_get_board (game)->shape);
  /* Translators: in these three, %s is a size, such as “3×3×3 cube”. */
  g_autofree char *name =
      g_strdup_printf (verdict->reason == MOTLEY_REASON_SOLVED ? _ ("Case %u: %s, solved")
                       : verdict->solvable                     ? _ ("Case %u: %s, solvable")
                                                               : _ ("Case %u: %s, unsolvable"),
                       number, title);

  motley_label_update (GTK_LABEL (gtk_widget_get_first_child (row)), text);
  motley_image_show_verdict (GTK_IMAGE (gtk_widget_get_last_child (row)), verdict);
  gtk_widget_set_tooltip_text (row, name);
  motley_widget_set_accessible_name (gtk_widget_get_parent (row), name);
}

static void
bind_row (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (update_row), item,
                           G_CONNECT_SWAPPED);
  update_row (item);
}

static void
unbind_row (GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item), item);
}

static void
on_selected (MotleyCaseList *self)
{
  if (self->workspace != NULL && !self->following)
    motley_workspace_select_case (self->workspace,
                                  gtk_single_selection_get_selected (self->selection));
}

static void
follow_document (MotleyCaseList *self)
{
  MotleyDocument *document = motley_workspace_get_document (self->workspace);
  gboolean has_cases = g_list_model_get_n_items (G_LIST_MODEL (document)) > 1;
  guint current = motley_document_get_case (document);

  self->following = TRUE;
  gtk_single_selection_set_model (self->selection, has_cases ? G_LIST_MODEL (document) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), has_cases);
  if (has_cases && current != gtk_single_selection_get_selected (self->selection))
    {
      gtk_single_selection_set_selected (self->selection, current);
      gtk_widget_activate_action (GTK_WIDGET (self->list), "list.scroll-to-item", "u", current);
    }
  self->following = FALSE;
}

static void
motley_case_list_get_property (GObject *object,
                               guint id G_GNUC_UNUSED,
                               GValue *value,
                               GParamSpec *pspec G_GNUC_UNUSED)
{
  g_value_set_object (value, MOTLEY_CASE_LIST (object)->workspace);
}

static void
motley_case_list_set_property (GObject *object,
                               guint id G_GNUC_UNUSED,
                               const GValue *value,
                               GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleyCaseList *self = MOTLEY_CASE_LIST (object);

  if (motley_follow (self, &self->workspace, g_value_get_object (value), "replaced",
                     G_CALLBACK (follow_document)))
    follow_document (self);
}

static void
motley_case_list_dispose (GObject *object)
{
  motley_follow (object, &MOTLEY_CASE_LIST (object)->workspace, NULL, NULL, NULL);
  G_OBJECT_CLASS (motley_case_list_parent_class)->dispose (object);
}

static void
motley_case_list_class_init (MotleyCaseListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_case_list_dispose;
  G_OBJECT_CLASS (klass)->get_property = motley_case_list_get_property;
  G_OBJECT_CLASS (klass)->set_property = motley_case_list_set_property;
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1,
                                   motley_param_object ("workspace", MOTLEY_TYPE_WORKSPACE, 0));

  gtk_widget_class_set_template_from_resource (widget_class, "/motley/ui/case-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, list);
  gtk_widget_class_bind_template_child (widget_class, MotleyCaseList, selection);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
motley_case_list_init (MotleyCaseList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
