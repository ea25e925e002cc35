#pragma once

#include <glib.h>

#define MOTLEY_ERROR (motley_error_quark ())

typedef enum
{
  MOTLEY_ERROR_INVALID,    /* the input is not a board, a size or a move */
  MOTLEY_ERROR_AMBIGUOUS,  /* the input can mean more than one thing */
  MOTLEY_ERROR_LIMIT,      /* the input is past a documented limit */
  MOTLEY_ERROR_IMPOSSIBLE, /* what was asked for does not exist, or does not fit the format */
  MOTLEY_ERROR_TOO_NEW,    /* the file comes from a later version of Motley */
  MOTLEY_ERROR_INTERNAL,   /* a solver found no answer that replays */
} MotleyError;

GQuark motley_error_quark (void);
