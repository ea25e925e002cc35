#pragma once

#include "game/log/solve-log.h"
#include "ui/window.h"

/* One series of the log at a time: its bests, its plot and its wins. */
#define MOTLEY_TYPE_STATISTICS_DIALOG (motley_statistics_dialog_get_type ())
G_DECLARE_FINAL_TYPE (
    MotleyStatisticsDialog, motley_statistics_dialog, MOTLEY, STATISTICS_DIALOG, GtkWindow)

/* Opens on the series that is most like the game in @window. */
void motley_statistics_dialog_show (MotleyWindow *window, MotleySolveLog *log);
