#pragma once

#include <gtk/gtk.h>

void motley_show_records (GtkWindow *parent);
