#include "core/error.h"
#include "reading.h"

#define GAME "motley 1\nboard slide 2x2\ncells 1 2 3 0\n"
#define SAVE                                                                                       \
  "SAVEFILE:1:S\nGAME    :7:Fifteen\nPARAMS  :3:2x2\nDESC    :7:1,2,3,0\nNSTATES :1:2\n"           \
  "STATEPOS:1:2\n"

static void
assert_refused (const char *bytes, gssize length, MotleyError code, const char *message)
{
  g_autoptr (TestReading) reading = test_read (bytes, length, NULL);
  g_autofree char *found = test_reading_describe (reading);

  test_assert_contains (found, message);
  g_assert_error (reading->error, MOTLEY_ERROR, (int) code);
  g_assert_true (g_utf8_validate (found, -1, NULL));
  g_assert_cmpuint (strlen (found), <, 250);
}

static void
test_invalid (void)
{
  static const char *const cases[][2] = {
    { "", "in: there is no board" },
    { "\n # nothing\n", "in: there is no board" },
    { "\nDear reader,\nhello", "in:2: “Dear reader,” is not the start of a board" },
    { "1 2 3/4 5 5/7 8 0", "in:1: 5 is repeated; 6 is missing" },
    { "slide 3x3\n1 2 3\n\n4 5 5\n7 8 0", "in:4: 5 is repeated; 6 is missing" },
    { "1 2 0\n0 4 5\n6 7 8", "in:2: 0 is repeated; 3 is missing" },
    { "1 2 3 4 5 5", "5 is repeated; 0 is missing" },
    { "slide 2x2\n1 2\n3 4", "in:3: 4 is out of range (0–3); 0 is missing" },
    { "slide 2x2\n1 -2\n3 0", "in:2: -2 is out of range" },
    { "ksquare 2\n1 2\n-2 4", "in:3: 2 is repeated; 3 is missing" },
    { "slide 2x2\n1 2\n3 4294967296", "in:3: 4294967296 is out of range" },
    { "slide 2x2\n1 2\n3 -99999999999999999999999", "in:3: -99999999999999999999999 is out" },
    { "slide 2x2\n1 x\n3 0", "in:2: “x” is not a whole number" },
    { "slide 2x2\n1 2.5\n3 0", "in:2: “2.5” is not a whole number" },
    { "slide 2x2\n1 2#3\n3 0", "in:2: “2#3” is not a whole number" },
    { "slide 2x2\n1 \x81\xFF\n3 0", "is not a whole number" },
    { "six 7 8\n0 1 2\n3 4 5", "in:1: “six” is not a whole number" },
    { "0 1 2\n3 4 5\nsix 7 8", "in:3: “six” is not a whole number" },
    { "about 6,7,8\n0,1,2\n3,4,5", "in:1: “about” is not a whole number" },
    { "#REF!,6,7\n2,5,4\n3,0,1", "in:1: “#REF!” is not a whole number" },
    { "8,#N/A,7\n2,5,4\n3,0,1", "in:1: “#N/A” is not a whole number" },
    { "2,5,4\n3,0,1\n#DIV/0!,6,7", "in:3: “#DIV/0!” is not a whole number" },
    { "NaN,2\n3,-4", "in:1: “NaN” is not a whole number" },
    { "6 7 8e\n0 1 2\n3 4 5", "in:1: “8e” is not a whole number" },
    { "slide 2x2\n1 2\n3\n", "in:3: the board is cut off after 3 of its 4 numbers" },
    { "slide 2x2\n1 2\nslide 2x2\n1 2\n3 0", "in:2: the board is cut off after 2" },
    { "slide 2x2\n1 2\n3 0 4", "in:3: too many numbers" },
    { "slide 2x2\n1 2\n3 0\n4 5", "in:4: these numbers are more than" },
    { "slide 2x2\n1 2\n3 0\nrubbish", "in:4: “rubbish” is not a puzzle" },
    { "slide 4\n1 2", "in:1: “4” is not a size" },
    { "slide 0x2\n", "in:1: every side must be at least 1" },
    { "slide 2x2 gap-middle\n1 2 3 0", "in:1: “gap-middle” is not a goal" },
    { "ksquare 1 gap-first\n1", "in:1: a k-Square has no gap" },
    { "2\n1 2 3 4\n5 6 7 0", "in:3: these numbers are more than" },
    { "2\n2\n1 2 3 4\n5 6 7 0\n", "in:4: the input is cut off after 1 of its 2 cases" },
    { "1\n2\n1 2 3 4\n5 6 7 0\n1\n0", "in:5: there is more after the 1 case" },
    { "1\n2\n1 2 3 4\n5 6 7", "in:4: the board is cut off after 7" },
    { "1 2 3\n4 0\n5 6 7", "in:2: row 2 has 2 numbers, but the first row has 3" },
    { "1,,3\n4,,5\n6,7,2", "in:3: row 3 has 3 numbers" },
    { "4x4#12345", "in:1: this is a random seed" },
    { "3x2:1,2,3,0", "in:1: the board is cut off after 4" },
    { "[[1, 2],\n [3, 0]", "in:2: the input is cut off before a closing bracket" },
    { "[[1, 2],\n [3]]", "in:2: a list has 1 item, but the first has 2" },
    { "[[1, 2], 3, 0]", "numbers and lists are mixed" },
    { "[[]]", "a list is empty" },
    { "{\"size\": 2}", "no “board” list" },
    { "{\"goal\": 7, \"board\": [[0, 1]]}", "the goal must be" },
    { GAME "moves D, R\nredo R\nend", "in:5: move 3 (R) is illegal" },
    { GAME "moves Q\nend", "in:4: “Q” is not a move" },
    { GAME "redo D\nmoves U\nend", "in:5: the line “moves” is out of place" },
    { GAME "moves D +\nend", "in:5: the line “end” is out of place" },
    { GAME "time-ms -1\nend", "in:4: “-1” is not a value for “time-ms”" },
    { "motley 1\nmoves L\nend", "in:2: the line “moves” is out of place" },
    { "motley 1\nboard ksquare 1\ncells 1\nmoves row 1\nend", "in:4: move 1 (row 1) is illegal" },
    { SAVE, "the saved game is cut off" },
    { SAVE "MOVE    :4:M1,", "in:7: this record is damaged" },
    { SAVE "MOVE    :4:M0,0", "in:7: this move is illegal" },
    { SAVE "MOVE    :4:M5,1", "in:7: this move is illegal" },
    { "SAVEFILE:1:S\nGAME    :7:Sixteen", "in:2: this was saved by Tatham’s “Sixteen”" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (cases[i][0], -1, MOTLEY_ERROR_INVALID, cases[i][1]);
}

static void
test_binary (void)
{
  static const char picture[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR";

  assert_refused (picture, sizeof picture, MOTLEY_ERROR_INVALID, "binary data");
  assert_refused ("slide x\n\1", -1, MOTLEY_ERROR_INVALID, "in:2: this is binary data");
  assert_refused ("\0\0\0\0", 4, MOTLEY_ERROR_INVALID, "in:1: this is binary data");
  assert_refused ("\xFF\xFE"
                  "1\0\0\xD8"
                  "1\0",
                  8, MOTLEY_ERROR_INVALID, "UTF-16 text is damaged");
}

static char *
repeat (const char *piece, guint count)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < count; i++)
    g_string_append (text, piece);
  return g_string_free (text, FALSE);
}

static void
test_limits (void)
{
  g_autofree char *nested = g_strnfill (1000000, '[');
  g_autofree char *endless = g_strnfill (31000000, '7');
  g_autofree char *crowded = repeat ("1 2 3 4 5 6 7 8 9 ", 120000);
  g_autofree char *tall = repeat ("3 4\n", 1001);

  assert_refused ("ksquare 1001", -1, MOTLEY_ERROR_LIMIT,
                  "in:1: the board is past the limit of 1,000 cells a side");
  assert_refused ("slide 101x100x100", -1, MOTLEY_ERROR_LIMIT, "1,000,000 cells");
  assert_refused ("1\n101\n1 2", -1, MOTLEY_ERROR_LIMIT, "in:2: the board is past the limit");
  assert_refused ("4294967298\n1 2\n3 4", -1, MOTLEY_ERROR_LIMIT, "1,000 cells a side");
  assert_refused ("4294967298x2:1,2,3,0", -1, MOTLEY_ERROR_LIMIT, "1,000 cells a side");
  assert_refused (nested, -1, MOTLEY_ERROR_LIMIT, "three levels");
  assert_refused (endless, -1, MOTLEY_ERROR_LIMIT, "30 MB");
  assert_refused (crowded, -1, MOTLEY_ERROR_LIMIT, "1,000,000 cells");
  assert_refused (tall, -1, MOTLEY_ERROR_LIMIT, "1,000 cells a side");
}

static void
test_too_new (void)
{
  assert_refused ("motley 3\nanything", -1, MOTLEY_ERROR_TOO_NEW,
                  "in:1: this game was saved by a newer version of Motley, as “motley 3”");
}

static void
assert_ambiguous (const char *text, const char *choices)
{
  g_autoptr (TestReading) reading = test_read (text, -1, NULL);

  g_assert_error (reading->error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS);
  test_assert_contains (reading->notes->str, choices);
}

static void
test_ambiguous (void)
{
  g_autoptr (GString) sixty_four = g_string_new ("0");

  for (guint tile = 1; tile < 64; tile++)
    g_string_append_printf (sixty_four, " %u", tile);
  assert_ambiguous (sixty_four->str, "board [slide 8x8] [slide 4x4x4]\n");
  assert_ambiguous ("1 2 3 4 5 6 7 0", "[slide 2x2x2] [slide 4x2] [slide 2x4]");
  assert_ambiguous ("123450", "[slide 3x2] [slide 2x3]");
  assert_ambiguous ("1\n2\n3\n4\n5\n0", "[slide 3x2] [slide 2x3]");
  assert_ambiguous ("1 2 3\n4 5 6\n\n7 8 9\n10 11 0", "[slide 3x4] [slide 3x2x2]");
  assert_ambiguous ("D R U L D3 R", "size of the board [slide 4x4] [slide 5x5]");
}

static void
test_earlier_boards_stand (void)
{
  g_autoptr (TestReading) reading = test_read ("1 2/3 0\n1 2/0 3\n1 1/3 0\n1 2/3 0", -1, NULL);

  g_assert_cmpuint (reading->games->len, ==, 2);
  test_assert_contains (reading->error->message, "in:3: ");
}

static void
test_cancelled (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data ("1 2/3 0", 7, NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (MotleyReader) reader = motley_reader_new (stream, "in", NULL, cancellable);
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (motley_reader_next (reader, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/bad-input/invalid", test_invalid);
  g_test_add_func ("/bad-input/binary", test_binary);
  g_test_add_func ("/bad-input/limits", test_limits);
  g_test_add_func ("/bad-input/too-new", test_too_new);
  g_test_add_func ("/bad-input/ambiguous", test_ambiguous);
  g_test_add_func ("/bad-input/earlier-boards-stand", test_earlier_boards_stand);
  g_test_add_func ("/bad-input/cancelled", test_cancelled);
  return g_test_run ();
}
