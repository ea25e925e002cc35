/* Order strings of moves by length, then alphabetically. A string is needless if an earlier one
 * from the same cell has the same effect. The first shortest answer in that order holds no needless
 * string, or replacing it would give an earlier one. So a search may refuse them all (Taylor and
 * Korf, 1993).
 *
 * A breadth-first search from every cell finds the short needless strings, and Aho and Corasick's
 * construction gives the automaton that spots them. */

#include "solve/sliding/exact/automaton.h"

#include <string.h>

#define VERSION 1
#define STRINGS_BETWEEN_CHECKS 1024
#define LONGEST_STRING 255

typedef struct
{
  const MotleyCellGrid *grid;
  guint max_strings;
} Recipe;

/* Strings are known by their index. Index 0 is refused, and the empty ones come next. */
typedef struct
{
  guint8 effect[MOTLEY_CELL_GRID_MAX_CELLS];
  guint32 longer[MOTLEY_N_SLIDES];
  guint32 without_last, without_first; /* 0 for an empty string */
  MotleyAutomatonState state;          /* set if it begins a needless string */
  guint8 start, gap, length;
} String;

typedef struct
{
  const MotleyCellGrid *grid;
  String *strings;
  guint n_strings, n_states;
  GHashTable *effects[MOTLEY_CELL_GRID_MAX_CELLS]; /* by start */
} Builder;

static guint
count_states (const Recipe *recipe)
{
  return MIN (recipe->max_strings, G_MAXUINT16);
}

static guint
hash_effect (gconstpointer effect)
{
  guint64 words[MOTLEY_CELL_GRID_MAX_CELLS / sizeof (guint64)], hash = 0;

  memcpy (words, effect, sizeof words);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash ^ hash >> 32 ^ words[i]) * 0x9e3779b97f4a7c15;
  return hash >> 32;
}

static gboolean
equal_effects (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, MOTLEY_CELL_GRID_MAX_CELLS) == 0;
}

static void
add_empty_string (Builder *builder, guint cell)
{
  String *string = &builder->strings[builder->n_strings++];

  *string = (String){ .state = builder->n_states++, .start = cell, .gap = cell };
  for (guint i = 0; i < builder->grid->n_cells; i++)
    string->effect[i] = i;
  builder->effects[cell] = g_hash_table_new (hash_effect, equal_effects);
  g_hash_table_add (builder->effects[cell], string->effect);
}

/* Returns the string at @index followed by @way, or 0 if that is refused. */
static guint32
extend (Builder *builder, guint32 index, MotleyWay way)
{
  const String *string = &builder->strings[index];
  String *longer = &builder->strings[builder->n_strings];
  guint gap = string->gap + builder->grid->step[way];
  guint32 without_first;

  if (!motley_cell_set_has (builder->grid->open[way], string->gap))
    return 0;
  without_first = string->length == 0 ? motley_automaton_start (gap)
                                      : builder->strings[string->without_first].longer[way];
  if (without_first == 0)
    return 0;

  *longer = (String){
    .without_last = index,
    .without_first = without_first,
    .start = string->start,
    .gap = gap,
    .length = string->length + 1,
  };
  memcpy (longer->effect, string->effect, sizeof longer->effect);
  longer->effect[string->gap] = string->effect[gap];
  longer->effect[gap] = string->start;
  if (!g_hash_table_contains (builder->effects[string->start], longer->effect))
    {
      g_hash_table_add (builder->effects[string->start], longer->effect);
      return builder->n_strings++;
    }

  for (; builder->strings[index].state == 0; index = builder->strings[index].without_last)
    builder->strings[index].state = builder->n_states++;
  return 0;
}

/* The state of the longest ending that may yet become needless. */
static MotleyAutomatonState
find_state (const Builder *builder, guint32 index)
{
  while (index != 0 && builder->strings[index].state == 0)
    index = builder->strings[index].without_first;
  return builder->strings[index].state;
}

static void
write_states (const Builder *builder, MotleyAutomatonState *table)
{
  guint n_ways = builder->grid->n_ways;

  for (const String *string = builder->strings; string < builder->strings + builder->n_strings;
       string++)
    for (guint way = 0; way < n_ways && string->state != 0; way++)
      table[string->state * n_ways + way] = find_state (builder, string->longer[way]);
}

static gboolean
has_room (const Builder *builder, const Recipe *recipe, const String *string)
{
  return builder->n_strings + MOTLEY_N_SLIDES <= recipe->max_strings &&
         builder->n_states + string->length <= count_states (recipe) &&
         string->length < LONGEST_STRING;
}

static gboolean
build (guint8 *table, MotleySearch *search, gconstpointer data)
{
  const Recipe *recipe = data;
  g_autofree String *strings = g_try_new0 (String, recipe->max_strings);
  Builder builder = { .grid = recipe->grid, .strings = strings, .n_strings = 1, .n_states = 1 };
  gboolean stopped = FALSE;

  if (strings == NULL)
    {
      motley_search_report_no_memory (search);
      return FALSE;
    }

  for (guint cell = 0; cell < recipe->grid->n_cells; cell++)
    add_empty_string (&builder, cell);
  for (guint i = 1; i < builder.n_strings && has_room (&builder, recipe, &strings[i]) && !stopped;
       i++)
    {
      for (guint way = 0; way < recipe->grid->n_ways; way++)
        strings[i].longer[way] = extend (&builder, i, way);
      stopped = i % STRINGS_BETWEEN_CHECKS == 0 && motley_search_should_stop (search);
    }
  if (!stopped)
    write_states (&builder, (MotleyAutomatonState *) table);

  for (guint cell = 0; cell < recipe->grid->n_cells; cell++)
    g_hash_table_unref (builder.effects[cell]);
  return !stopped;
}

GBytes *
motley_automaton_get (const MotleyCellGrid *grid,
                      guint n_strings,
                      MotleyTableSource source,
                      MotleySearch *search)
{
  Recipe recipe = { grid, n_strings };
  g_autofree char *name = motley_cell_grid_name_table (grid, "automaton-%u", n_strings);
  gsize size = count_states (&recipe) * grid->n_ways * sizeof (MotleyAutomatonState);
  MotleyTableSpec spec = { name,  VERSION, size,
                           build, &recipe, n_strings * MOTLEY_AUTOMATON_STRING_SECONDS };

  return source (&spec, search);
}
