#include "config.h"

#include "ui/export/animation.h"

#include <cgif.h>
#include <glib/gi18n.h>

#include "ui/export/color-table.h"
#include "ui/export/drawing.h"
#include "ui/export/walk.h"
#include "ui/wording.h"

#define CELL_SIZE 72
#define MOST_SIDE 800
#define LEAST_WIDTH 240
#define CAPTION_HEIGHT 20
#define CAPTION_GAP 8
#define N_SAMPLES 6

/* A GIF counts time in hundredths of a second. */
#define FRAME_DELAY 3
#define FIRST_DELAY 120
#define LAST_DELAY 250

/* The longer the solution, the brisker it is played. */
typedef struct
{
  guint most_pushes;
  guint n_frames_in_motion;
  guint rest_delay;
} Tempo;

static const Tempo tempos[] = {
  { 40, 6, 24 },
  { 120, 4, 14 },
  { 400, 2, 8 },
  { G_MAXUINT, 0, 10 },
};

typedef struct
{
  MotleyExport *export;
  graphene_rect_t area; /* of the board */
  cairo_t *cr;
  MotleyColorTable *colors;
  guint8 *indices;
  CGIF *gif;
} Animation;

static const Tempo *
choose_tempo (guint n_pushes)
{
  const Tempo *tempo = tempos;

  while (n_pushes > tempo->most_pushes)
    tempo++;
  return tempo;
}

guint64
motley_animation_measure_milliseconds (const MotleyExport *export)
{
  guint64 n_pushes = motley_walk_count_pushes (export);
  const Tempo *tempo = choose_tempo (n_pushes);

  return 10 * (FIRST_DELAY + LAST_DELAY - tempo->rest_delay +
               n_pushes * (tempo->n_frames_in_motion * FRAME_DELAY + tempo->rest_delay));
}

static void
draw_caption (const Animation *animation, const MotleyWalk *walk, GdkRGBA background)
{
  const MotleyPlaybackStage *stage = motley_walk_get_stage (walk);
  g_autofree char *position = motley_wording_number (walk->position);
  g_autofree char *length =
      motley_wording_number (motley_move_list_get_length (walk->export->moves));
  g_autofree char *count = g_strdup_printf ("%s / %s", position, length);
  graphene_rect_t line = animation->area;
  double grey = background.green > 0.5 ? 0.3 : 0.8;

  line.origin.y += line.size.height + CAPTION_GAP;
  cairo_set_source_rgb (animation->cr, grey, grey, grey);
  line.size.width -=
      CAPTION_GAP +
      motley_drawing_put_text (animation->cr, line,
                               (MotleyTextStyle){ 13, .alignment = PANGO_ALIGN_RIGHT }, count);
  motley_drawing_put_text (animation->cr, line, (MotleyTextStyle){ 13, .bold = TRUE },
                           motley_board_is_solved (walk->board) ? _ ("Solved")
                           : stage != NULL                      ? stage->title
                                                                : "");
}

static void
draw (const Animation *animation, const MotleyWalk *walk, const MotleyMoment *moment)
{
  MotleyPortrait *portrait = animation->export->portrait;
  GdkRGBA background = motley_portrait_get_background (portrait);

  gdk_cairo_set_source_rgba (animation->cr, &background);
  cairo_paint (animation->cr);
  motley_drawing_put_board (animation->cr, portrait, animation->area, moment);
  draw_caption (animation, walk, background);
}

static void
sample_colors (const Animation *animation, guint n_pushes)
{
  g_auto (MotleyWalk) walk = { 0 };

  motley_walk_init (&walk, animation->export);
  for (guint push = 0; push <= n_pushes; push++, motley_walk_next (&walk))
    if (push % (n_pushes / N_SAMPLES + 1) == 0 || push == n_pushes)
      {
        draw (animation, &walk, &(MotleyMoment){ .board = walk.board });
        motley_color_table_sample (animation->colors, cairo_get_target (animation->cr));
      }
}

/* The encoder remembers a failure until it is closed. */
static void
add_frame (const Animation *animation, const MotleyWalk *walk, MotleyMoment moment, guint delay)
{
  draw (animation, walk, &moment);
  motley_color_table_apply (animation->colors, cairo_get_target (animation->cr),
                            animation->indices);
  cgif_addframe (animation->gif,
                 &(CGIF_FrameConfig){
                     .pImageData = animation->indices,
                     .genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                     .delay = delay,
                 });
}

static void
add_frames (const Animation *animation, const Tempo *tempo, GCancellable *cancellable)
{
  g_auto (MotleyWalk) walk = { 0 };

  motley_walk_init (&walk, animation->export);
  add_frame (animation, &walk, (MotleyMoment){ .board = walk.board }, FIRST_DELAY);
  while (walk.push.count > 0 && !g_cancellable_is_cancelled (cancellable))
    {
      MotleyWalk before = walk;
      MotleyMoment moment = { .board = walk.board, .run = walk.push };

      motley_walk_next (&walk);
      for (guint frame = 1; frame <= tempo->n_frames_in_motion; frame++)
        {
          moment.progress = frame / (tempo->n_frames_in_motion + 1.0);
          add_frame (animation, &before, moment, FRAME_DELAY);
        }
      add_frame (animation, &walk, (MotleyMoment){ .board = walk.board },
                 walk.push.count > 0 ? tempo->rest_delay : LAST_DELAY);
      g_atomic_int_add (&animation->export->n_moves_drawn, moment.run.count);
    }
}

static int
append (void *bytes, const uint8_t *data, const size_t length)
{
  g_byte_array_append (bytes, data, length);
  return 0;
}

static graphene_rect_t
place_board (const MotleyExport *export)
{
  graphene_rect_t area = motley_drawing_place_board (export, CELL_SIZE, MOST_SIDE);

  area.size.width = MAX (area.size.width, LEAST_WIDTH);
  return area;
}

GBytes *
motley_animation_draw (MotleyExport *export, GCancellable *cancellable, GError **error)
{
  graphene_rect_t area = place_board (export);
  graphene_size_t size = motley_drawing_surround (area);
  guint8 rgb[3 * MOTLEY_MAX_TABLE_COLORS];
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  CGIF_Config config = {
    .pGlobalPalette = rgb,
    .attrFlags = CGIF_ATTR_IS_ANIMATED,
    .width = (guint16) size.width,
    .height = (guint16) size.height + CAPTION_HEIGHT,
    .pWriteFn = append,
    .pContext = bytes,
  };
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, config.width, config.height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  g_autoptr (MotleyColorTable) colors = motley_color_table_new ();
  g_autofree guint8 *indices = g_malloc_n (config.width, config.height);
  Animation animation = { export, area, cr, colors, indices, NULL };
  guint n_pushes = motley_walk_count_pushes (export);

  if (!motley_drawing_check (cairo_status (cr), error))
    return NULL;
  sample_colors (&animation, n_pushes);
  config.numGlobalPaletteEntries = motley_color_table_choose (colors, rgb);
  animation.gif = cgif_newgif (&config);
  if (animation.gif != NULL)
    add_frames (&animation, choose_tempo (n_pushes), cancellable);

  /* It writes to memory, and is given sound indices, so it has no other way to fail. */
  if (animation.gif == NULL || cgif_close (animation.gif) != CGIF_OK)
    motley_drawing_check (CAIRO_STATUS_NO_MEMORY, error);
  else if (motley_drawing_check (cairo_status (cr), error) &&
           !g_cancellable_set_error_if_cancelled (cancellable, error))
    return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
  return NULL;
}
