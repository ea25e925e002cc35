#include "config.h"

#include "formats/reading/sequence.h"

#include <glib/gi18n-lib.h>

#include "formats/reading/detect.h"
#include "formats/text/line-kind.h"

void
motley_sequence_init (MotleySequence *sequence,
                      MotleyScanner *scanner,
                      const MotleyReadOptions *options,
                      const MotleyReading *reading)
{
  *sequence = (MotleySequence){ .has_heading = FALSE };
  motley_input_init (&sequence->input, scanner, options, reading);
}

void
motley_sequence_clear (MotleySequence *sequence)
{
  motley_heading_clear (&sequence->heading);
  motley_input_clear (&sequence->input);
}

static gboolean
read_count (MotleySequence *sequence)
{
  MotleyInput *input = &sequence->input;
  gint64 count;

  sequence->count_line = motley_scanner_get_line (input->scanner);
  if (input->reading.layout != MOTLEY_TEXT_LAYOUT_CUBE_SIDE &&
      !motley_line_is_number (motley_scanner_peek (input->scanner)))
    return motley_scanner_fail (input->scanner, _ ("expected the number of cases"));
  /* Translators: a “case” is one board of a judge’s input. */
  if (!motley_input_read_count (input, &count, N_ ("expected the number of cases")))
    return FALSE;
  if (count < 1)
    return motley_scanner_fail (input->scanner, _ ("the number of cases must be at least 1"));
  sequence->n_announced = count;
  motley_heading_read (&sequence->heading, input);
  return sequence->heading.has_board ||
         motley_scanner_fail (input->scanner, _ ("expected the side of a cube"));
}

/* Settles the layout at the first board. */
static gboolean
begin (MotleySequence *sequence)
{
  MotleyInput *input = &sequence->input;
  MotleyReading *reading = &input->reading;

  if (!sequence->heading.has_board)
    return motley_scanner_fail (input->scanner, _ ("there is no board: the input is empty"));
  if (reading->layout == MOTLEY_TEXT_LAYOUT_DETECT)
    reading->layout = motley_text_layout_detect (input->scanner);
  reading->counted |= reading->layout == MOTLEY_TEXT_LAYOUT_CUBE_SIDE;
  if (reading->counted && !read_count (sequence))
    return FALSE;

  if (input->format == MOTLEY_FORMAT_DETECT)
    input->format = motley_text_layout_get_format (reading->layout);

  /* Only SlidySim's own spelling brings its goal along. */
  if (input->options->format == MOTLEY_FORMAT_DETECT && input->format == MOTLEY_FORMAT_SLIDYSIM &&
      reading->spelling != MOTLEY_SPELLING_USUAL)
    input->format = MOTLEY_FORMAT_GRID;
  return TRUE;
}

gboolean
motley_sequence_look_ahead (MotleySequence *sequence)
{
  MotleyInput *input = &sequence->input;

  if (!g_queue_is_empty (&input->entries))
    return TRUE;
  if (!sequence->has_heading && motley_scanner_check (input->scanner, NULL))
    {
      motley_heading_read (&sequence->heading, input);
      sequence->has_heading = input->n_entries > 0 || begin (sequence);
    }
  return sequence->has_heading && sequence->heading.has_board;
}

MotleyLabelRole
motley_sequence_get_role (MotleySequence *sequence)
{
  const MotleyEntry *entry = g_queue_peek_head (&sequence->input.entries);

  return entry != NULL ? entry->role : sequence->heading.label.role;
}

static gboolean
has_keywords (const MotleyInput *input)
{
  return input->reading.layout == MOTLEY_TEXT_LAYOUT_PLAIN ||
         input->reading.layout == MOTLEY_TEXT_LAYOUT_SAVED_GAME;
}

/* Where every board opens with a keyword, stray words are more likely a slip in one. */
static gboolean
blame_prose (MotleySequence *sequence)
{
  MotleyWord first = motley_word_first (sequence->heading.prose.text);
  GError *error = NULL;
  MotleyShape shape;

  if (sequence->input.reading.layout == MOTLEY_TEXT_LAYOUT_PLAIN &&
      !motley_shape_parse (&shape, motley_word_excerpt (&first).text, "", &error))
    return motley_scanner_take_error (sequence->input.scanner, sequence->heading.prose_line, error);
  return motley_scanner_fail_at (sequence->input.scanner, sequence->heading.prose_line,
                                 MOTLEY_ERROR_INVALID, _ ("“%s” is not the start of a board"),
                                 sequence->heading.prose.text);
}

static gboolean
read_start (MotleySequence *sequence)
{
  MotleyInput *input = &sequence->input;

  if (has_keywords (input) && input->n_entries > 0 && sequence->heading.prose_line != 0 &&
      motley_line_get_opening (motley_scanner_peek (input->scanner)) == MOTLEY_OPENS_NOTHING)
    return blame_prose (sequence);
  return motley_text_layout_get_func (input->reading.layout) (input);
}

/* A goal is most often its cells alone. If not, it is written as a start would be. */
static gboolean
read_goal (MotleySequence *sequence, const MotleyShape *like)
{
  MotleyInput *input = &sequence->input;
  MotleyScanner *scanner = input->scanner;
  MotleyOpening opening = motley_line_get_opening (motley_scanner_peek (scanner));
  MotleyTextLayoutFunc read = motley_text_layout_get_func (input->reading.layout);
  MotleyBookmark start;
  gboolean is_read;

  if (opening != MOTLEY_OPENS_NOTHING && opening != MOTLEY_OPENS_BRACKETS)
    return motley_text_layout_get_func (motley_text_layout_detect (scanner)) (input);
  if (opening == MOTLEY_OPENS_BRACKETS)
    read = motley_read_brackets;
  else if (has_keywords (input))
    return motley_read_like (input, like);

  start = motley_scanner_hold (scanner);
  is_read = opening == MOTLEY_OPENS_NOTHING && motley_read_like (input, like);
  if (!is_read && !motley_scanner_met_horizon (scanner))
    {
      motley_scanner_rewind (scanner, &start);
      motley_scanner_peek (scanner);
      input->near_miss = FALSE;
      is_read = read (input);
    }

  /* The first message is the better one, since it knows the size. */
  if (!is_read && opening == MOTLEY_OPENS_NOTHING && !input->near_miss &&
      !motley_scanner_met_horizon (scanner))
    {
      motley_scanner_rewind (scanner, &start);
      motley_read_like (input, like);
    }
  motley_scanner_release (scanner);
  return is_read;
}

/* Gives the boards just read what their heading says. */
static void
apply_heading (MotleySequence *sequence, guint64 line)
{
  MotleyHeading *heading = &sequence->heading;
  GQueue *entries = &sequence->input.entries;
  MotleyEntry *first = g_queue_peek_head (entries), *second = g_queue_peek_nth (entries, 1);

  for (const GList *link = entries->head; link != NULL; link = link->next)
    if (((MotleyEntry *) link->data)->line == 0)
      ((MotleyEntry *) link->data)->line = line;
  if (first == NULL)
    return;

  first->title_line = heading->title_line;

  /* A heading over two columns holds for all their rows. */
  if (heading->label.role != MOTLEY_ROLE_NONE ||
      sequence->columns.second_role == MOTLEY_ROLE_NONE || second == NULL)
    sequence->columns = heading->label;
  if (first->role == MOTLEY_ROLE_NONE)
    first->role = sequence->columns.role;
  if (second != NULL && second->role == MOTLEY_ROLE_NONE)
    second->role = sequence->columns.second_role;
  if (first->game->name == NULL)
    first->game->name = g_steal_pointer (&heading->name);
}

MotleyEntry *
motley_sequence_take (MotleySequence *sequence, const MotleyShape *like)
{
  MotleyInput *input = &sequence->input;
  guint64 line;

  if (g_queue_is_empty (&input->entries))
    {
      motley_scanner_peek (input->scanner);
      line = input->n_entries == 0 && input->reading.layout == MOTLEY_TEXT_LAYOUT_CUBE_SIDE
                 ? sequence->count_line
                 : motley_scanner_get_line (input->scanner);
      if (like != NULL)
        read_goal (sequence, like);
      else
        read_start (sequence);

      /* A board that ended only because its text could not be read is no board. */
      if (!motley_scanner_check (input->scanner, NULL) &&
          input->reading.layout != MOTLEY_TEXT_LAYOUT_BRACKETS)
        g_queue_clear_full (&input->entries, (GDestroyNotify) motley_entry_free);
      apply_heading (sequence, line);
      motley_heading_clear (&sequence->heading);
      sequence->has_heading = FALSE;
    }
  return g_queue_pop_head (&input->entries);
}

gboolean
motley_sequence_end (MotleySequence *sequence)
{
  MotleyInput *input = &sequence->input;
  const MotleyHeading *heading = &sequence->heading;

  if (heading->prose_line != 0 && has_keywords (input))
    return blame_prose (sequence);
  if (heading->prose_line != 0)
    motley_input_note (input, MOTLEY_NOTE_SKIPPED, heading->prose_line,
                       _ ("no board follows “%s”, so the text from there on was skipped"),
                       heading->prose.text);
  return motley_scanner_check (input->scanner, NULL);
}
