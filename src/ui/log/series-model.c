#include "ui/log/series-model.h"

struct _MotleySeriesItem
{
  GObject parent_instance;

  gint64 id;
};

struct _MotleySeriesModel
{
  GObject parent_instance;

  MotleySeries *series;
};

G_DEFINE_FINAL_TYPE (MotleySeriesItem, motley_series_item, G_TYPE_OBJECT)

static void
motley_series_item_class_init (MotleySeriesItemClass *klass G_GNUC_UNUSED)
{
}

static void
motley_series_item_init (MotleySeriesItem *self G_GNUC_UNUSED)
{
}

static guint
count (const MotleySeries *series)
{
  return series != NULL ? series->entries->len : 0;
}

static gint64
get_id (const MotleySeries *series, guint position)
{
  return motley_series_get (series, count (series) - 1 - position)->id;
}

static GType
get_item_type (GListModel *model G_GNUC_UNUSED)
{
  return MOTLEY_TYPE_SERIES_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return count (MOTLEY_SERIES_MODEL (model)->series);
}

static gpointer
get_item (GListModel *model, guint position)
{
  MotleySeriesItem *item;

  if (position >= get_n_items (model))
    return NULL;
  item = g_object_new (MOTLEY_TYPE_SERIES_ITEM, NULL);
  item->id = get_id (MOTLEY_SERIES_MODEL (model)->series, position);
  return item;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (MotleySeriesModel,
                               motley_series_model,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
motley_series_model_finalize (GObject *object)
{
  g_clear_pointer (&MOTLEY_SERIES_MODEL (object)->series, motley_series_unref);
  G_OBJECT_CLASS (motley_series_model_parent_class)->finalize (object);
}

static void
motley_series_model_class_init (MotleySeriesModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = motley_series_model_finalize;
}

static void
motley_series_model_init (MotleySeriesModel *self G_GNUC_UNUSED)
{
}

void
motley_series_model_set_series (MotleySeriesModel *self, MotleySeries *series)
{
  g_autoptr (MotleySeries) old = self->series;
  guint n_old = count (old), n_new = count (series), first = 0;

  self->series = motley_series_ref (series);
  while (first < MIN (n_old, n_new) && get_id (old, first) == get_id (series, first))
    first++;
  while (first < MIN (n_old, n_new) && get_id (old, n_old - 1) == get_id (series, n_new - 1))
    n_old--, n_new--;
  if (n_old > first || n_new > first)
    g_list_model_items_changed (G_LIST_MODEL (self), first, n_old - first, n_new - first);
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  const MotleySeriesEntry *first = a, *second = b;

  return (first->id > second->id) - (first->id < second->id);
}

const MotleySeriesEntry *
motley_series_model_look_up (MotleySeriesModel *self, MotleySeriesItem *item, guint *number)
{
  guint index;

  if (item == NULL ||
      !g_array_binary_search (self->series->entries, &(MotleySeriesEntry){ .id = item->id },
                              compare_ids, &index))
    return NULL;
  *number = index + 1;
  return motley_series_get (self->series, index);
}
