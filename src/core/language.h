#pragma once

/* Adopts the user's locale and Motley's translations. A program calls this first of all.
 * MOTLEY_LOCALEDIR, if it is set, stands in for the installed catalogues' folder. */
void motley_language_init (void);
