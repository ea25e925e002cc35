#include "core/error.h"
#include "formats/answer-reader.h"
#include "formats/answer-writer.h"
#include "formats/results.h"
#include "reading.h"
#include "support/boards.h"

static MotleyAnswer *
judge (const MotleyBoard *board, const char *text, MotleyNotation notation, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return motley_answer_judge (bytes, board, notation, error);
}

static gboolean
is_answer (const MotleyBoard *board, const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return motley_answer_detect (bytes, board);
}

/* Legal moves as an answer spells them, lines ending in "|"; or what is wrong with them. */
static char *
respell (const MotleyBoard *board, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MotleyAnswer) answer = judge (board, text, MOTLEY_NOTATION_ANY, &error);
  GString *spelt;

  if (answer == NULL || answer->result > MOTLEY_ANSWER_UNFINISHED)
    return g_strdup (answer == NULL ? error->message : answer->fault);
  spelt = g_string_new (NULL);
  motley_answer_write_moves (spelt, board, answer->moves, 0, answer->n_legal,
                             &(MotleyAnswerStyle){ .line_end = "|" }, NULL);
  return g_string_free (spelt, FALSE);
}

static void
assert_spellings (const char *header, const char *const *spellings, const char *expected)
{
  g_autoptr (MotleyBoard) board = test_wander (header, 0, 0);

  for (; *spellings != NULL; spellings++)
    {
      g_autofree char *spelt = respell (board, *spellings);

      g_assert_cmpstr (spelt, ==, expected);
      g_assert_true (is_answer (board, *spellings));
    }
}

static void
test_spellings (void)
{
  static const char *const slides[] = {
    "5\nRRDLB\n",
    "R2 D L B",
    "R2DLB",
    "r, r, d, l, b",
    "5 RRD\r\n\r\nLB",
    "right2 Down LEFT back",
    "Solution: R2 D L B",
    "Moves:\n5\nRRDLB",
    "\xEF\xBB\xBF# moves\nR2\u00A0D\nL B # done",
    NULL,
  };
  static const char *const flips[] = {
    "2\ncol 1\nrow 0\n",        "col 1, row 0", "Column 1\nROW 0", "c1 r0",
    "[('col', 1), ('row', 0)]", NULL,
  };

  assert_spellings ("slide 3x3x3", slides, "RRDLB|");
  assert_spellings ("ksquare 2", flips, "col 1|row 0|");
  assert_spellings ("ksquare 2", (const char *[]){ "0\n", NULL }, "");
}

static void
test_lines_of_80 (void)
{
  g_autoptr (MotleyBoard) board = test_wander ("slide 100x1", 0, 0);
  g_autofree char *spelt = respell (board, "R80 L81");
  g_autofree char *whole = respell (board, "R81 L79");
  g_autofree char *rights = g_strnfill (80, 'R'), *lefts = g_strnfill (79, 'L');
  g_autofree char *expected = g_strconcat (rights, "|R", lefts, "|", NULL);

  test_assert_contains (spelt, "move 161 (L) is illegal");
  g_assert_cmpstr (whole, ==, expected);
}

static void
test_boards_are_not_moves (void)
{
  static const char *const texts[] = { "",         "1 2/3 0",      "2\n1 2\n3 0", "b 1\n2 3",
                                       "Red\n1 0", "R2\n1 2\n3 0", "1\n0",        "3" };
  g_autoptr (MotleyBoard) board = test_wander ("slide 3x3", 0, 0);

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    g_assert_false (is_answer (board, texts[i]));
}

static void
test_faults (void)
{
  static const char *const cases[][3] = {
    { "slide 3x3", "R Q", "“Q” is not a move: expected L, R" },
    { "slide 3x3", "R0", "“R0” is not a move" },
    { "slide 3x3", "col 1", "“col” is not a move" },
    { "slide 3x3", "R99999999999", "move 3 (R) is illegal" },
    { "slide 3x3", "RF", "move 2 (F) is illegal" },
    { "slide 3x3", "3\nRD", "the first line says 3, but 2 moves follow" },
    { "slide 3x3", "L2 U", "the list is legal the other way round" },
    { "slide 3x3", "L R", "the list solves the board the other way round" },
    { "slide 3x3", "1\nR\n1\nR", "more answers than boards" },
    { "ksquare 3", "row 3", "move 1 (row 3) is illegal: the board has no such line" },
    { "ksquare 3", "row 65536", "is illegal" },
    { "ksquare 3", "row", "“row” is not a move" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyBoard) board = test_wander (cases[i][0], 0, 0);
      g_autofree char *message = respell (board, cases[i][1]);

      test_assert_contains (message, cases[i][2]);
    }
}

/* What programs print, and people type, for the one answer LLU. */
static void
test_forms (void)
{
  static const char *const texts[] = {
    "1 2 3",
    "3\n1 2 3",
    "3 1 2 3",
    "[1, 2, 3]",
    "1\n2\n3",
    "1 -> 2 -> 3",
    "1 → 2 → 3",
    "1,2,3\n",
    "1 left\n2 left\n3 up",
    "1L 2L 3U",
    "3\n1 L\n2 L\n3 U",
    "[(1, 'L'), (2, 'L'), (3, 'U')]",
    "Move tile 1 left\nMove tile 2 left\nMove tile 3 up",
    "1-L, 2-L, 3-U",
    "L1 L1 U1",
    "← ← ↑",
    "￩￩￪",
    "⬅️⬅️⬆️",
    "￩2 ￪",
    "Left → Left → Up",
    "Left->Left->Up",
    "\"LLU\"",
    "L-L-U",
    "['Left', 'Left', 'Up']",
    "1. Left\n2. Left\n3. Up",
    "Step 1: left\nStep 2: left\nStep 3: up",
    "Move 1: L\nMove 2: L\nMove 3: U",
    "Case 1: LLU",
    "Case #1: 3 LLU",
    "Case #1:\n3\nLLU",
    "Puzzle 1\nLLU",
    "Moves: 3\nLLU",
    "LLU (3 moves)",
    "LLU\n3 moves",
    "Solved in 3 moves: LLU",
    "Solution found!\nPath: L L U\nNodes expanded: 9\nTime: 0.01 s",
    "path_to_goal: ['Left', 'Left', 'Up']\ncost_of_path: 3\nnodes_expanded: 10\nsearch_depth: 3",
    "move the blank right\nmove the blank right\nmove the blank down",
    "3\n# First\nLL\n# Second\nU",
    "{\"moves\": \"LLU\"}",
    ("{\"solvable\":true,\"reason\":\"parity-matches\",\"length\":3,\"lower_bound\":3,"
     "\"shortest\":true,\"moves\":\"LLU\\n\"}"),
    "0 1 2\n4 5 3\n\n1 0 2\n4 5 3\n\n1 2 0\n4 5 3\n\n1 2 3\n4 5 0",
    "1 0 2 4 5 3\n1 2 0 4 5 3\n1 2 3 4 5 0",
    "012453\n102453\n120453\n123450",
    "Minimum number of moves = 3\n0 1 2\n4 5 3\n\n1 0 2\n4 5 3\n\n1 2 0\n4 5 3\n\n1 2 3\n4 5 0",
    ("Step 0:\n[_, 1, 2]\n[4, 5, 3]\nStep 1: Left\n[1, _, 2]\n[4, 5, 3]\nStep 2: Left\n[1, 2, "
     "_]\n[4, 5, 3]\nStep 3: Up\n[1, 2, 3]\n[4, 5, _]\nGoal reached!"),
    "  1 2\n4 5 3\n\n1   2\n4 5 3\n\n1 2  \n4 5 3\n\n1 2 3\n4 5",
    "0 1 2/4 5 3 -> 1 0 2/4 5 3 -> 1 2 0/4 5 3 -> 1 2 3/4 5 0",
    "[[[0,1,2],[4,5,3]], [[1,0,2],[4,5,3]], [[1,2,0],[4,5,3]], [[1,2,3],[4,5,0]]]",
    ("+---+---+---+\n| 1 |   | 2 |\n| 4 | 5 | 3 |\n+---+---+---+\n| 1 | 2 |   |\n| 4 | 5 | 3 "
     "|\n+---+---+---+\n| 1 | 2 | 3 |\n| 4 | 5 |   |"),
  };
  g_autoptr (MotleyBoard) board = test_board ("slide 3x2", "0 1 2/4 5 3");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autofree char *spelt = respell (board, texts[i]);

      if (!g_str_equal (spelt, "LLU|") || !is_answer (board, texts[i]))
        {
          g_test_message ("Form %u gave %s", i, spelt);
          g_test_fail ();
        }
    }
}

static void
test_results (void)
{
  static const struct
  {
    const char *text;
    MotleyAnswerResult result;
    guint n_legal;
    MotleyAsGap as_gap;
  } cases[] = {
    { "LL", MOTLEY_ANSWER_UNFINISHED, 2, MOTLEY_AS_GAP_NO_BETTER },
    { "LLL U", MOTLEY_ANSWER_ILLEGAL, 2, MOTLEY_AS_GAP_NO_BETTER },
    { "RRD", MOTLEY_ANSWER_ILLEGAL, 0, MOTLEY_AS_GAP_SOLVES },
    { "RD", MOTLEY_ANSWER_ILLEGAL, 0, MOTLEY_AS_GAP_LEGAL },
    { "[1, 3, 2]", MOTLEY_ANSWER_ILLEGAL, 1, MOTLEY_AS_GAP_NO_BETTER },
    { "1 left\n5 left", MOTLEY_ANSWER_ILLEGAL, 1, MOTLEY_AS_GAP_NO_BETTER },
    { "1 0 2 4 5 3\n1 2 3 4 5 0", MOTLEY_ANSWER_ILLEGAL, 1, MOTLEY_AS_GAP_NO_BETTER },
    { "4\nLLU", MOTLEY_ANSWER_MISCOUNTED, 3, MOTLEY_AS_GAP_NO_BETTER },
    { "L L q", MOTLEY_ANSWER_UNREADABLE, 2, MOTLEY_AS_GAP_NO_BETTER },
    { "", MOTLEY_ANSWER_MISSING, 0, MOTLEY_AS_GAP_NO_BETTER },
    { "No solution", MOTLEY_ANSWER_WRONGLY_UNSOLVABLE, 0, MOTLEY_AS_GAP_NO_BETTER },
  };
  g_autoptr (MotleyBoard) board = test_board ("slide 3x2", "0 1 2/4 5 3");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MotleyAnswer) answer = judge (board, cases[i].text, MOTLEY_NOTATION_ANY, NULL);

      g_assert_cmpint (answer->result, ==, cases[i].result);
      g_assert_cmpuint (answer->n_legal, ==, cases[i].n_legal);
      g_assert_cmpint (answer->as_gap, ==, cases[i].as_gap);
    }
}

static void
test_no_solution (void)
{
  static const char *const texts[] = {
    "Puzzle is unsolvable.",
    "This puzzle is not solvable.",
    "unsolvable",
    "NO SOLUTION",
    "No solution possible",
    "Unsolvable puzzle",
    "-1",
    "Case 1: impossible",
    "Case #1: -1",
    "None",
    "NO",
    "The puzzle can’t be solved",
    "This puzzle cannot be solved.",
    "No Solution!",
    "null",
    ("{\"solvable\":false,\"reason\":\"parity-differs\",\"length\":null,\"lower_bound\":null,"
     "\"shortest\":null,\"moves\":null}"),
    "Solvable: no",
  };
  g_autoptr (MotleyBoard) board = test_board ("slide 2x2", "2 1/3 0");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MotleyAnswer) answer = judge (board, texts[i], MOTLEY_NOTATION_ANY, NULL);

      if (answer->result != MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE)
        {
          g_test_message ("%s gave %s", texts[i], answer->fault);
          g_test_fail ();
        }
    }
}

static void
test_writing (void)
{
  g_autoptr (MotleyBoard) board = test_board ("slide 3x2", "0 1 2/4 5 3");
  g_autoptr (MotleyBoard) stuck = test_board ("slide 2x2", "2 1/3 0");
  g_autoptr (MotleyAnswer) answer = judge (board, "LLU", MOTLEY_NOTATION_ANY, NULL);
  g_autoptr (MotleySolution) solution = motley_solution_new (board, answer->moves, 3);
  MotleyCaseResult results[] = { { "=1+\"2\"", board, solution },
                                 { NULL, stuck, NULL },
                                 { "a,b", board, NULL } };
  g_autofree char *merged = motley_answer_to_string (
      board, answer->moves, &(MotleyAnswerStyle){ MOTLEY_NOTATION_GAP, .merge_runs = TRUE });
  g_autoptr (GBytes) table = motley_results_to_csv (results, G_N_ELEMENTS (results));
  g_autoptr (GBytes) answers = motley_results_to_answers (results, G_N_ELEMENTS (results));

  g_assert_cmpstr (merged, ==, "3\nR2 D\n");
  g_assert_cmpstr (g_bytes_get_data (table, NULL), ==,
                   "case,name,puzzle,goal,solvable,length,lower_bound,shortest\r\n"
                   "1,\"'=1+\"\"2\"\"\",slide 3x2,gap-last,yes,3,3,yes\r\n"
                   "2,,slide 2x2,gap-last,no,,,\r\n"
                   "3,\"a,b\",slide 3x2,gap-last,yes,,,\r\n");
  g_assert_cmpstr (g_bytes_get_data (answers, NULL), ==,
                   "# =1+\"2\"\n3\nLLU\nPuzzle is unsolvable.\n# a,b\nSkipped.\n");
}

/* A wrong answer must not put the later ones out of step. */
static void
test_answers_in_order (void)
{
  static const char text[] = "L\n3\nQ\nLL\nPuzzle is unsolvable.\n0\n3\nL\nRL\n";
  static const char *const faults[] = {
    NULL, "not a move", "but it is not", "leave the board unsolved", NULL, "no answer"
  };
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, strlen (text), NULL);
  g_autoptr (MotleyAnswerReader) reader =
      motley_answer_reader_new (stream, "in", MOTLEY_NOTATION_ANY, NULL);
  g_autoptr (MotleyBoard) board = test_board ("slide 3x2", "1 2 3/4 0 5");

  for (guint i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (MotleyAnswer) answer =
          motley_answer_reader_next (reader, board, MOTLEY_ANSWER_MORE_FOLLOW, NULL);
      const char *fault = answer->fault;

      g_assert_cmpint (fault == NULL, ==, faults[i] == NULL);
      if (faults[i] != NULL)
        test_assert_contains (fault, faults[i]);
    }
  g_assert_true (motley_answer_reader_end (reader, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answers/spellings", test_spellings);
  g_test_add_func ("/answers/lines-of-80", test_lines_of_80);
  g_test_add_func ("/answers/boards-are-not-moves", test_boards_are_not_moves);
  g_test_add_func ("/answers/forms", test_forms);
  g_test_add_func ("/answers/results", test_results);
  g_test_add_func ("/answers/no-solution", test_no_solution);
  g_test_add_func ("/answers/writing", test_writing);
  g_test_add_func ("/answers/faults", test_faults);
  g_test_add_func ("/answers/in-order", test_answers_in_order);
  return g_test_run ();
}
