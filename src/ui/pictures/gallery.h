#pragma once

#include <cairo.h>
#include <glib.h>

/* The pictures that Motley draws for itself. Each differs from corner to corner, so that no two
 * pieces look alike. */
typedef struct
{
  const char *name;           /* in settings and saved games */
  const char *title;          /* to be translated */
  void (*draw) (cairo_t *cr); /* over a square of MOTLEY_PAINTING_SIZE, on any thread */
} MotleyPainting;

#define MOTLEY_N_PAINTINGS 5
#define MOTLEY_PAINTING_SIZE 100.0

extern const MotleyPainting motley_gallery[MOTLEY_N_PAINTINGS];
