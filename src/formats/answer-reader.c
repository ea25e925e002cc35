#include "config.h"

#include "formats/answer-reader.h"

#include <glib/gi18n-lib.h>

#include "formats/notation.h"
#include "formats/scanner.h"
#include "formats/word.h"

#define MAX_MOVES 500000000
#define BATCH 2048
#define DOMAIN_WITHOUT_CATALOGUES GETTEXT_PACKAGE "-untranslated"

struct MotleyAnswerReader
{
  MotleyScanner *scanner;
};

/* One answer as it is read. */
typedef struct
{
  MotleyScanner *scanner;
  const MotleyNotation *notation;
  MotleyMoveList *moves;
  guint max_repeats; /* enough to be illegal, so that a short text cannot fill the memory */
  gsize n_spelt;
  const char *domain; /* of the fault's wording */
  char *fault;
} Answer;

MotleyAnswerReader *
motley_answer_reader_new (GInputStream *stream, const char *name)
{
  MotleyAnswerReader *reader = g_new (MotleyAnswerReader, 1);

  reader->scanner = motley_scanner_new (stream, name, NULL);
  return reader;
}

void
motley_answer_reader_free (MotleyAnswerReader *reader)
{
  motley_scanner_free (reader->scanner);
  g_free (reader);
}

/* What `solve` prints in place of an answer. */
static gboolean
says_unsolvable (const char *line)
{
  static const char claim[] = "Puzzle is unsolvable";

  return g_ascii_strncasecmp (motley_notation_skip (line), claim, strlen (claim)) == 0;
}

static gboolean
starts_answer (const char *line)
{
  return g_ascii_isdigit (*motley_notation_skip (line)) || says_unsolvable (line);
}

static void
read_line (Answer *answer, const char *cursor)
{
  MotleyMove move;
  guint repeats;

  while (answer->fault == NULL && *(cursor = motley_notation_skip (cursor)) != '\0')
    {
      if (!answer->notation->parse (&cursor, &move, &repeats))
        {
          MotleyWord word = { .text = cursor, .length = strcspn (cursor, " \t,;") };

          answer->fault =
              /* Translators: the second %s says what a move looks like. */
              g_strdup_printf (dgettext (answer->domain, "“%s” is not a move: %s"),
                               motley_word_excerpt (&word).text,
                               dgettext (answer->domain, answer->notation->hint));
          return;
        }
      answer->n_spelt += repeats;
      repeats = MIN (repeats, answer->max_repeats);
      if (answer->n_spelt > MAX_MOVES)
        {
          motley_scanner_fail_at (answer->scanner, motley_scanner_get_line (answer->scanner),
                                  MOTLEY_ERROR_LIMIT,
                                  _ ("the answer is past the limit of 500,000,000 moves"));
          return;
        }
      while (repeats-- > 0)
        motley_move_list_push (answer->moves, move);
    }
}

static void
read_answer (Answer *answer, const char *line, MotleyAnswerFlags flags)
{
  MotleyWord count = motley_word_first (line);
  gboolean counted = count.kind == MOTLEY_WORD_NUMBER;
  gboolean runs_on = counted || !(flags & MOTLEY_ANSWER_MORE_FOLLOW);
  MotleyExcerpt announced = motley_word_excerpt (&count);
  gsize length;

  if (counted)
    line = count.text + count.length;
  do
    {
      read_line (answer, line);
      motley_scanner_skip_line (answer->scanner);
    }
  while (runs_on && (line = motley_scanner_peek (answer->scanner)) != NULL &&
         !starts_answer (line));

  length = answer->n_spelt;
  if (answer->fault == NULL && counted && count.value != (gint64) length)
    answer->fault =
        /* Translators: %s is the number of moves that an answer announces. */
        g_strdup_printf (dngettext (answer->domain, "the first line says %s, but %zu move follows",
                                    "the first line says %s, but %zu moves follow", length),
                         announced.text, length);
}

/* Plays the moves, or each one's inverse, and returns how many were legal. @solves is nullable. */
static gsize
play (const Answer *answer, const MotleyBoard *start, gboolean mirrored, gboolean *solves)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (start);
  gsize length = motley_move_list_get_length (answer->moves), done = 0, n_moves, n_legal;
  MotleyMove batch[BATCH];

  do
    {
      n_moves = MIN (length - done, BATCH);
      motley_move_list_read (answer->moves, done, n_moves, batch);
      for (gsize i = 0; mirrored && i < n_moves; i++)
        batch[i] = motley_rules_invert (board->rules, batch[i]);
      n_legal = solves != NULL ? board->rules->apply (board, batch, n_moves)
                               : answer->notation->try_moves (board, batch, n_moves);
      done += n_legal;
    }
  while (n_legal == BATCH);

  if (solves != NULL)
    *solves = done == length && motley_board_is_solved (board);
  return done;
}

static char *
describe_failure (const Answer *answer, const MotleyBoard *board, gsize n_legal)
{
  char name[MOTLEY_MOVE_NAME_SIZE];

  if (n_legal < motley_move_list_get_length (answer->moves))
    {
      board->rules->name_move (motley_move_list_get (answer->moves, n_legal), name);
      /* Translators: a move's number, its name, and the reason. */
      return g_strdup_printf (dgettext (answer->domain, "move %zu (%s) is illegal: %s"),
                              n_legal + 1, name,
                              dgettext (answer->domain, answer->notation->illegal));
    }
  if (!motley_verdict_judge (board).solvable)
    return g_strdup (
        dgettext (answer->domain, "the board is unsolvable, so no moves can solve it"));
  return g_strdup (
      dgettext (answer->domain, "the moves are legal, but they leave the board unsolved"));
}

static char *
find_fault (const Answer *answer, const MotleyBoard *board, gboolean must_solve)
{
  gsize length = motley_move_list_get_length (answer->moves);
  gboolean solves = TRUE;
  gsize n_legal = play (answer, board, FALSE, must_solve ? &solves : NULL);
  g_autofree char *cause = NULL;
  const char *format;

  if (n_legal == length && solves)
    return NULL;
  cause = describe_failure (answer, board, n_legal);
  if (!answer->notation->has_mirror || play (answer, board, TRUE, &solves) < length ||
      (n_legal == length && !solves))
    return g_steal_pointer (&cause);

  if (solves)
    /* Translators: %s is why a list of moves is wrong. */
    format =
        dgettext (answer->domain, "%s; the list solves the board the other way round, as moves of "
                                  "the gap, but here a letter is the way the tile goes");
  else
    /* Translators: %s is why a list of moves is wrong. */
    format = dgettext (answer->domain, "%s; the list is legal the other way round, as moves of the "
                                       "gap, but here a letter is the way the tile goes");
  return g_strdup_printf (format, cause);
}

MotleyMoveList *
motley_answer_reader_next (MotleyAnswerReader *reader,
                           const MotleyBoard *board,
                           MotleyAnswerFlags flags,
                           char **fault,
                           GError **error)
{
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (board->rules);
  const guint *size = board->shape.size;
  Answer answer = {
    .scanner = reader->scanner,
    .notation = motley_notation_get (board->shape.family),
    .moves = moves,
    .max_repeats = MAX (size[0], MAX (size[1], size[2])),
    .domain = flags & MOTLEY_ANSWER_UNTRANSLATED ? DOMAIN_WITHOUT_CATALOGUES : GETTEXT_PACKAGE,
  };
  const char *line = motley_scanner_skip_label (reader->scanner);

  *fault = NULL;
  if (line == NULL)
    answer.fault = g_strdup (dgettext (answer.domain, "there is no answer for this board"));
  else if (says_unsolvable (line))
    {
      answer.fault = g_strdup (
          motley_verdict_judge (board).solvable
              ? dgettext (answer.domain,
                          "the answer says that the board is unsolvable, but it is not")
              : dgettext (answer.domain, "the board is unsolvable, so no moves can solve it"));
      motley_scanner_skip_line (reader->scanner);
    }
  else
    read_answer (&answer, line, flags);

  if (!motley_scanner_check (reader->scanner, error))
    {
      g_free (answer.fault);
      return NULL;
    }
  *fault = answer.fault != NULL ? answer.fault
                                : find_fault (&answer, board, flags & MOTLEY_ANSWER_MUST_SOLVE);
  return *fault == NULL ? g_steal_pointer (&moves) : NULL;
}

gboolean
motley_answer_reader_end (MotleyAnswerReader *reader, GError **error)
{
  if (motley_scanner_peek (reader->scanner) != NULL)
    motley_scanner_fail (reader->scanner, _ ("there are more answers than boards"));
  return motley_scanner_check (reader->scanner, error);
}
