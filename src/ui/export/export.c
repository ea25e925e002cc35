#include "config.h"

#include "ui/export/export.h"

#include "ui/export/animation.h"
#include "ui/export/booklet.h"
#include "ui/export/still.h"

/* The work grows with the moves and with the tiles drawn for each. */
#define USUAL_TILES_DRAWN 100000
#define USUAL_LENGTH_AT_LEAST 20
#define USUAL_LENGTH_AT_MOST 1000
#define GREATEST_PER_USUAL 10

static const char *const extensions[MOTLEY_N_EXPORT_FORMS] = {
  [MOTLEY_EXPORT_PNG] = "png",
  [MOTLEY_EXPORT_SVG] = "svg",
  [MOTLEY_EXPORT_PDF] = "pdf",
  [MOTLEY_EXPORT_GIF] = "gif",
};

MotleyExportForm
motley_export_form_parse (const char *extension)
{
  MotleyExportForm form = 0;

  while (form < MOTLEY_N_EXPORT_FORMS && g_ascii_strcasecmp (extension, extensions[form]) != 0)
    form++;
  return form;
}

const char *
motley_export_form_get_extension (MotleyExportForm form)
{
  return extensions[form];
}

static void
clear_stage (gpointer stage)
{
  g_free (((MotleyPlaybackStage *) stage)->title);
}

void
motley_export_set_solution (MotleyExport *export, MotleyPlayback *playback)
{
  guint n_stages;
  const MotleyPlaybackStage *stages = motley_playback_get_stages (playback, &n_stages);

  export->start = motley_board_copy (motley_playback_get_start (playback));
  export->moves = motley_move_list_ref (motley_playback_get_moves (playback));
  export->moves_title = g_strdup (motley_playback_get_title (playback));
  export->position = motley_playback_get_position (playback);
  export->to = motley_playback_get_length (playback);
  export->stages = g_array_new (FALSE, FALSE, sizeof (MotleyPlaybackStage));
  g_array_set_clear_func (export->stages, clear_stage);
  for (guint i = 0; i < n_stages; i++)
    g_array_append_vals (export->stages,
                         &(MotleyPlaybackStage){ g_strdup (stages[i].title), stages[i].end }, 1);
}

MotleyExport *
motley_export_new (MotleyExportForm form,
                   MotleyPortrait *portrait,
                   const MotleyBoard *board,
                   const char *title)
{
  GtkPaperSize *paper = gtk_paper_size_new (NULL);
  MotleyExport *export = g_new (MotleyExport, 1);

  *export = (MotleyExport){
    .form = form,
    .portrait = portrait,
    .board = motley_board_copy (board),
    .title = g_strdup (title),
    .paper = { gtk_paper_size_get_width (paper, GTK_UNIT_POINTS),
               gtk_paper_size_get_height (paper, GTK_UNIT_POINTS) },
  };
  gtk_paper_size_free (paper);
  return export;
}

void
motley_export_free (MotleyExport *export)
{
  motley_portrait_free (export->portrait);
  motley_board_free (export->board);
  g_free (export->title);
  g_free (export->moves_title);
  g_clear_pointer (&export->start, motley_board_free);
  g_clear_pointer (&export->moves, motley_move_list_unref);
  g_clear_pointer (&export->stages, g_array_unref);
  g_free (export);
}

gsize
motley_export_get_usual_length (const MotleyExport *export)
{
  return CLAMP (USUAL_TILES_DRAWN / export->board->n_cells, USUAL_LENGTH_AT_LEAST,
                USUAL_LENGTH_AT_MOST);
}

gsize
motley_export_get_greatest_length (const MotleyExport *export)
{
  return GREATEST_PER_USUAL * motley_export_get_usual_length (export);
}

GBytes *
motley_export_draw (MotleyExport *export, GCancellable *cancellable, GError **error)
{
  switch (export->form)
    {
    case MOTLEY_EXPORT_PNG:
      return motley_still_draw_png (export, error);
    case MOTLEY_EXPORT_SVG:
      return motley_still_draw_svg (export, error);
    case MOTLEY_EXPORT_PDF:
      return motley_booklet_draw (export, cancellable, error);
    default:
      return motley_animation_draw (export, cancellable, error);
    }
}

double
motley_export_get_progress (const MotleyExport *export)
{
  if (export->to == export->from)
    return -1;
  return (double) g_atomic_int_get (&export->n_moves_drawn) / (export->to - export->from);
}
