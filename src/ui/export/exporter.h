#pragma once

#include "ui/export/export.h"
#include "ui/window.h"

/* Draws and writes @window's exports on another thread, one after another. One that takes a while
 * gets a bar, with its progress and Stop. */
void motley_exporter_install (MotleyWindow *window);

/* Takes @export. Without a @file it is a PNG, and goes to the clipboard. */
void motley_exporter_start (MotleyWindow *window, MotleyExport *export, GFile *file);
