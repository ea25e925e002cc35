#pragma once

#include <gio/gio.h>

#include "game/log/series.h"

/* A series as a list, newest first. Its items are made only when they are asked for. */
#define MOTLEY_TYPE_SERIES_MODEL (motley_series_model_get_type ())
G_DECLARE_FINAL_TYPE (MotleySeriesModel, motley_series_model, MOTLEY, SERIES_MODEL, GObject)

#define MOTLEY_TYPE_SERIES_ITEM (motley_series_item_get_type ())
G_DECLARE_FINAL_TYPE (MotleySeriesItem, motley_series_item, MOTLEY, SERIES_ITEM, GObject)

/* The items of wins that stay are kept, so a view keeps its place, though their figures change. */
void motley_series_model_set_series (MotleySeriesModel *self, MotleySeries *series);

/* The win that @item stands for and its @number, from 1; NULL if it has gone. */
const MotleySeriesEntry *
motley_series_model_look_up (MotleySeriesModel *self, MotleySeriesItem *item, guint *number);
