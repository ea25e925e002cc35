#pragma once

#include "game/playback.h"
#include "ui/board/portrait.h"

typedef enum
{
  MOTLEY_EXPORT_PNG,
  MOTLEY_EXPORT_SVG,
  MOTLEY_EXPORT_PDF,
  MOTLEY_EXPORT_GIF,
  MOTLEY_N_EXPORT_FORMS
} MotleyExportForm;

/* A copy of what the window showed when an export was asked for. It shares nothing that changes, so
 * another thread can draw it while play goes on. */
typedef struct
{
  MotleyExportForm form;
  MotleyPortrait *portrait;
  MotleyBoard *board;
  char *title;
  graphene_size_t paper; /* in points */

  /* The solution, if there is one. Moves [@from, @to) are exported. */
  MotleyBoard *start;
  MotleyMoveList *moves;
  char *moves_title; /* nullable */
  GArray *stages;    /* of MotleyPlaybackStage */
  gsize position;    /* of @board */
  gsize from, to;

  int n_moves_drawn; /* atomic */
} MotleyExport;

/* By extension, without its dot and in either case; MOTLEY_N_EXPORT_FORMS if there is none such. */
MotleyExportForm motley_export_form_parse (const char *extension);
const char *motley_export_form_get_extension (MotleyExportForm form);

/* Takes @portrait, and copies the rest. */
MotleyExport *motley_export_new (MotleyExportForm form,
                                 MotleyPortrait *portrait,
                                 const MotleyBoard *board,
                                 const char *title);
void motley_export_free (MotleyExport *export);

/* A PDF may have one, and a GIF must. @playback stands on the export's board. */
void motley_export_set_solution (MotleyExport *export, MotleyPlayback *playback);

/* How many moves are exported without asking, and how many at the very most. */
gsize motley_export_get_usual_length (const MotleyExport *export);
gsize motley_export_get_greatest_length (const MotleyExport *export);

/* The whole file. It blocks. */
GBytes *motley_export_draw (MotleyExport *export, GCancellable *cancellable, GError **error);

/* From 0 to 1, or negative if there is no telling. Any thread may ask. */
double motley_export_get_progress (const MotleyExport *export);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MotleyExport, motley_export_free)
