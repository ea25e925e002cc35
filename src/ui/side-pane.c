#include "config.h"

#include "ui/side-pane.h"

#include <glib/gi18n.h>

#include "game/params.h"
#include "ui/widgets.h"

typedef struct
{
  MotleySidePane *pane;
  const char *name;
  const char *title;
  MotleyPageFunc build;
  gpointer user_data;
  gboolean is_footer;

  gboolean offered;
  guint raised_at; /* the page raised last is in front */
  GtkWidget *tab;  /* these two are built when first needed */
  GtkWidget *content;
} Page;

struct _MotleySidePane
{
  GtkBox parent_instance;

  GtkBox *top;
  GtkBox *tabs;
  GtkWidget *fold_button; /* built when first needed */

  GPtrArray *pages;
  guint n_raises;
  gboolean may_build; /* the first frame does not wait for a page */
  gboolean is_sheet;
  gboolean unfolded; /* counts only for a sheet */
};

G_DEFINE_FINAL_TYPE (MotleySidePane, motley_side_pane, GTK_TYPE_BOX)

static void update (MotleySidePane *self);

static gboolean
is_folded (MotleySidePane *self)
{
  return self->is_sheet && !self->unfolded;
}

static gboolean
has_tab (const Page *page)
{
  return page->offered && (!page->is_footer || page->pane->is_sheet);
}

static Page *
find_front (MotleySidePane *self)
{
  Page *front = NULL;

  for (guint i = 0; i < self->pages->len; i++)
    {
      Page *page = self->pages->pdata[i];

      if (has_tab (page) && (front == NULL || page->raised_at > front->raised_at))
        front = page;
    }
  return front;
}

gboolean
motley_side_pane_shows_page (MotleySidePane *self)
{
  const Page *front = find_front (self);

  return front != NULL && !front->is_footer && !is_folded (self);
}

static void
raise_page (Page *page, gboolean unfolded)
{
  page->offered = TRUE;
  page->pane->may_build = TRUE;
  page->raised_at = ++page->pane->n_raises;
  page->pane->unfolded = unfolded;
  update (page->pane);
}

static void
on_tab_clicked (Page *page)
{
  raise_page (page,
              !page->pane->is_sheet || !page->pane->unfolded || page != find_front (page->pane));
}

static void
on_fold_clicked (MotleySidePane *self)
{
  self->unfolded = !self->unfolded;
  update (self);
}

static GtkWidget *
build_tab (Page *page)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", page->title, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *tab = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "focus-on-click", FALSE,
                                 "hexpand", TRUE, NULL);

  motley_widget_name_buttons (tab);
  g_signal_connect_swapped (tab, "clicked", G_CALLBACK (on_tab_clicked), page);
  return tab;
}

static void
update_tabs (MotleySidePane *self, const Page *shown)
{
  GtkWidget *previous = NULL;
  guint n_offered = 0;

  for (guint i = 0; i < self->pages->len; i++)
    {
      Page *page = self->pages->pdata[i];

      if (page->tab == NULL && has_tab (page))
        {
          page->tab = build_tab (page);
          gtk_box_insert_child_after (self->tabs, page->tab, previous);
        }
      if (page->tab == NULL)
        continue;
      gtk_widget_set_visible (page->tab, has_tab (page));
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (page->tab), page == shown);
      n_offered += has_tab (page);
      previous = page->tab;
    }

  /* A tab with no other beside it is just a heading. */
  motley_widget_set_class (GTK_WIDGET (self->tabs), "segments", n_offered > 1);
  motley_widget_set_class (GTK_WIDGET (self->tabs), "lone", n_offered == 1);
  gtk_widget_set_halign (GTK_WIDGET (self->tabs), n_offered > 1 ? GTK_ALIGN_FILL : GTK_ALIGN_START);
  gtk_widget_set_can_focus (GTK_WIDGET (self->tabs), n_offered > 1);
}

static void
update_fold_button (MotleySidePane *self)
{
  if (self->fold_button == NULL && self->is_sheet)
    {
      self->fold_button =
          g_object_new (GTK_TYPE_BUTTON, "focus-on-click", FALSE, "has-frame", FALSE, NULL);
      gtk_widget_add_css_class (self->fold_button, "circular");
      g_signal_connect_swapped (self->fold_button, "clicked", G_CALLBACK (on_fold_clicked), self);
      gtk_box_append (self->top, self->fold_button);
    }
  if (self->fold_button == NULL)
    return;
  gtk_widget_set_visible (self->fold_button, self->is_sheet);
  gtk_button_set_icon_name (GTK_BUTTON (self->fold_button),
                            self->unfolded ? "pan-down-symbolic" : "pan-up-symbolic");
  gtk_widget_set_tooltip_text (self->fold_button,
                               self->unfolded ? _ ("Fold the Sheet") : _ ("Unfold the Sheet"));
  motley_widget_name_buttons (self->fold_button);
}

static void
show_content (Page *page, gboolean shown, gboolean fills)
{
  MotleySidePane *self = page->pane;

  if (shown && page->content == NULL && self->may_build)
    {
      g_autoptr (GtkWidget) content = g_object_take_ref (page->build (page->user_data));

      page->content = content;
      if (page->is_footer)
        gtk_box_append (GTK_BOX (self), content);
      else
        gtk_box_insert_child_after (GTK_BOX (self), content, GTK_WIDGET (self->top));
    }
  if (page->content == NULL)
    return;
  gtk_widget_set_visible (page->content, shown);
  gtk_widget_set_vexpand (page->content, fills);
}

static void
update (MotleySidePane *self)
{
  Page *front = find_front (self);
  Page *shown = is_folded (self) ? NULL : front;
  gboolean has_any = FALSE;

  for (guint i = 0; i < self->pages->len; i++)
    {
      Page *page = self->pages->pdata[i];

      show_content (page, has_tab (page) ? page == shown : page->offered, page == shown);
      has_any |= page->offered;
    }
  update_tabs (self, shown);
  update_fold_button (self);
  gtk_widget_set_visible (GTK_WIDGET (self->top), front != NULL);
  gtk_widget_set_valign (GTK_WIDGET (self), front != NULL ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  gtk_widget_set_visible (GTK_WIDGET (self), has_any);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static Page *
find_page (MotleySidePane *self, const char *name)
{
  for (guint i = 0; i < self->pages->len; i++)
    if (g_str_equal (((Page *) self->pages->pdata[i])->name, name))
      return self->pages->pdata[i];
  g_error ("the side pane has no page “%s”", name);
}

void
motley_side_pane_add_page (MotleySidePane *self,
                           const char *name,
                           const char *title,
                           MotleyPageFunc build,
                           gpointer user_data)
{
  Page page = {
    .pane = self, .name = name, .title = title, .build = build, .user_data = user_data
  };

  g_ptr_array_add (self->pages, g_memdup2 (&page, sizeof page));
}

void
motley_side_pane_add_footer (MotleySidePane *self,
                             const char *name,
                             const char *title,
                             MotleyPageFunc build,
                             gpointer user_data)
{
  motley_side_pane_add_page (self, name, title, build, user_data);
  find_page (self, name)->is_footer = TRUE;
}

void
motley_side_pane_offer (MotleySidePane *self, const char *name, gboolean offered)
{
  Page *page = find_page (self, name);

  if (page->offered == !!offered)
    return;

  /* The sheet gives the board its room back. */
  if (!offered && page == find_front (self))
    self->unfolded = FALSE;
  page->offered = !!offered;
  page->raised_at = 0;

  /* A footer is small, and meant to be in sight. */
  if (offered && page->is_footer && !self->unfolded)
    {
      page->raised_at = ++self->n_raises;
      self->unfolded = TRUE;
    }
  update (self);
}

void
motley_side_pane_fold (MotleySidePane *self)
{
  self->unfolded = FALSE;
  update (self);
}

void
motley_side_pane_present (MotleySidePane *self, const char *name)
{
  raise_page (find_page (self, name), TRUE);
}

static void
motley_side_pane_set_property (GObject *object,
                               guint id G_GNUC_UNUSED,
                               const GValue *value,
                               GParamSpec *pspec G_GNUC_UNUSED)
{
  MotleySidePane *self = MOTLEY_SIDE_PANE (object);

  self->is_sheet = g_value_get_boolean (value);
  update (self);
}

static void
motley_side_pane_finalize (GObject *object)
{
  g_ptr_array_unref (MOTLEY_SIDE_PANE (object)->pages);
  G_OBJECT_CLASS (motley_side_pane_parent_class)->finalize (object);
}

static void
motley_side_pane_class_init (MotleySidePaneClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = motley_side_pane_set_property;
  object_class->finalize = motley_side_pane_finalize;
  g_object_class_install_property (object_class, 1, motley_param_writable_boolean ("sheet"));
}

static gboolean
begin_building (gpointer data)
{
  MotleySidePane *self = data;

  self->may_build = TRUE;
  update (self);
  return G_SOURCE_REMOVE;
}

static void
motley_side_pane_init (MotleySidePane *self)
{
  self->pages = g_ptr_array_new_with_free_func (g_free);
  self->top = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  self->tabs = g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, NULL);
  gtk_box_append (self->top, GTK_WIDGET (self->tabs));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->top));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  motley_widget_after_first_frame (self, begin_building);
  gtk_widget_add_css_class (GTK_WIDGET (self), "side-pane");
  gtk_widget_add_css_class (GTK_WIDGET (self->top), "tabs");
}
