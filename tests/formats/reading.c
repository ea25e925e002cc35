#include "reading.h"

#include "core/goal.h"

static void
describe_note (GString *text, const MotleyNote *note)
{
  g_string_append_printf (text, "in:%" G_GUINT64_FORMAT ": %s", note->line, note->text);
  for (const MotleyChoice *choice = note->choices; choice < note->choices + note->n_choices;
       choice++)
    {
      g_autofree char *label = choice->kind == MOTLEY_CHOICE_SIZE
                                   ? motley_shape_to_string (&choice->shape)
                                   : motley_choice_get_label (choice);

      g_string_append_printf (text, " [%s]", label);
    }
  g_string_append_c (text, '\n');
}

TestReading *
test_read (const char *bytes, gssize length, const MotleyReadOptions *options)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (
      bytes, length < 0 ? (gssize) strlen (bytes) : length, NULL);
  g_autoptr (MotleyReader) reader = motley_reader_new (stream, "in", options, NULL);
  TestReading *reading = g_new0 (TestReading, 1);
  MotleySavedGame *game;
  MotleyNote *note;

  reading->games = g_ptr_array_new_with_free_func ((GDestroyNotify) motley_saved_game_free);
  reading->notes = g_string_new (NULL);
  while ((game = motley_reader_next (reader, &reading->error)) != NULL)
    g_ptr_array_add (reading->games, game);
  while ((note = motley_reader_pop_note (reader)) != NULL)
    {
      describe_note (reading->notes, note);
      motley_note_free (note);
    }
  if (motley_reader_get_doubt (reader) != NULL)
    describe_note (reading->notes, motley_reader_get_doubt (reader));
  reading->format = motley_reader_get_format (reader);
  return reading;
}

void
test_reading_free (TestReading *reading)
{
  g_ptr_array_unref (reading->games);
  g_string_free (reading->notes, TRUE);
  g_clear_error (&reading->error);
  g_free (reading);
}

char *
test_reading_describe (const TestReading *reading)
{
  GString *text;

  if (reading->error != NULL)
    return g_strdup (reading->error->message);

  text = g_string_new (NULL);
  for (guint i = 0; i < reading->games->len; i++)
    {
      g_autoptr (MotleyBoard) board = motley_saved_game_dup_position (reading->games->pdata[i]);
      g_autofree char *header = motley_shape_to_string (&board->shape);

      g_string_append_printf (text, "%s%s:", i > 0 ? " & " : "", header);
      for (guint cell = 0; cell < board->n_cells; cell++)
        g_string_append_printf (text, " %d", board->cells[cell]);
      for (guint cell = 0; board->shape.goal == MOTLEY_GOAL_GIVEN && cell < board->n_cells; cell++)
        g_string_append_printf (text, "%s %d", cell == 0 ? " >" : "",
                                motley_board_get_goal_tile (board, cell));
    }
  return g_string_free (text, FALSE);
}

void
test_assert_reads (const char *bytes, gssize length, const char *expected)
{
  g_autoptr (TestReading) reading = test_read (bytes, length, NULL);
  g_autofree char *found = test_reading_describe (reading);

  if (!g_str_equal (found, expected))
    g_test_message ("The text was:\n%s", bytes);
  g_assert_cmpstr (found, ==, expected);
}

void
test_assert_case (const TestCase *test)
{
  g_autoptr (TestReading) reading = test_read (test->text, -1, &test->options);
  g_autofree char *found = test_reading_describe (reading);
  const char *notes = reading->notes->str;
  gboolean is_noted = test->note != NULL ? strstr (notes, test->note) != NULL : *notes == '\0';

  if (!g_str_equal (found, test->boards) || !is_noted)
    {
      g_autofree char *text = g_strescape (test->text, NULL);

      g_test_fail_printf ("%s gave “%s” %s", text, found, notes);
    }
}

void
test_add_cases (const char *path, const TestCase *cases, guint n_cases)
{
  for (guint i = 0; i < n_cases; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s/%u", path, i);

      g_test_add_data_func (name, &cases[i], (GTestDataFunc) test_assert_case);
    }
}

void
test_assert_same_game (const MotleySavedGame *a, const MotleySavedGame *b)
{
  g_assert_true (motley_board_equal (a->start, b->start));
  g_assert_cmpuint (a->start->gap, ==, b->start->gap);
  g_assert_cmpmem (a->moves->data, a->moves->len * sizeof (MotleyMove), b->moves->data,
                   b->moves->len * sizeof (MotleyMove));
  g_assert_cmpmem (a->click_ends->data, a->click_ends->len * sizeof (guint), b->click_ends->data,
                   b->click_ends->len * sizeof (guint));
  g_assert_cmpuint (a->n_played, ==, b->n_played);
  g_assert_cmpint (a->has_seed, ==, b->has_seed);
  g_assert_cmpuint (a->seed, ==, b->seed);
  g_assert_cmpint (a->scramble_depth, ==, b->scramble_depth);
  g_assert_cmpint (a->played_ms, ==, b->played_ms);
  g_assert_cmpint (a->assisted, ==, b->assisted);
  g_assert_cmpint (a->finished, ==, b->finished);
}

char *
test_load_data (const char *name)
{
  g_autoptr (GError) error = NULL;
  char *text;

  g_file_get_contents (g_test_get_filename (G_TEST_DIST, "formats", "data", name, NULL), &text,
                       NULL, &error);
  g_assert_no_error (error);
  return text;
}
