#pragma once

#include <gtk/gtk.h>

#include "ui/log/series-model.h"

/* Makes a list view's rows for the items of @model. */
GtkListItemFactory *motley_series_list_new_factory (MotleySeriesModel *model);
