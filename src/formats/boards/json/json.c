/* Nested lists: rows, or layers of rows, or several boards. An object can say more, such as
 * {"goal": "gap-first", "board": [[0, 1], [2, 3]]}, and what it says holds for all that it
 * contains. */

#include "config.h"

#include <glib/gi18n-lib.h>

#include "core/rules.h"
#include "formats/boards/bare.h"
#include "formats/boards/gap.h"
#include "formats/boards/json/nest.h"
#include "formats/boards/layouts.h"
#include "formats/boards/numbering.h"
#include "formats/text/line-kind.h"

/* What the objects round a board say of it. The nodes are nullable. */
typedef struct
{
  MotleyInput *input;
  guint64 line;
  json_object *goal;
  json_object *name;
  json_object *gap;
  const MotleyRules *rules;   /* nullable */
  gint64 size[MOTLEY_N_AXES]; /* 0 where none is given */
} Context;

static gboolean
is_array (json_object *node)
{
  return json_object_is_type (node, json_type_array);
}

static gboolean
is_object (json_object *node)
{
  return json_object_is_type (node, json_type_object);
}

static gboolean
is_string (json_object *node)
{
  return json_object_is_type (node, json_type_string);
}

/* Some programs write 8 as 8.0 or "8". */
static gboolean
is_number (json_object *node)
{
  return json_object_is_type (node, json_type_int) ||
         ((is_string (node) || json_object_is_type (node, json_type_double)) &&
          motley_line_is_number (json_object_get_string (node)));
}

static gboolean
fail (MotleyInput *input, guint64 line, const char *message)
{
  return motley_scanner_fail_at (input->scanner, line, MOTLEY_ERROR_INVALID, "%s", message);
}

/* @shape gets what the nesting says. */
static gboolean
gather (MotleyNest *nest, const Context *context, json_object *node, MotleyShape *shape)
{
  if (!motley_nest_gather (nest, context->input, node, context->line))
    return FALSE;

  /* Such a member may as well give the gap's place, so it counts only where there is no other. */
  if (is_number (context->gap) && !motley_cells_have_gap (&nest->cells))
    motley_numbers_replace_gap (nest->cells.values, nest->cells.count,
                                json_object_get_int (context->gap));
  *shape = motley_nest_get_shape (nest);
  return TRUE;
}

/* Gives a flat list the width and height of its object. Sides that are far too large for it measure
 * something else, such as a picture, and a depth may be a scramble's. */
static gboolean
apply_sides (const Context *context, guint count, MotleyShape *shape)
{
  gint64 width = context->size[MOTLEY_AXIS_X], height = context->size[MOTLEY_AXIS_Y];

  if (width == 0 && height != 0 && count % height == 0)
    width = count / height;
  if (height == 0 && width != 0 && count % width == 0)
    height = count / width;
  if (width * height == 0 || width * height > 4 * (gint64) count)
    return FALSE;
  *shape = motley_shape_sliding (
      width, height,
      width * height * context->size[MOTLEY_AXIS_Z] == count ? context->size[MOTLEY_AXIS_Z] : 1);
  return TRUE;
}

static MotleyEntry *
add_start (const Context *context, json_object *node, MotleyNest *nest)
{
  MotleyInput *input = context->input;
  MotleyShape shape;

  if (!gather (nest, context, node, &shape))
    return NULL;
  if (nest->cell_depth == 1 && !apply_sides (context, nest->cells.count, &shape))
    return motley_bare_finish_list (&nest->cells, MOTLEY_ORIGIN_LIST);
  if (context->rules == NULL || context->rules->first_tile == 0)
    return motley_bare_finish (&nest->cells, &shape, MOTLEY_ORIGIN_NESTED);
  shape = motley_shape_ksquare (shape.size[MOTLEY_AXIS_X]);
  return motley_input_add (input, motley_cells_finish (&nest->cells, &shape), MOTLEY_ORIGIN_STATED);
}

static MotleyEntry *
add_goal (const Context *context, const MotleyShape *like, MotleyNest *nest)
{
  MotleyShape shape;

  if (!gather (nest, context, context->goal, &shape))
    return NULL;
  if (nest->cell_depth == 1 && nest->cells.count == motley_shape_count_cells (like))
    shape = *like;
  else if (memcmp (shape.size, like->size, sizeof shape.size) == 0)
    shape.family = like->family;
  if (motley_shape_has_gap (&shape))
    motley_cells_open_gap (&nest->cells);
  return motley_input_add (context->input, motley_cells_finish (&nest->cells, &shape),
                           MOTLEY_ORIGIN_STATED);
}

static gboolean
looks_like_board (json_object *node)
{
  return is_array (node) ||
         (is_string (node) && strlen (json_object_get_string (node)) >= 4 &&
          strspn (json_object_get_string (node), G_CSET_DIGITS "abcdefABCDEFxX_-.*/,;| \t\n") ==
              strlen (json_object_get_string (node)) &&
          strchr (json_object_get_string (node), '1') != NULL);
}

static gboolean
name_goal (const Context *context, MotleyEntry *entry)
{
  MotleyBoard *board = entry->game->start;
  MotleyGoal goal;

  if (!is_string (context->goal) ||
      !motley_goal_parse (&goal, json_object_get_string (context->goal)))
    return fail (context->input, context->line,
                 /* Translators: leave the three names as they are. */
                 _ ("the goal must be “gap-last”, “gap-first”, “snail” or a board"));
  entry->names_goal = TRUE;

  /* A square with no gap may yet get one. */
  entry->named_goal = goal;
  return !motley_board_has_gap (board) ||
         motley_input_check_goal (context->input, goal, &board->shape);
}

static gboolean
read_board (const Context *context, json_object *node)
{
  MotleyInput *input = context->input;
  MotleyNest start = { .cell_depth = 0 }, goal = { .cell_depth = 0 };
  MotleyEntry *entry = add_start (context, node, &start), *goal_entry = NULL;
  gboolean is_read = entry != NULL;

  motley_cells_clear (&start.cells);
  if (entry == NULL)
    return FALSE;
  entry->line = context->line;
  if (is_string (context->name))
    {
      const char *name = json_object_get_string (context->name);

      entry->game->name = motley_label_dup_name (name, name + strlen (name));
    }

  if (looks_like_board (context->goal))
    is_read = (goal_entry = add_goal (context, &entry->game->start->shape, &goal)) != NULL;
  else if (context->goal != NULL)
    is_read = name_goal (context, entry);
  motley_cells_clear (&goal.cells);

  if (goal_entry != NULL)
    {
      entry->role = MOTLEY_ROLE_START;
      goal_entry->role = MOTLEY_ROLE_GOAL;
      goal_entry->line = context->line;
    }
  if (!is_read)
    motley_entry_free (g_queue_pop_tail (&input->entries));
  return is_read;
}

/* A bit for each of the numbers 1 and 2 that is within @node. */
static guint
find_one_and_two (json_object *node)
{
  guint found = 0;

  if (is_array (node))
    for (gsize i = 0; i < json_object_array_length (node) && found != 3; i++)
      found |= find_one_and_two (json_object_array_get_idx (node, i));
  else if (is_number (node) && json_object_get_int (node) / 3 == 0)
    found = ABS (json_object_get_int (node));
  return found;
}

static guint
measure_depth (json_object *node)
{
  guint depth = 0;

  for (; is_array (node) && json_object_array_length (node) > 0;
       node = json_object_array_get_idx (node, 0))
    depth++;
  return depth;
}

/* Two rows or layers of one board share no number, whereas any two boards do. */
static gboolean
holds_boards (json_object *list)
{
  json_object *first = json_object_array_get_idx (list, 0);

  if (is_object (first) || (is_string (first) && looks_like_board (first) &&
                            strlen (json_object_get_string (first)) >= 7))
    return TRUE;
  if (json_object_array_length (list) == 1)
    return measure_depth (list) == MOTLEY_N_AXES + 1 ||
           (measure_depth (list) > 1 && is_array (first) && holds_boards (first));
  return is_array (first) && find_one_and_two (first) == 3 &&
         find_one_and_two (json_object_array_get_idx (list, 1)) == 3;
}

static gboolean
is_key (const char *key, const char *names)
{
  return motley_words_include (names, key, key + strlen (key));
}

/* How surely @key and @value give the board, or boards; 0 if they do not. */
static guint
rank_member (const char *key, json_object *value)
{
  MotleyLabel label = motley_label_read (key, key + strlen (key));
  json_object *first = is_array (value) ? json_object_array_get_idx (value, 0) : NULL;

  if (label.role == MOTLEY_ROLE_GOAL || !(looks_like_board (value) || is_object (value)))
    return 0;
  if (is_key (key, "board cells tiles grid puzzle start"))
    return is_array (value) ? 4 : 3;
  if (label.role == MOTLEY_ROLE_START || !label.is_name || is_key (key, "rows numbers"))
    return 2;
  return is_key (key, "boards puzzles cases tests instances problems data") || is_object (first);
}

static void
read_size (Context *context, json_object *value)
{
  MotleyShape shape;

  if (is_string (value) &&
      motley_shape_parse (&shape, "slide", json_object_get_string (value), NULL))
    for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
      context->size[axis] = shape.size[axis];
}

/* "goal" must be a goal. Words like it may mean something else, unless they hold one. */
static gboolean
states_goal (const char *key, json_object *value)
{
  MotleyGoal goal;

  if (value == NULL || motley_label_read (key, key + strlen (key)).role != MOTLEY_ROLE_GOAL)
    return FALSE;
  return is_key (key, "goal") || find_one_and_two (value) == 3 ||
         (is_string (value) && (motley_goal_parse (&goal, json_object_get_string (value)) ||
                                (!is_key (key, "end") && looks_like_board (value))));
}

static void
read_member (Context *context, const char *key, json_object *value)
{
  static const char *const sides[] = { "width w cols columns", "height h rows", "depth d layers" };

  for (guint axis = 0; axis < MOTLEY_N_AXES; axis++)
    if (is_number (value) && is_key (key, sides[axis]))
      context->size[axis] = motley_clamp_side (json_object_get_int64 (value));
  if (is_key (key, "size shape"))
    read_size (context, value);
  else if (is_key (key, "name title label") || (is_key (key, "id") && context->name == NULL))
    context->name = value;
  else if (is_key (key, "gap blank empty hole"))
    context->gap = value;
  else if (is_key (key, "family") && is_string (value))
    context->rules = motley_rules_find (json_object_get_string (value));
  else if (states_goal (key, value))
    context->goal = value;
}

static gboolean
read_node (Context context, json_object *node)
{
  json_object *inner = NULL;
  json_object_iter member;
  guint best = 0;

  if (is_array (node) || is_object (node))
    context.line = motley_tree_get_line (node);
  if (is_array (node) && holds_boards (node))
    {
      for (gsize i = 0; i < json_object_array_length (node); i++)
        if (!read_node (context, json_object_array_get_idx (node, i)))
          return FALSE;
      return TRUE;
    }
  if (looks_like_board (node))
    return read_board (&context, node);
  if (!is_object (node))
    return fail (context.input, context.line, _ ("numbers and lists are mixed in one list"));

  json_object_object_foreachC (node, member)
  {
    guint rank = rank_member (member.key, member.val);

    read_member (&context, member.key, member.val);
    inner = rank > best ? member.val : inner;
    best = MAX (best, rank);
  }

  /* A file that is only a goal. */
  if (inner == NULL && looks_like_board (context.goal))
    inner = g_steal_pointer (&context.goal);
  if (inner == NULL)
    /* Translators: leave “board” as it is. */
    return fail (context.input, context.line, _ ("this object has no “board” list"));
  return is_array (inner) && !holds_boards (inner) ? read_board (&context, inner)
                                                   : read_node (context, inner);
}

gboolean
motley_read_brackets (MotleyInput *input)
{
  g_autoptr (json_object) tree = motley_tree_read (input);

  return tree != NULL && read_node ((Context){ .input = input }, tree);
}
