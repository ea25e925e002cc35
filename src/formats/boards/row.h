#pragma once

#include <glib.h>

/* Where some cells stood in the text. The spacings show where a cell was left empty. */
typedef struct
{
  guint64 line;
  guint count;
  guint before_widest; /* how many cells come before the widest spacing */
  guint8 indent, narrowest, widest, trail;
  guint8 follows_blank;
} MotleyRow;
