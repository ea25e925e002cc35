/* Propose, then validate. A board is a permutation, which few wrong readings of a text will give.
 * So nothing here guesses well: it tries one reading after another, and takes the first under which
 * every board is whole.
 *
 * The order is the order of trust. First come readings that heed something which the usual one
 * would ignore, such as semicolons between rows. Then comes the usual one, then every other layout
 * in every spelling. If none survives, the usual one gives the message, unless another clearly got
 * further. */

#include "formats/reading/choose.h"

#include "formats/reading/detect.h"
#include "formats/text/line-kind.h"

#define TRIAL_BYTES (128 * 1024)
#define FEWEST_CELLS 4
#define SIGNATURE_LINES 40

typedef enum
{
  FAILS,
  FAILS_NARROWLY, /* at a board that was whole but for one number */
  IS_AMBIGUOUS,
  SURVIVES,
} Fate;

typedef struct
{
  MotleyReading reading;
  Fate fate;
  guint64 n_cases;         /* that were convincing */
  MotleyTextLayout layout; /* as it was detected */
  MotleyBoard *common_goal;
} Trial;

typedef struct
{
  const MotleyReadingTask *task;
  MotleyBookmark start;
  Trial usual;
  Trial best;
} Contest;

static void
begin_reading (Contest *contest, const MotleyReading *reading, MotleyCases *cases)
{
  const MotleyReadingTask *task = contest->task;

  motley_scanner_rewind (task->scanner, &contest->start);
  motley_cases_init (cases, task->scanner, task->options, reading);
  cases->sequence.input.model = task->model;
}

/* Almost any few numbers make a line, or a very small board. */
static gboolean
is_convincing (const MotleyInput *input, const MotleyBoard *board)
{
  return input->reading.layout == MOTLEY_TEXT_LAYOUT_PLAIN || input->options->has_size ||
         (board->n_cells >= FEWEST_CELLS && motley_shape_count_dimensions (&board->shape) > 1);
}

/* Returns how many boards were convincing. Only the usual reading may have others. */
static guint64
read_all (const MotleyReadingTask *task, MotleyCases *cases)
{
  MotleyInput *input = &cases->sequence.input;
  guint64 n_convincing = 0;
  MotleySavedGame *game;

  if (task->goal_shape != NULL)
    {
      motley_board_free (motley_cases_read_goal (cases, task->goal_shape));
      return 0;
    }
  while ((game = motley_cases_next (cases)) != NULL)
    {
      gboolean convinces = is_convincing (input, game->start);

      motley_saved_game_free (game);
      n_convincing += convinces;
      if (!convinces && !input->reading.is_usual && !motley_scanner_met_horizon (task->scanner))
        {
          motley_input_refute (input);
          return 0;
        }
      if (!cases->sequence.has_heading && motley_scanner_is_paused (task->scanner))
        break;
    }
  return n_convincing;
}

/* Whether the reading has anything to go on that the usual one lacks. */
static gboolean
has_evidence (const MotleyReading *reading)
{
  return reading->is_usual || reading->counted || reading->spelling != MOTLEY_SPELLING_USUAL ||
         (reading->layout != MOTLEY_TEXT_LAYOUT_LIST &&
          reading->layout != MOTLEY_TEXT_LAYOUT_SLASHES &&
          reading->layout != MOTLEY_TEXT_LAYOUT_SQUARE_SIDE);
}

static Fate
judge (const MotleyInput *input)
{
  const GError *error = motley_scanner_get_error (input->scanner);

  if (error == NULL)
    return SURVIVES;

  /* Text that was cut short for the trial is to blame, unless it showed nothing of this reading. */
  if (motley_scanner_met_horizon (input->scanner) && !input->refuted &&
      (input->reading.is_usual ||
       (error->code != MOTLEY_ERROR_LIMIT && input->rows->len + input->n_entries > 0)))
    return SURVIVES;
  if (g_error_matches (error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS))
    return IS_AMBIGUOUS;
  return input->near_miss && has_evidence (&input->reading) ? FAILS_NARROWLY : FAILS;
}

static Trial
run_trial (Contest *contest, MotleyReading reading)
{
  g_auto (MotleyCases) cases;
  Trial trial = { .reading = reading };

  begin_reading (contest, &reading, &cases);
  trial.n_cases = read_all (contest->task, &cases);
  trial.fate = judge (&cases.sequence.input);
  trial.layout = cases.sequence.input.reading.layout;
  if (trial.fate == SURVIVES && !motley_scanner_met_horizon (contest->task->scanner))
    trial.common_goal = motley_cases_dup_common_goal (&cases);
  if (trial.fate == SURVIVES || !cases.end_was_label || reading.end_closes)
    return trial;
  reading.end_closes = TRUE;
  return run_trial (contest, reading);
}

/* One board is no proof: the first rows of a faulty board can make a smaller one. */
static gboolean
is_better (const Trial *trial, const Trial *best)
{
  if (trial->fate >= IS_AMBIGUOUS || best->fate >= IS_AMBIGUOUS)
    return trial->fate > best->fate;
  return trial->n_cases > MAX (best->n_cases, 1) ||
         (trial->n_cases >= best->n_cases && trial->fate > best->fate);
}

/* Returns whether the contest is over. */
static gboolean
enter (Contest *contest, MotleyReading reading, Fate least)
{
  Trial trial = run_trial (contest, reading);

  if (trial.fate == SURVIVES ||
      (trial.fate >= least && contest->usual.n_cases == 0 && is_better (&trial, &contest->best)))
    {
      motley_board_free (contest->best.common_goal);
      contest->best = trial;
    }
  return trial.fate == SURVIVES;
}

/* Proposals. */

/* Some layouts announce themselves, and any is proven by a board. Then only the spelling is open.
 */
static gboolean
may_replace_usual (const Trial *usual, const MotleyReading *reading)
{
  MotleyTextLayout layout = reading->layout;

  if (layout == usual->layout ||
      (layout == MOTLEY_TEXT_LAYOUT_DETECT && reading->spelling & MOTLEY_SPELLING_ROW_LABELS))
    return TRUE;
  if (usual->layout == MOTLEY_TEXT_LAYOUT_PLAIN)
    return layout == MOTLEY_TEXT_LAYOUT_SCRAMBLE;
  if (usual->layout == MOTLEY_TEXT_LAYOUT_BRACKETS || usual->layout == MOTLEY_TEXT_LAYOUT_TATHAM ||
      usual->layout == MOTLEY_TEXT_LAYOUT_SLASHES)
    return FALSE;
  return usual->n_cases == 0 || layout == MOTLEY_TEXT_LAYOUT_TABLE ||
         layout == MOTLEY_TEXT_LAYOUT_FLOW;
}

static gboolean
is_allowed (const Contest *contest, const MotleyReading *reading)
{
  const MotleyReadOptions *options = contest->task->options;
  MotleyTextLayout layout = reading->layout;

  if (!may_replace_usual (&contest->usual, reading) ||
      (layout == MOTLEY_TEXT_LAYOUT_FLOW && !options->has_size) ||
      (reading->spelling & MOTLEY_SPELLING_SEMICOLONS && layout != MOTLEY_TEXT_LAYOUT_LIST))
    return FALSE;
  return options->format == MOTLEY_FORMAT_DETECT ||
         layout == motley_text_layout_of_format (options->format) ||
         motley_text_layout_get_format (layout) == options->format;
}

static gboolean
enter_layout (Contest *contest, MotleyReading reading)
{
  if (!is_allowed (contest, &reading))
    return FALSE;
  if (reading.layout == MOTLEY_TEXT_LAYOUT_TABLE)
    {
      /* An index alone is the likeliest, and can pass for a cell. */
      static const guint n_leading[] = { 1, 0, 2, 3 };

      for (guint i = 0; i < G_N_ELEMENTS (n_leading); i++)
        {
          reading.n_leading = n_leading[i];
          if (enter (contest, reading, IS_AMBIGUOUS))
            return TRUE;
        }
      return FALSE;
    }
  return enter (contest, reading, FAILS);
}

static gboolean
enter_layouts (Contest *contest, MotleySpelling spelling)
{
  /* clang-format off */
  static const MotleyReading proposals[] = {
    { .layout = MOTLEY_TEXT_LAYOUT_DETECT },
    { .layout = MOTLEY_TEXT_LAYOUT_PLAIN },
    { .layout = MOTLEY_TEXT_LAYOUT_LIST },
    { .layout = MOTLEY_TEXT_LAYOUT_SLASHES },
    { .layout = MOTLEY_TEXT_LAYOUT_BRACKETS },
    { .layout = MOTLEY_TEXT_LAYOUT_ROWS_COLUMNS },
    { .layout = MOTLEY_TEXT_LAYOUT_ROWS_COLUMNS, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_GRID, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_SQUARE_SIDE },
    { .layout = MOTLEY_TEXT_LAYOUT_SQUARE_SIDE, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_TILE_COUNT, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_CELL_COUNT, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_CUBE_SIDE },
    { .layout = MOTLEY_TEXT_LAYOUT_GAP_HOME },
    { .layout = MOTLEY_TEXT_LAYOUT_COLUMN, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_SIDE_BY_SIDE, .runs_together = TRUE },
    { .layout = MOTLEY_TEXT_LAYOUT_FLOW },
    { .layout = MOTLEY_TEXT_LAYOUT_TABLE },
    { .layout = MOTLEY_TEXT_LAYOUT_SCRAMBLE },
  };
  /* clang-format on */

  for (guint counted = 0; counted < 2; counted++)
    for (guint i = counted; i < G_N_ELEMENTS (proposals); i++)
      {
        MotleyReading reading = proposals[i];

        reading.spelling = spelling;
        reading.counted = counted;
        if (enter_layout (contest, reading))
          return TRUE;
      }
  return FALSE;
}

/* Two spellings that leave the first lines alike are not both worth trying. */
static guint
sign_spelling (Contest *contest, MotleySpelling spelling)
{
  MotleyScanner *scanner = contest->task->scanner;
  guint signature = spelling & MOTLEY_SPELLING_SEMICOLONS;
  const char *line;

  motley_scanner_rewind (scanner, &contest->start);
  motley_scanner_set_spelling (scanner, spelling);
  for (guint i = 0; i < SIGNATURE_LINES && (i == 0 || !motley_scanner_is_paused (scanner)) &&
                    (line = motley_scanner_peek (scanner)) != NULL;
       i++)
    {
      signature = signature * 31 + g_str_hash (line);
      motley_scanner_skip_line (scanner);
    }
  return signature;
}

static void
enter_second_thoughts (Contest *contest)
{
  enum
  {
    DASHED_ROWS = MOTLEY_SPELLING_DASHES | MOTLEY_SPELLING_SEMICOLONS,
    HEX = MOTLEY_SPELLING_PACKED | MOTLEY_SPELLING_LETTERS,
  };
  static const MotleySpelling hashes[] = { MOTLEY_SPELLING_USUAL, MOTLEY_SPELLING_HASH,
                                           MOTLEY_SPELLING_HASH | MOTLEY_SPELLING_LONE_HASH };
  /* clang-format off */
  static const guint spellings[] = {
    MOTLEY_SPELLING_USUAL,
    MOTLEY_SPELLING_SEMICOLONS,
    DASHED_ROWS,
    MOTLEY_SPELLING_DASHES,
    MOTLEY_SPELLING_SETTINGS,
    MOTLEY_SPELLING_ROW_LABELS,
    MOTLEY_SPELLING_FRAME,
    MOTLEY_SPELLING_LETTERS,
    MOTLEY_SPELLING_PACKED | DASHED_ROWS,
    MOTLEY_SPELLING_PACKED,
    HEX | DASHED_ROWS,
    HEX,
    MOTLEY_SPELLING_PACKED | MOTLEY_SPELLING_ROW_LABELS,
  };
  /* clang-format on */
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    for (guint j = 0; j < G_N_ELEMENTS (hashes); j++)
      {
        MotleySpelling spelling = spellings[i] | hashes[j];

        if (g_hash_table_add (tried, GUINT_TO_POINTER (sign_spelling (contest, spelling))) &&
            enter_layouts (contest, spelling))
          return;
      }
}

/* The usual reading takes a "#" for a comment, and a semicolon for a space. */
static gboolean
enter_corrections (Contest *contest, const Trial *usual)
{
  MotleyScanner *scanner = contest->task->scanner;
  MotleyReading reading = usual->reading;

  reading.is_usual = FALSE;
  if (motley_scanner_saw_doubtful_hash (scanner))
    {
      reading.spelling = MOTLEY_SPELLING_HASH;
      if (enter (contest, reading, SURVIVES))
        return TRUE;
    }
  reading.layout = MOTLEY_TEXT_LAYOUT_LIST;
  reading.spelling = MOTLEY_SPELLING_SEMICOLONS;
  return usual->layout == MOTLEY_TEXT_LAYOUT_LIST && motley_scanner_saw_semicolon (scanner) &&
         enter (contest, reading, SURVIVES);
}

static void
hold_contest (Contest *contest)
{
  MotleyFormat format = contest->task->options->format;
  Trial usual = run_trial (
      contest, (MotleyReading){ motley_text_layout_of_format (format), .is_usual = TRUE });

  contest->best = usual;
  contest->usual = usual;

  /* A saved game is right as it stands, or damaged. */
  if (usual.layout != MOTLEY_TEXT_LAYOUT_SAVED_GAME && !enter_corrections (contest, &usual) &&
      usual.fate < IS_AMBIGUOUS)
    enter_second_thoughts (contest);
}

void
motley_choose_reading (const MotleyReadingTask *task, MotleyCases *cases)
{
  Contest contest = { task, motley_scanner_hold (task->scanner), .best.fate = FAILS };

  motley_scanner_set_horizon (task->scanner, TRIAL_BYTES);
  hold_contest (&contest);
  motley_scanner_set_horizon (task->scanner, G_MAXSIZE);

  begin_reading (&contest, &contest.best.reading, cases);
  cases->standing_goal = contest.best.common_goal;
  motley_scanner_release (task->scanner);
}
