#pragma once

#include "ui/export/export.h"

/* Says that a solution is too long to export unasked, and lets the user choose some of it. */
#define MOTLEY_TYPE_RANGE_DIALOG (motley_range_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MotleyRangeDialog, motley_range_dialog, MOTLEY, RANGE_DIALOG, GtkWindow)

/* Takes @export, whose range has been set. @file is the one given to the dialog. */
typedef void (*MotleyRangeChosenFunc) (GtkWindow *parent, MotleyExport *export, GFile *file);

/* Takes @export. @file may be NULL. */
void motley_range_dialog_show (GtkWindow *parent,
                               MotleyExport *export,
                               GFile *file,
                               MotleyRangeChosenFunc chosen);
