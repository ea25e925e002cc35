#include "config.h"

#include "ui/export/booklet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>
#include <math.h>

#include "game/coach/push.h"
#include "ui/board/marks.h"
#include "ui/export/drawing.h"
#include "ui/export/walk.h"
#include "ui/wording.h"

/* In points. */
#define MARGIN 40
#define GUTTER 20
#define ROW_GAP 6
#define TITLE_HEIGHT 52
#define HEADING_HEIGHT 26
#define CAPTION_HEIGHT 23
#define FOOTER_HEIGHT 14
#define LEGIBLE_CELL 20
#define LARGEST_CELL 30

#define MOST_COLUMNS 4
#define LEAST_SQUEEZE 0.85
#define STEP_ASPECT 4 /* a box reads best with its slices in a row */

#define INK 0.12, 0.13, 0.20
#define FAINT_INK 0.40, 0.41, 0.47
#define RULE_INK 0.80, 0.80, 0.84

/* Where the steps go on every page. */
typedef struct
{
  graphene_rect_t body;
  guint n_columns;
  double column_width;
  graphene_size_t board;
  double step_height;
} Grid;

typedef struct
{
  MotleyExport *export;
  cairo_t *cr;
  Grid grid;
  int page;
  guint column; /* of the next step */
  double y;     /* the top of its row */
} Booklet;

/* A row that nearly fits the first page is worth slightly smaller boards. */
static void
fit_rows (Grid *grid)
{
  double room = grid->body.size.height - TITLE_HEIGHT + ROW_GAP;
  double n_rows = ceil (room / (grid->board.height + CAPTION_HEIGHT + ROW_GAP));
  double scale = (room / n_rows - CAPTION_HEIGHT - ROW_GAP) / grid->board.height;

  if (scale >= LEAST_SQUEEZE)
    graphene_size_scale (&grid->board, (float) scale, &grid->board);
}

/* As many columns as leave the numerals legible. */
static Grid
plan_grid (const MotleyExport *export)
{
  Grid grid = { .body = GRAPHENE_RECT_INIT (MARGIN, MARGIN, export->paper.width - 2 * MARGIN,
                                            export->paper.height - 2 * MARGIN - FOOTER_HEIGHT) };
  float width = grid.body.size.width;
  float height = grid.body.size.height - TITLE_HEIGHT - HEADING_HEIGHT - CAPTION_HEIGHT;
  graphene_size_t legible =
      motley_portrait_measure (export->portrait, export->board, LEGIBLE_CELL, STEP_ASPECT);
  float scale;

  if (legible.width > 1.25f * width)
    legible =
        motley_portrait_measure (export->portrait, export->board, LEGIBLE_CELL, width / height);
  grid.n_columns = CLAMP ((int) ((width + GUTTER) / (legible.width + GUTTER)), 1, MOST_COLUMNS);
  grid.column_width = (width + GUTTER) / grid.n_columns - GUTTER;
  scale = MIN (grid.column_width / legible.width, height / legible.height);
  graphene_size_scale (&legible, MIN (scale, (float) LARGEST_CELL / LEGIBLE_CELL), &grid.board);
  fit_rows (&grid);
  grid.step_height = grid.board.height + CAPTION_HEIGHT;
  return grid;
}

guint
motley_booklet_estimate_pages (const MotleyExport *export)
{
  Grid grid = plan_grid (export);
  guint n_rows = (guint) ((grid.body.size.height + ROW_GAP) / (grid.step_height + ROW_GAP));

  return motley_walk_count_pushes (export) / (n_rows * grid.n_columns) + 1;
}

/* A line of the body's width. */
static graphene_rect_t
get_line (const Booklet *booklet, double y)
{
  return GRAPHENE_RECT_INIT (MARGIN, y, booklet->grid.body.size.width, 0);
}

static double
get_bottom (const Booklet *booklet)
{
  return MARGIN + booklet->grid.body.size.height;
}

static void
draw_footer (const Booklet *booklet)
{
  g_autofree char *number = motley_wording_number (booklet->page);
  graphene_rect_t line = get_line (booklet, get_bottom (booklet) + FOOTER_HEIGHT);

  cairo_set_source_rgb (booklet->cr, FAINT_INK);
  line.size.width -= GUTTER + motley_drawing_put_text (
                                  booklet->cr, line,
                                  (MotleyTextStyle){ 8, .alignment = PANGO_ALIGN_RIGHT }, number);
  motley_drawing_put_text (booklet->cr, line, (MotleyTextStyle){ .size = 8 },
                           booklet->export->title);
}

static void
end_row (Booklet *booklet)
{
  if (booklet->column > 0)
    booklet->y += booklet->grid.step_height + ROW_GAP;
  booklet->column = 0;
}

static void
make_room (Booklet *booklet, double height)
{
  if (booklet->y + height <= get_bottom (booklet) + 0.5)
    return;
  draw_footer (booklet);
  cairo_show_page (booklet->cr);
  booklet->page++;
  booklet->y = MARGIN;
}

static char *
describe_moves (const MotleyExport *export)
{
  gsize length = motley_move_list_get_length (export->moves);
  guint n_steps = motley_walk_count_pushes (export);
  g_autofree char *number = motley_wording_number (n_steps);
  /* Translators: %s is a number. In a printed solution, each step is one push or flip. */
  g_autofree char *steps = g_strdup_printf (ngettext ("%s step", "%s steps", n_steps), number);
  g_autofree char *first = motley_wording_number (export->from + 1);
  g_autofree char *last = motley_wording_number (export->to);
  g_autofree char *all = motley_wording_number (length);
  g_autofree char *moves = export->to - export->from == length
                               ? motley_wording_moves (length)
                               /* Translators: as in “Moves 101 to 200 of 5,000”. */
                               : g_strdup_printf (_ ("Moves %s to %s of %s"), first, last, all);

  return g_strjoin (" · ", moves, steps, export->moves_title, NULL);
}

static void
draw_title (Booklet *booklet, const char *subtitle)
{
  cairo_set_source_rgb (booklet->cr, INK);
  motley_drawing_put_text (booklet->cr, get_line (booklet, MARGIN),
                           (MotleyTextStyle){ 18, .bold = TRUE }, booklet->export->title);
  cairo_set_source_rgb (booklet->cr, FAINT_INK);
  motley_drawing_put_text (booklet->cr, get_line (booklet, MARGIN + 25),
                           (MotleyTextStyle){ .size = 10 }, subtitle);
  booklet->y = MARGIN + TITLE_HEIGHT;
}

/* A heading is never the last thing on its page. */
static void
draw_heading (Booklet *booklet, const char *title)
{
  g_autofree char *link = NULL;

  end_row (booklet);
  make_room (booklet, HEADING_HEIGHT + booklet->grid.step_height);
  link = g_strdup_printf ("page=%d", booklet->page);
  cairo_pdf_surface_add_outline (cairo_get_target (booklet->cr), CAIRO_PDF_OUTLINE_ROOT, title,
                                 link, 0);

  cairo_set_source_rgb (booklet->cr, INK);
  motley_drawing_put_text (booklet->cr, get_line (booklet, booklet->y + 2),
                           (MotleyTextStyle){ 11.5, .bold = TRUE }, title);
  cairo_set_source_rgb (booklet->cr, RULE_INK);
  cairo_rectangle (booklet->cr, MARGIN, booklet->y + HEADING_HEIGHT - 7,
                   booklet->grid.body.size.width, 0.6);
  cairo_fill (booklet->cr);
  booklet->y += HEADING_HEIGHT;
}

/* @label is in bold, before @caption. */
static void
draw_step (Booklet *booklet, const MotleyMoment *moment, const char *label, const char *caption)
{
  const Grid *grid = &booklet->grid;
  graphene_rect_t area = { .size = grid->board };
  double indent;

  if (booklet->column == grid->n_columns)
    end_row (booklet);
  make_room (booklet, grid->step_height);
  area.origin =
      GRAPHENE_POINT_INIT (MARGIN + booklet->column++ * (grid->column_width + GUTTER), booklet->y);
  motley_drawing_put_board (booklet->cr, booklet->export->portrait, area, moment);

  area.origin.y += area.size.height + 1;
  cairo_set_source_rgb (booklet->cr, INK);
  indent = 4 + motley_drawing_put_text (booklet->cr, area, (MotleyTextStyle){ 8.5, .bold = TRUE },
                                        label);
  area.origin.x += indent;
  area.size.width = grid->column_width - indent;
  motley_drawing_put_text (booklet->cr, area, (MotleyTextStyle){ 8.5, .most_lines = 2 }, caption);
}

static void
draw_push (Booklet *booklet, const MotleyWalk *walk, guint number)
{
  g_autofree char *label = g_strdup_printf ("%u.", number);
  g_autofree char *caption = motley_push_describe (walk->board, walk->push);
  g_autoptr (GArray) marks = motley_marks_new ();

  motley_marks_add (marks, (MotleyMark){ .kind = MOTLEY_MARK_NEXT,
                                         .move = walk->push.move,
                                         .number = walk->push.count });
  draw_step (booklet, &(MotleyMoment){ .board = walk->board, .marks = marks }, label, caption);
}

static void
draw_last_board (Booklet *booklet, const MotleyWalk *walk)
{
  g_autofree char *number = motley_wording_number (walk->position);
  /* Translators: %s is a number. It stands under the last board of a printed list of moves. */
  g_autofree char *unsolved = g_strdup_printf (_ ("After move %s"), number);

  draw_step (booklet, &(MotleyMoment){ .board = walk->board },
             motley_board_is_solved (walk->board) ? _ ("Solved") : unsolved, "");
}

static void
draw_solution (Booklet *booklet, GCancellable *cancellable)
{
  MotleyExport *export = booklet->export;
  g_autofree char *subtitle = describe_moves (export);
  const MotleyPlaybackStage *stage = NULL;
  g_auto (MotleyWalk) walk = { 0 };

  draw_title (booklet, subtitle);
  motley_walk_init (&walk, export);
  for (guint number = 1; walk.push.count > 0 && !g_cancellable_is_cancelled (cancellable); number++)
    {
      if (motley_walk_get_stage (&walk) != stage && (stage = motley_walk_get_stage (&walk)) != NULL)
        draw_heading (booklet, stage->title);
      draw_push (booklet, &walk, number);
      g_atomic_int_add (&export->n_moves_drawn, walk.push.count);
      motley_walk_next (&walk);
    }
  draw_last_board (booklet, &walk);
  draw_footer (booklet);
}

static void
draw_board_alone (Booklet *booklet)
{
  const MotleyExport *export = booklet->export;
  graphene_rect_t area = get_line (booklet, MARGIN + TITLE_HEIGHT);
  double room = get_bottom (booklet) - area.origin.y;
  graphene_size_t size = motley_portrait_measure (export->portrait, export->board, LARGEST_CELL,
                                                  area.size.width / room);

  draw_title (booklet, "");
  area.size.height = MIN (area.size.width * size.height / size.width, room);
  motley_drawing_put_board (booklet->cr, export->portrait, area,
                            &(MotleyMoment){ .board = export->board });
}

GBytes *
motley_booklet_draw (MotleyExport *export, GCancellable *cancellable, GError **error)
{
  GByteArray *bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = cairo_pdf_surface_create_for_stream (
      motley_drawing_append, bytes, export->paper.width, export->paper.height);
  Booklet booklet = { export, cairo_create (surface), plan_grid (export), .page = 1 };
  g_autoptr (GBytes) file = NULL;

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, export->title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Motley " PACKAGE_VERSION);
  if (export->moves != NULL)
    draw_solution (&booklet, cancellable);
  else
    draw_board_alone (&booklet);

  file = motley_drawing_finish (booklet.cr, bytes, error);
  if (file == NULL || g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return g_steal_pointer (&file);
}
