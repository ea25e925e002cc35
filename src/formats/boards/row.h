#pragma once

#include <glib.h>

/* Where some cells stood in the text. The spacings show where a cell was left empty. */
typedef struct
{
  guint64 line;
  guint count;
  guint before_widest; /* how many cells come before the widest spacing */
  guint bar_period;    /* how many stand between any two bars; 0 with no bar, and 1 if it varies */
  guint8 indent, narrowest, widest, trail;
  guint8 follows_blank;
} MotleyRow;
