#include "config.h"

#include "core/board.h"

#include <glib/gi18n-lib.h>

#include "core/error.h"
#include "core/rules.h"

#define MAX_NAMED_NUMBERS 5

static gsize
size_in_bytes (guint n_cells)
{
  return sizeof (MotleyBoard) + n_cells * sizeof (gint32);
}

MotleyBoard *
motley_board_new_unfilled (const MotleyShape *shape)
{
  guint n_cells = motley_shape_count_cells (shape);
  MotleyBoard *board = g_malloc (size_in_bytes (n_cells));

  *board = (MotleyBoard){
    .rules = motley_rules_get (shape->family),
    .shape = *shape,
    .n_cells = n_cells,
  };
  if (shape->goal >= MOTLEY_GOAL_SNAIL)
    {
      board->shape.goal = MOTLEY_GOAL_GAP_LAST;
      motley_board_set_named_goal (board, shape->goal);
    }
  return board;
}

MotleyBoard *
motley_board_new (const MotleyShape *shape)
{
  MotleyBoard *board = motley_board_new_unfilled (shape);

  motley_board_reset (board);
  return board;
}

MotleyBoard *
motley_board_copy (const MotleyBoard *board)
{
  motley_homes_ref (board->homes);
  return g_memdup2 (board, size_in_bytes (board->n_cells));
}

void
motley_board_free (MotleyBoard *board)
{
  if (board != NULL)
    motley_homes_unref (board->homes);
  g_free (board);
}

void
motley_board_assign (MotleyBoard *board, const MotleyBoard *source)
{
  g_return_if_fail (board->n_cells == source->n_cells);

  motley_homes_ref (source->homes);
  motley_homes_unref (board->homes);
  memcpy (board, source, size_in_bytes (source->n_cells));
}

guint
motley_board_find_tile (const MotleyBoard *board, gint32 tile)
{
  guint cell = 0;

  while (ABS (board->cells[cell]) != ABS (tile))
    cell++;
  return cell;
}

gint32
motley_board_get_goal_tile (const MotleyBoard *board, guint cell)
{
  if (board->homes != NULL)
    return board->homes->tile_in[cell];
  if (board->shape.goal == MOTLEY_GOAL_GAP_FIRST)
    return (gint32) cell;
  return cell + 1 == board->n_cells && motley_board_has_gap (board) ? 0 : (gint32) cell + 1;
}

void
motley_board_reset (MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    board->cells[cell] = motley_board_get_goal_tile (board, cell);
  board->gap = motley_board_has_gap (board) ? motley_board_home (board, 0) : 0;
}

/* The tile's rank among the family's tiles; n_cells or more if there is no such tile. */
static inline guint
rank_of_tile (const MotleyRules *rules, gint32 tile)
{
  guint number = rules->has_backs && tile < 0 ? -(guint) tile : (guint) tile;

  return number - rules->first_tile;
}

typedef struct
{
  GString *text;
  guint count;
} NumberList;

static void
number_list_clear (NumberList *list)
{
  if (list->text != NULL)
    g_string_free (list->text, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NumberList, number_list_clear)

static void
number_list_add (NumberList *list, gint32 number)
{
  if (list->count == 0)
    list->text = g_string_new (NULL);
  else if (list->count <= MAX_NAMED_NUMBERS)
    g_string_append (list->text, ", ");

  if (list->count < MAX_NAMED_NUMBERS)
    g_string_append_printf (list->text, "%d", number);
  else if (list->count == MAX_NAMED_NUMBERS)
    g_string_append (list->text, "…");
  list->count++;
}

G_GNUC_PRINTF (2, 3)
static void
append_fault (GString *message, const char *format, ...)
{
  va_list args;

  if (message->len > 0)
    /* Translators: as in “5 is repeated; 7 is missing”. */
    g_string_append (message, C_ ("between faults", "; "));
  va_start (args, format);
  g_string_append_vprintf (message, format, args);
  va_end (args);
}

static char *
describe_faults (const MotleyBoard *board)
{
  g_autofree guint8 *uses = g_new0 (guint8, board->n_cells);
  gint32 first = board->rules->first_tile;
  g_auto (NumberList) strays = { 0 }, repeats = { 0 }, missing = { 0 };
  GString *message = g_string_new (NULL);

  for (guint cell = 0; cell < board->n_cells; cell++)
    {
      guint rank = rank_of_tile (board->rules, board->cells[cell]);

      if (rank >= board->n_cells)
        number_list_add (&strays, board->cells[cell]);
      else if (uses[rank] < 2 && ++uses[rank] == 2)
        number_list_add (&repeats, first + rank);
    }
  for (guint rank = 0; rank < board->n_cells; rank++)
    if (uses[rank] == 0)
      number_list_add (&missing, first + rank);

  if (strays.count > 0)
    append_fault (
        message,
        /* Translators: a list such as “5, 7”, then the least and greatest tiles. */
        ngettext ("%s is out of range (%d–%u)", "%s are out of range (%d–%u)", strays.count),
        strays.text->str, first, motley_board_get_highest_tile (board));
  if (repeats.count > 0)
    /* Translators: %s is a list of numbers, such as “5” or “5, 7”. */
    append_fault (message, ngettext ("%s is repeated", "%s are repeated", repeats.count),
                  repeats.text->str);
  if (missing.count > 0)
    /* Translators: %s is a list of numbers, such as “5” or “5, 7”. */
    append_fault (message, ngettext ("%s is missing", "%s are missing", missing.count),
                  missing.text->str);
  return g_string_free (message, FALSE);
}

/* The first cell that holds a repeat or a stray number, of which there is one. */
static guint
find_fault (const MotleyBoard *board)
{
  g_autofree guint8 *seen = g_new0 (guint8, board->n_cells);

  for (guint cell = 0;; cell++)
    {
      guint rank = rank_of_tile (board->rules, board->cells[cell]);

      if (rank >= board->n_cells || seen[rank]++)
        return cell;
    }
}

/* There are as many cells as tiles, so it is enough that none is missing. That takes only stores,
 * which do not wait for each other as tests for a repeat would. */
static gboolean
has_every_tile (MotleyBoard *board)
{
  const MotleyRules rules = *board->rules;
  guint n_cells = board->n_cells, gap = 0;
  g_autofree guint8 *seen = g_new0 (guint8, n_cells + 1);

  for (guint cell = 0; cell < n_cells; cell++)
    {
      gint32 tile = board->cells[cell];

      seen[MIN (rank_of_tile (&rules, tile), n_cells)] = TRUE;
      if (tile == 0)
        gap = cell;
    }
  board->gap = gap;
  return memchr (seen, FALSE, n_cells) == NULL;
}

gboolean
motley_board_validate (MotleyBoard *board, guint *bad_cell, GError **error)
{
  g_autofree char *message = NULL;

  if (has_every_tile (board))
    return TRUE;

  if (bad_cell != NULL)
    *bad_cell = find_fault (board);
  message = describe_faults (board);
  g_set_error_literal (error, MOTLEY_ERROR, MOTLEY_ERROR_INVALID, message);
  return FALSE;
}

gboolean
motley_board_equal (const MotleyBoard *a, const MotleyBoard *b)
{
  return motley_board_same_goal (a, b) &&
         memcmp (a->cells, b->cells, a->n_cells * sizeof (gint32)) == 0;
}

gboolean
motley_board_is_solved (const MotleyBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (!motley_board_is_settled (board, cell))
      return FALSE;
  return TRUE;
}

void
motley_board_swap (MotleyBoard *board, guint a, guint b)
{
  gint32 tile = board->cells[a];

  board->cells[a] = board->cells[b];
  board->cells[b] = tile;
  if (board->cells[a] == 0)
    board->gap = a;
  else if (board->cells[b] == 0)
    board->gap = b;
}

gboolean
motley_board_move (MotleyBoard *board, MotleyMove move)
{
  return board->rules->apply (board, &move, 1) == 1;
}

char *
motley_board_describe_cell (const MotleyBoard *board, guint cell)
{
  guint at[MOTLEY_N_AXES];

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    at[axis] = motley_shape_coordinate (&board->shape, cell, axis) + board->rules->first_line;

  if (board->shape.size[MOTLEY_AXIS_Z] == 1)
    /* Translators: the place of a cell, used inside other messages. */
    return g_strdup_printf (_ ("row %u, column %u"), at[MOTLEY_AXIS_Y], at[MOTLEY_AXIS_X]);
  return g_strdup_printf (_ ("row %u, column %u, layer %u"), at[MOTLEY_AXIS_Y], at[MOTLEY_AXIS_X],
                          at[MOTLEY_AXIS_Z]);
}
