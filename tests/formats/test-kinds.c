/* The kinds of file that people bring, beyond the formats that have names. */

#include "core/error.h"
#include "reading.h"

#define A "slide 3x3: 8 6 7 2 5 4 3 0 1"
#define B "slide 3x3: 1 2 3 4 0 6 7 5 8"
#define A_ROWS "8 6 7\n2 5 4\n3 0 1\n"
#define B_ROWS "1 2 3\n4 0 6\n7 5 8\n"
#define A_LIST "8 6 7 2 5 4 3 0 1"
#define B_LIST "1 2 3 4 0 6 7 5 8"
#define WIDE "slide 4x2: 1 2 3 4 5 0 6 7"
#define TALL "slide 2x4: 1 2 3 4 5 0 6 7"
#define BIG_LIST "6 1 3 4 2 7 8 0 5 10 11 12 9 13 14 15"
#define BIG "slide 4x4: " BIG_LIST
#define BIG_ROWS "6 1 3 4\n2 7 8 0\n5 10 11 12\n9 13 14 15\n"
#define CUBE "slide 2x2x2: 2 1 3 5 4 6 0 7"

static const TestCase gaps[] = {
  { "8 6 7\n2 5 4\n3 9 1", A, "highest number, 9" },
  { "8 6 7 2 5 4 3 9 1", A, "highest number, 9" },
  { "[[8,6,7],[2,5,4],[3,9,1]]", A, "highest number, 9" },
  { "8 6 7/2 5 4/3 9 1", A, "highest number, 9" },
  { "1 2 3 4\n5 8 6 7", WIDE, "highest number, 8" },
  { "2 1\n3 5\n\n4 6\n8 7", CUBE, "highest number, 8" },
  { "3 3\n8 6 7\n2 5 4\n3 9 1", A, "highest number, 9" },
  { "3\n8 6 7\n2 5 4\n3 9 1", "ksquare 3: 8 6 7 2 5 4 3 9 1", "[9 Is the Gap]" },
  { "3\n8 6 7\n2 5 4\n3 9 1", A, NULL, { .has_gap = TRUE, .gap = 9 } },
  { "3 2 1\n4 5 6\n7 8 9", "ksquare 3: 3 2 1 4 5 6 7 8 9", "[9 Is the Gap]" },
  { "8 6 7\n2 5 4\n3 -1 1", A },
  { "3\n8 6 7\n2 5 4\n3 -1 1", A },
  { "[8, 6, 7, 2, 5, 4, 3, -1, 1]", A, "list" },
  { "8 6 7\n2 5 4\n3 -1 1\n\n1 2 3\n4 -1 6\n7 5 8", A " & " B, "two boards" },
  { "7 5 6\n1 4 3\n2 -1 0", A, "numbered afresh" },
  { "7 5 6\n1 4 3\n2 8 0", A, "numbered afresh", { .has_gap = TRUE, .gap = 8 } },
  { "-1 2\n3 4", "ksquare 2: -1 2 3 4" },
  { "8 6 7\n2 5 4\n3 99 1", "in:3: 99 is out of range (1–9); 9 is missing", "[99 Is the Gap]" },
  { "8 6 7\n2 5 4\n3 99 1", A, NULL, { .has_gap = TRUE, .gap = 99 } },
  { "8 6 7\n2 5 4\n3 # 1", A },
  { "# the third\n8 6 7\n2 5 4\n3 # 1 # hard", A },
  { "8,6,7,2,5,4,3,#,1", A },
  { "3\n8 6 7\n2 5 4\n3 # 1", A },
  { "slide 3x3\n8 6 7\n2 5 4\n3 # 1", A },
  { "1 2 3\n4 5 6\n# 7 8", "slide 3x3: 1 2 3 4 5 6 0 7 8" },
  { "1 2 3\n4 5 6\n7 8 #", "slide 3x3: 1 2 3 4 5 6 7 8 0" },
  { "[[8,6,7],[2,5,4],[3,\"#\",1]]", A },
  { A_ROWS "# 1 2", A },
  { A_LIST " # 31", A, "list" },
};

static const TestCase spellings[] = {
  { "867254301\n123406758", A " & " B, "two boards" },
  { "012345678", "slide 3x3: 0 1 2 3 4 5 6 7 8", "[Gap First]" },
  { "867\n254\n301", A },
  { "867\n254\n3_1\n\n123\n4x6\n758", A " & " B, "two boards" },
  { "867 254 301", A },
  { "8672543b1", A },
  { "8672543#1", A },
  { "8672543x1", A },
  { "867/254/301", A },
  { "867-254-301", A },
  { "1234-5067", WIDE },
  { "3\n867\n254\n301", A },
  { "2\n867254301\n123406758", A " & " B, "two boards" },
  { "613427805ABC9DEF", BIG },
  { "0x613427805abc9def", BIG },
  { "6134\n2780\n5abc\n9def", BIG },
  { "6 1 3 4\n2 7 8 0\n5 A B C\n9 D E F", BIG },
  { "8-6-7\n2-5-4\n3-0-1", A },
  { "8-6-7-2-5-4-3-0-1", A },
  { "1 2 3 4 - 5 0 6 7", WIDE },
  { "1,2;3,4;5,0;6,7", TALL, "list" },
  { "1 2 3 4; 5 0 6 7;", WIDE, "list" },
  { "[1 2 3 4; 5 0 6 7]", WIDE, "list" },
  { "A = [1 2 3 4;\n5 0 6 7];", WIDE },
  { "1234;5067", WIDE },
  { "1 2 3 4 | 5 0 6 7", WIDE, "list" },
  { "|1,2|3,4|5,0|6,7|", TALL, "list" },
  { "1234|5067", WIDE },
  { "8 6 7 | 2 5 4 | 3 0 1", A, "list" },
  { "6 1 3 4 2 7 8 0 | 5 10 11 12 9 13 14 15", BIG, "divide rows [slide 8x2]" },
  { "1 2 | 3 4 5 0", "in:1: these numbers fit more than one board", "[slide 3x2]" },
  { "8;6;7;2;5;4;3;0;1", A, "list" },
  { "8;6;7\n2;5;4\n3;;1", A },
  { "8|6|7\n-+-+-\n2|5|4\n-+-+-\n3| |1", A },
  { "-------------\n| 8 | 6 | 7 |\n-------------\n| 2 | 5 | 4 |\n-------------\n| 3 |   | 1 |", A },
  { "| a | b | c |\n|---|---|---|\n| 8 | 6 | 7 |\n| 2 | 5 | 4 |\n| 3 | 0 | 1 |", A, "title" },
  { "*********\n* 8 6 7 *\n* 2 5 4 *\n* 3 0 1 *\n*********", A },
  { "#########\n# 8 6 7 #\n# 2 5 4 #\n# 3 0 1 #\n#########", A },
  { "+-+-+-+\n!8!6!7!\n!2!5!4!\n!3!0!1!", A },
  { "[8][6][7]\n[2][5][4]\n[3][ ][1]", A },
  { "Row 1: 8 6 7\nRow 2: 2 5 4\nRow 3: 3 0 1", A },
  { "1: " A_LIST "\n2: " B_LIST, A " & " B, "two boards" },
};

static const TestCase headers[] = {
  { "2\n" A_ROWS B_ROWS, A " & " B, "two boards" },
  { "1\n" BIG_ROWS, BIG },
  { "3\n\n" BIG_ROWS "\n" BIG_ROWS "\n" BIG_ROWS, BIG " & " BIG " & " BIG },
  { "1\n" A_LIST, A, "list" },
  { "3\n" A_LIST "\n" B_LIST "\n" A_LIST, A " & " B " & " A },
  { "1\n3\n" A_ROWS, A },
  { "2\n3\n" A_ROWS "4\n" BIG_ROWS, A " & " BIG },
  { "2\n2\n1 -4\n3 -2\n2\n1 2\n3 4", "ksquare 2: 1 -4 3 -2 & ksquare 2: 1 2 3 4" },
  { "2\n3 3\n" A_ROWS "2 4\n1 2 3 4\n5 0 6 7", A " & " WIDE },
  { "3\n" BIG_ROWS BIG_ROWS, "in:9: the input is cut off after 2 of its 3 cases" },
  { "2 4\n1 2 3 4\n5 0 6 7", WIDE },
  { "4 2\n1 2 3 4\n5 0 6 7", WIDE },
  { "4,2\n1,2\n3,4\n5,0\n6,7", TALL, "[Gap First]" },
  { "2 4\n1 2 3 4 5 0 6 7", WIDE, "[slide 2x4]" },
  { "2 4\n1 2 3 4 5 0 6 7", TALL, "[Gap First]", { .has_size = TRUE, .size = { 2, 4, 1 } } },
  { "2 2 2\n2 1\n3 5\n4 6\n0 7", CUBE },
  { "3 3\n" A_ROWS "4 4\n" BIG_ROWS "0 0", A " & " BIG },
  { "3 3\n8 6 7\n2 5 4\n3 0 3", "in:4: 3 is repeated; 1 is missing" },
  { "8\n" A_ROWS, A },
  { "15\n" BIG_ROWS, BIG },
  { "16\n" BIG_LIST, BIG },
  { "8\n8\n6\n7\n2\n5\n4\n3\n0\n1", A },
  { "7\n1 2 3 4\n5 0 6 7", WIDE },
  { "8\n-1\n" A_ROWS, A },
  { "8\n8\n" A_ROWS, A, "in:2: 8 was read as the cell" },
  { "8\n0\n" A_LIST, "slide 3x3 gap-first: " A_LIST, "where the gap belongs" },
  { "8\n4\n" A_ROWS "15\n-1\n" BIG_ROWS, A " > 1 2 3 4 0 5 6 7 8 & " BIG, "where the gap belongs" },
  { "8\n-1\n8 6 7\n2 5 4\n3 0 3", "in:5: 3 is repeated; 1 is missing" },
  { "8\n3\n" A_ROWS "3\n" B_ROWS, "in:9: the input is cut off after 2 of its 8 cases" },
  { "3 " A_LIST, A },
  { "9\n1 2 3 4 5 6 7 8 9", "in:2: the board is cut off after 9 of its 81 numbers" },
  { "1\n2\n1 2 3 4", "in:3: the board is cut off after 4 of its 8 numbers" },
  { "8\n6\n7\n2\n5\n4\n3\n0\n1", A },
  { "3\n8\n6\n7\n2\n5\n4\n3\n0\n1", A },
  { "8\n6\n7\n2\n5\n4\n3\n0\n1\n\n1\n2\n3\n4\n0\n6\n7\n5\n8", A " & " B, "two boards" },
  { "1\n2\n3\n4\n5\n0\n6\n7", WIDE, NULL, { .has_size = TRUE, .size = { 4, 2, 1 } } },
  { "8 6 7 2 5\n4 3 0 1", A, NULL, { .has_size = TRUE, .size = { 3, 3, 1 } } },
  { "  1\n3 2\n5 4", "slide 2x3: 0 1 3 2 5 4" },
  { "2  \n3 1\n5 4\n6 7", "slide 2x4: 2 0 3 1 5 4 6 7" },
  { "3:8,6,7,2,5,4,3,0,1", A },
};

static const TestCase trailers[] = {
  { A_ROWS "0 0", A },
  { A_ROWS "\n0 0 0", A },
  { A_ROWS "END", A },
  { A_ROWS "END\n" B_ROWS "END\n", A " & " B, "two boards" },
  { A_ROWS "END\n" B_ROWS "END\n" A_ROWS "END", A " & " B " & " A },
  { "START\n" A_ROWS "END\nSTART\n" B_ROWS "END\nENDOFINPUT", A " & " B, "ENDOFINPUT" },
  { A_ROWS "Enter your move: ", A },
  { A_ROWS "\nuser@host:~$ ", A },
  { A_ROWS "Press any key to continue . . .", A },
  { A_ROWS "Solved in 31 moves", A, "in:4: no board follows" },
  { A_ROWS "moves: 31", A },
  { A_LIST "\n0", A, "list" },
  { A_LIST "\nEOF", A, "list" },
  { "3\n" A_ROWS "3\n" B_ROWS "4\n" BIG_ROWS "0", A " & " B " & " BIG },
  { "3\n" A_ROWS "-1", A },
  { "slide 3x3\n" A_ROWS "END", A },
  { "1\n2\n2 1 3 5\n4 6 0 7\n0", CUBE },
  { "8 6 7/2 5 4/3 0 1\n>>> ", A },
};

static const TestCase code[] = {
  { "int a[3][3] = {{8, 6, 7}, {2, 5, 4}, {3, 0, 1}};", A },
  { "int a[9] = {8, 6, 7, 2, 5, 4, 3, 0, 1};", A, "list" },
  { "int[] a = new int[]{8, 6, 7, 2, 5, 4, 3, 0, 1};", A, "list" },
  { "int[][] a = new int[][] {\n{8, 6, 7}, // top\n{2, 5, 4}, /* 2 */\n{3, 0, 1},\n};", A },
  { "int main() {\nint a[N][N] =\n{\n{8, 6, 7},\n{2, 5, 4},\n{3, 0, 1}\n};\n}", A },
  { "std::vector<std::vector<int>> start{{8, 6, 7}, {2, 5, 4}, {3, 0, 1}};", A },
  { "var a = List.of(List.of(8, 6, 7), List.of(2, 5, 4), List.of(3, 0, 1));", A },
  { "char a[2][4] = {{'1','2','3','4'},{'5',' ','6','7'}};", WIDE },
  { "a = np.array([[8, 6, 7], [2, 5, 4], [3, 0, 1]], dtype=int)", A },
  { "[[8 6 7]\n [2 5 4]\n [3 0 1]]", A },
  { "const p = {board: [[8, 6, 7], [2, 5, 4], [3, 0, 1]], moves: 31};", A },
  { "puzzle = \"867254301\"", A },
  { "String s = \"8 6 7 2 5 4 3 0 1\";", A, "list" },
  { "state = '1,2,3,4;5,0,6,7'", WIDE, "list" },
  { "board = \"8 6 7/2 5 4/3 0 1\"", A },
  { "{\"title\": \"It’s “odd” # \\\" [\", \"board\": [[8,6,7],[2,5,4],[3,0,1]]}", A },
  { "{\n\"null\": 0,\n\"b\\u006fard\": [8e0,6.0,7,2,5,4,3,null,1]\n}", A, "list" },
  { "{\"board\": \"867254301\"}", A, "list" },
  { "{\"rows\": 4, \"cols\": 2, \"tiles\": [1,2,3,4,5,0,6,7]}", TALL, "[Gap First]" },
  { "{\"width\": 4, \"depth\": 20, \"tiles\": [1,2,3,4,5,0,6,7]}", WIDE },
  { "{\"width\": 2, \"height\": 2, \"depth\": 2, \"cells\": [2,1,3,5,4,6,0,7]}", CUBE },
  { "{\"width\": 400, \"height\": 400, \"board\": [8,6,7,2,5,4,3,0,1]}", A, "list" },
  { "{\"width\": 4.0, \"height\": \"2\", \"board\": [1,2,3,4,5,0,6,7]}", WIDE },
  { "puzzle = \"1 2 3 4\\n5 0 6 7\"", WIDE, "list" },
  { "start:\n  - [8, 6, 7]\n  - [2, 5, 4]\n  - [3, 0, 1]", A, "title" },
  { "{\"blank\": 99, \"board\": [[8,6,7],[2,5,4],[3,99,1]]}", A },
  { "[{\"board\": [[1,2,3,4],[5,0,6,7]]}, {\"board\": [[8,6,7],[2,5,4],[3,0,1]]}]", WIDE " & " A },
  { "{\"puzzles\": [[[1,2,3,4],[5,0,6,7]], [[8,6,7],[2,5,4],[3,0,1]]]}", WIDE " & " A },
  { "[[8,6,7,2,5,4,3,0,1],[1,2,3,4,0,6,7,5,8]]", A " & " B, "two boards" },
  { "[\n[[1,2,3,4],[5,0,6,7]],\n[[1,2,3,4],\n[5,0,6,6]]\n]", "in:4: 6 is repeated; 7 is missing" },
};

/* Each is one slip away from a good file, and close to some other reading. */
static const TestCase faults[] = {
  { "8,6,3\n4,7,5\n1,2,8", "in:3: 8 is repeated; 9 is missing" },
  { "3  1 2", "in:1: 3 is out of range (0–2); 0 is missing", "[3 Is the Gap]" },
  { "3x2:0,1,5,2,4,8,6,7,3", "in:1: too many numbers for a board of 6 cells" },
  { "1 2 3/4 5 6/7 0 8\n1 8 3/4 7 6/5 2", "in:2: row 3 has 2 numbers, but the first row has 3" },
  { "0 1 2\n3 4 5\n6 7 5", "in:3: 5 is repeated; 8 is missing" },
  { "867254311", "in:1: 1 is repeated; 9 is missing" },
  { "613427805abc9dee", "in:1: 14 is repeated; 15 is missing" },
  { "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "in:1: 15 is out of range (0–14); 0 is missing",
    "[15 Is the Gap]" },
};

static const TestCase columns[] = {
  { "1 " A_LIST " 31\n2 " B_LIST " 2", A " & " B, "numbers 2 to 10" },
  { A_LIST " 31 0.52 solved", A, "numbers 1 to 9" },
  { "id,tiles,length\n1,867254301,31\n2,123406758,2\n3,867254301,31", A " & " B " & " A,
    "2 to 10" },
  { "hard " A_LIST "\neasy " B_LIST, A " & " B, "two boards" },
  { "7 44 " BIG_LIST " 12 72561", BIG, "numbers 3 to 18" },
  { "1 2 3 4 5 6 7 8 0 10 11 12 13 14 14 9", "in:1: 14 is repeated; 15 is missing" },
  { "8 6 7  1 2 3\n2 5 4  4 0 6\n3 0 1  7 5 8", A " & " B, "[Start and Goal]" },
  { A_LIST " | " B_LIST, A " & " B, "[Start and Goal]" },
  { "1 2 3 4 5 0 6 7 | 1 2 3 4 5 0 6 7",
    WIDE " & " WIDE,
    "[Start and Goal]",
    { .has_size = TRUE, .size = { 4, 2, 1 } } },
  { "867254301 123406758", A " & " B, "[Start and Goal]" },
};

#define SIZE(width, height)                                                                        \
  {                                                                                                \
    .has_size = TRUE, .size = { width, height, 1 }                                                 \
  }

static const TestCase scrambles[] = {
  { "R D", B, "way the tile goes", SIZE (3, 3) },
  { "Scramble: L U", B, "way the gap goes", SIZE (3, 3) },
  { "1. R D\n2. R D", B " & " B, "made from the goal", SIZE (3, 3) },
  { "￫ ￬", B, "made from the goal", SIZE (3, 3) },
  { "slide 3x3\nright down", B, "made from the goal" },
  { "col 1", "ksquare 2: 1 -4 3 -2", "made from the goal", SIZE (2, 2) },
  { "R R R D", "in:1: these moves are not legal from the goal of a board of this size", NULL,
    SIZE (3, 3) },
  { "R2\n" A_ROWS, A, "title" },
};

static void
test_names (void)
{
  static const char *const cases[][3] = {
    { "Week 3\nEasy one\n" A_ROWS "\n=1+1\n" B_ROWS, "Easy one", "=1+1" },
    { "# Loyd’s\nslide 3x3\n" A_ROWS "Second\nslide 3x3\n" B_ROWS, "Loyd's", "Second" },
    { "2\nCase #1:\n" A_ROWS "Case #2:\n" B_ROWS, "Case #1", "Case #2" },
    { "Puzzle 1: " A_LIST "\nPuzzle 2: " B_LIST, "Puzzle 1", "Puzzle 2" },
    { "First\nStart:\n" A_ROWS "Goal:\n" B_ROWS "Start:\n" B_ROWS "Goal:\n" A_ROWS, "First", NULL },
    { "[{\"name\": \"é\", \"board\": [[1,2],[3,0]]}, {\"board\": [[1,2],[3,0]]}]", "é", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestReading) reading = test_read (cases[i][0], -1, NULL);

      g_assert_no_error (reading->error);
      g_assert_cmpuint (reading->games->len, ==, 2);
      for (guint j = 0; j < 2; j++)
        g_assert_cmpstr (((MotleySavedGame *) reading->games->pdata[j])->name, ==, cases[i][j + 1]);
    }
}

/* The reading is chosen on the file's beginning, which here ends within the first board. */
static void
test_large (void)
{
  static const struct
  {
    const char *header, *gap, *between_cells, *between_rows;
  } forms[] = {
    { "100 400\n", "0", " ", "\n" }, { "39999\n", "-1", " ", "\n" }, { "1\n", "40000", ",", "\n" },
    { "", "0", ",", ";" },           { "", "0", "-", "\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GString) text = g_string_new (forms[i].header);
      g_autoptr (TestReading) reading = NULL;
      const MotleyBoard *board;

      for (guint tile = 1; tile < 40000; tile++)
        g_string_append_printf (text, "%u%s", tile,
                                tile % 400 ? forms[i].between_cells : forms[i].between_rows);
      reading = test_read (g_string_append (text, forms[i].gap)->str, -1, NULL);
      g_assert_no_error (reading->error);
      board = ((MotleySavedGame *) reading->games->pdata[0])->start;
      g_assert_cmpuint (board->shape.size[MOTLEY_AXIS_X], ==, 400);
      g_assert_cmpuint (board->gap, ==, 39999);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  TEST_ADD_CASES ("/kinds/gaps", gaps);
  TEST_ADD_CASES ("/kinds/spellings", spellings);
  TEST_ADD_CASES ("/kinds/headers", headers);
  TEST_ADD_CASES ("/kinds/trailers", trailers);
  TEST_ADD_CASES ("/kinds/code", code);
  TEST_ADD_CASES ("/kinds/faults", faults);
  TEST_ADD_CASES ("/kinds/columns", columns);
  TEST_ADD_CASES ("/kinds/scrambles", scrambles);
  g_test_add_func ("/kinds/names", test_names);
  g_test_add_func ("/kinds/large", test_large);
  return g_test_run ();
}
