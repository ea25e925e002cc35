/* An answer is a claim that there is none, a series of boards, or a list. A list may open with its
 * count, and holds moves, the numbers of tiles, or pairs of the two. */

#include "config.h"

#include "formats/answer-reader.h"

#include <glib/gi18n-lib.h>

#include "formats/answers/phrase.h"
#include "formats/answers/positions.h"

#define MAX_KEPT_MOVES 1000000000

struct MotleyAnswerReader
{
  MotleyScanner *scanner;
  MotleyNotation notation;
};

typedef enum
{
  LIST_OF_MOVES,
  LIST_OF_TILES,
  LIST_OF_PAIRS,
} ListKind;

/* One answer as it is read. */
typedef struct
{
  MotleyScanner *scanner;
  MotleyNotation notation;
  MotleyReferee referee;
  gboolean more_follow;
  gboolean has_case_label;

  ListKind kind;
  gint64 count; /* as announced, or -1 */
  gboolean count_fits;
} Reading;

MotleyAnswerReader *
motley_answer_reader_new (GInputStream *stream,
                          const char *name,
                          MotleyNotation notation,
                          GCancellable *cancellable)
{
  MotleyAnswerReader *reader = g_new (MotleyAnswerReader, 1);

  reader->scanner = motley_scanner_new (stream, name, cancellable);
  reader->notation = notation;
  return reader;
}

void
motley_answer_reader_free (MotleyAnswerReader *reader)
{
  motley_scanner_free (reader->scanner);
  g_free (reader);
}

static MotleyPhrase
peek_phrase (Reading *reading, guint distance)
{
  const char *line = distance == 0 ? motley_scanner_peek (reading->scanner)
                                   : motley_scanner_peek_ahead (reading->scanner, distance);

  return motley_phrase_read (line, reading->referee.syntax);
}

/* The first terms of a line of the same answer, as letters: N for a number and M for a move. */
typedef struct
{
  char terms[4];
  gint64 number;   /* the first term's */
  MotleyMove move; /* the second's */
} Opening;

static Opening
get_opening (MotleyPhrase phrase)
{
  Opening opening = { "", 0, 0 };

  for (guint i = 0; i + 1 < sizeof opening.terms; i++)
    {
      MotleyTerm term = motley_phrase_next (&phrase);

      if (term.kind == MOTLEY_TERM_END)
        break;
      opening.terms[i] = term.kind == MOTLEY_TERM_NUMBER ? 'N' : term.repeats == 1 ? 'M' : '?';
      opening.number = i == 0 ? term.number : opening.number;
      opening.move = i == 1 ? term.move : opening.move;
    }
  return opening;
}

static Opening
peek_next_opening (Reading *reading)
{
  MotleyPhrase next = peek_phrase (reading, 1);

  return next.kind == MOTLEY_PHRASE_MOVES && !next.opens_case ? get_opening (next)
                                                              : (Opening){ "", 0, 0 };
}

static gboolean
solves_at_once (Reading *reading, MotleyMove move)
{
  g_autoptr (MotleyBoard) board = motley_board_copy (reading->referee.start);

  return motley_board_move (board, move) && motley_board_is_solved (board);
}

/* How many numbers are left in @phrase, or -1 if anything else is. */
static gint64
count_numbers (MotleyPhrase phrase)
{
  MotleyTerm term;
  gint64 count = 0;

  while ((term = motley_phrase_next (&phrase)).kind == MOTLEY_TERM_NUMBER)
    count++;
  return term.kind == MOTLEY_TERM_END ? count : -1;
}

/* Whether just @count numbers follow the first of the line. */
static gboolean
fits_as_count (Reading *reading, gint64 count)
{
  gint64 n_found = count_numbers (peek_phrase (reading, 0)) - 1, n_more = 0;
  MotleyBookmark bookmark;

  if (count > MOTLEY_MAX_CELLS || (count == 0 && n_found == 0))
    return TRUE;
  if (n_found < 0 || (n_found > 0 && reading->more_follow))
    return n_found == count;

  bookmark = motley_scanner_hold (reading->scanner);
  while (n_more >= 0 && n_found < count + !reading->more_follow)
    {
      MotleyPhrase phrase;

      motley_scanner_skip_line (reading->scanner);
      phrase = peek_phrase (reading, 0);
      n_more =
          phrase.kind == MOTLEY_PHRASE_MOVES && !phrase.opens_case ? count_numbers (phrase) : -1;
      n_found += MAX (n_more, 0);
    }
  motley_scanner_rewind (reading->scanner, &bookmark);
  motley_scanner_release (reading->scanner);
  return n_found == count;
}

/* "3 right" could also be a count and the first of three moves, and "1 L" of one. */
static gboolean
opens_pairs (Reading *reading, const Opening *opening)
{
  Opening next;

  if (!g_str_equal (opening->terms, "NM"))
    return g_str_equal (opening->terms, "NMN");
  if (opening->number == 1 && solves_at_once (reading, opening->move))
    return FALSE;
  next = peek_next_opening (reading);
  return g_str_equal (next.terms, "NM") || (opening->number != 1 && *next.terms != 'M');
}

static gboolean
opens_with_count (Reading *reading)
{
  MotleyPhrase phrase = peek_phrase (reading, 0);
  Opening opening = get_opening (phrase), next;
  gboolean is_bracketed = strpbrk (phrase.text, "[({") != NULL;
  MotleyMove move;

  if (*opening.terms != 'N' || phrase.end != NULL)
    return FALSE;
  if (!reading->referee.syntax->has_notations)
    return TRUE;
  if (opening.terms[1] != 'N' && opening.terms[1] != '\0')
    return !opens_pairs (reading, &opening);
  if (g_str_equal (opening.terms, "NNM") || reading->notation == MOTLEY_NOTATION_TILE ||
      reading->notation == MOTLEY_NOTATION_GAP)
    return TRUE;
  if (is_bracketed && !g_ascii_isdigit (phrase.text[strspn (phrase.text, " \t")]))
    return FALSE;

  /* Letters, the usual case, need no look past the next line. */
  next = peek_next_opening (reading);
  if (opening.terms[1] == '\0' && *next.terms != '\0' && *next.terms != 'N')
    return TRUE;
  reading->count_fits = fits_as_count (reading, opening.number);
  if (reading->count_fits || phrase.kind == MOTLEY_PHRASE_TALLY || opening.terms[1] == 'N')
    return reading->count_fits || phrase.kind == MOTLEY_PHRASE_TALLY;

  /* A lone number that does not fit is a wrong count, unless it makes sense as a tile. */
  if (!motley_find_slide (reading->referee.start, opening.number, &move))
    return TRUE;
  return !solves_at_once (reading, move) && strlen (next.terms) > 1;
}

static void
blame_term (Reading *reading, const MotleyTerm *term)
{
  MotleyReferee *referee = &reading->referee;
  MotleyWord word = { .text = term->text, .length = strcspn (term->text, " \t,;") };
  const char *hint = dgettext (referee->domain, referee->syntax->hint);

  if (reading->kind == LIST_OF_TILES)
    hint = dgettext (referee->domain, "expected the number of a tile");
  else if (reading->notation == MOTLEY_NOTATION_GAP)
    /* Translators: leave the letters as they are. */
    hint = dgettext (referee->domain, "expected L, R, U, D, F or B, the way the gap goes");

  motley_referee_get_position (referee);
  motley_referee_blame (referee, MOTLEY_ANSWER_UNREADABLE,
                        /* Translators: the second %s says what a move looks like. */
                        g_strdup_printf (dgettext (referee->domain, "“%s” is not a move: %s"),
                                         motley_word_excerpt (&word).text, hint));
}

static void
read_terms (Reading *reading, MotleyPhrase *phrase)
{
  MotleyReferee *referee = &reading->referee;
  MotleyTerm term, way;

  /* This sets the pace for a long answer. */
  while (phrase->is_bare && reading->kind == LIST_OF_MOVES &&
         referee->syntax->parse (&phrase->rest, &term.move, &term.repeats))
    motley_referee_add_move (referee, term.move, term.repeats);

  while ((term = motley_phrase_next (phrase)).kind != MOTLEY_TERM_END)
    {
      if (phrase->names_gap && referee->n_written == 0 && reading->kind == LIST_OF_MOVES)
        referee->answer->notation = MOTLEY_NOTATION_GAP;

      if (reading->kind == LIST_OF_MOVES && term.kind == MOTLEY_TERM_MOVE)
        motley_referee_add_move (referee, term.move, term.repeats);
      else if (reading->kind == LIST_OF_TILES && term.kind == MOTLEY_TERM_NUMBER)
        motley_referee_add_tile (referee, term.number);
      else if (reading->kind == LIST_OF_PAIRS && term.kind == MOTLEY_TERM_NUMBER &&
               (way = motley_phrase_next (phrase)).repeats == 1)
        motley_referee_add_pair (referee, term.number, way.move);
      else
        {
          blame_term (reading, &term);
          return;
        }
    }
}

/* The first line with anything on it shows what the list is made of. */
static void
choose_kind (Reading *reading, MotleyPhrase phrase)
{
  MotleyAnswer *answer = reading->referee.answer;
  Opening opening = get_opening (phrase);

  reading->kind = LIST_OF_MOVES;
  if (!reading->referee.syntax->has_notations || *opening.terms == '\0')
    return;
  if (g_str_has_prefix (opening.terms, "NM") && reading->count != 0)
    reading->kind = LIST_OF_PAIRS;
  else if (reading->notation == MOTLEY_NOTATION_NUMBERS ||
           (reading->notation == MOTLEY_NOTATION_ANY && *opening.terms == 'N'))
    reading->kind = LIST_OF_TILES;

  answer->notation = reading->kind == LIST_OF_TILES             ? MOTLEY_NOTATION_NUMBERS
                     : reading->notation == MOTLEY_NOTATION_GAP ? MOTLEY_NOTATION_GAP
                                                                : MOTLEY_NOTATION_TILE;
}

/* Whether @phrase, on the line after some of the list, belongs to it. */
static gboolean
runs_on (Reading *reading, const MotleyPhrase *phrase)
{
  MotleyReferee *referee = &reading->referee;
  gboolean is_last = !reading->more_follow || reading->has_case_label;
  gboolean is_counted = reading->count >= 0, is_empty = referee->n_written == 0;
  gboolean is_short = reading->count > (gint64) referee->n_written;
  Opening opening = get_opening (*phrase);

  if (phrase->kind != MOTLEY_PHRASE_MOVES || phrase->opens_case)
    return FALSE;
  if (*opening.terms != 'N')
    return is_counted || is_last;
  if (!referee->syntax->has_notations)
    return FALSE;
  if (is_empty && is_short && referee->answer->fault == NULL)
    return reading->count_fits || opening.terms[1] != '\0' || is_last;

  if (reading->kind == LIST_OF_PAIRS)
    return opening.terms[1] == 'M' &&
           (is_last || is_short ||
            (!is_counted && !motley_scanner_follows_blank (reading->scanner) &&
             !motley_referee_is_done (referee)));
  if (reading->kind == LIST_OF_TILES && is_counted)
    return reading->count_fits ? is_short : opening.terms[1] == 'N';
  return reading->kind == LIST_OF_TILES && is_last;
}

/* Returns the first line that is more than a remark. */
static MotleyPhrase
skip_remarks (Reading *reading, gboolean stop_at_case)
{
  MotleyPhrase phrase;

  while ((phrase = peek_phrase (reading, 0)).kind == MOTLEY_PHRASE_REMARK &&
         !(phrase.opens_case && stop_at_case))
    motley_scanner_skip_line (reading->scanner);
  return phrase;
}

static void
read_list (Reading *reading)
{
  MotleyReferee *referee = &reading->referee;
  gboolean is_counted = opens_with_count (reading);
  MotleyPhrase phrase = peek_phrase (reading, 0);
  MotleyTerm count = is_counted ? motley_phrase_next (&phrase) : (MotleyTerm){ .number = -1 };

  reading->count = count.number;
  do
    {
      if (referee->n_written == 0 && referee->answer->fault == NULL)
        choose_kind (reading, phrase);
      if (referee->answer->result != MOTLEY_ANSWER_UNREADABLE)
        read_terms (reading, &phrase);
      if (referee->answer->n_legal > MAX_KEPT_MOVES &&
          !(referee->flags & MOTLEY_ANSWER_DISCARD_MOVES))
        motley_scanner_fail_at (reading->scanner, motley_scanner_get_line (reading->scanner),
                                MOTLEY_ERROR_LIMIT,
                                _ ("the answer is past the limit of 1,000,000,000 moves"));
      motley_scanner_skip_line (reading->scanner);
      phrase = skip_remarks (reading, TRUE);
    }
  while (runs_on (reading, &phrase));

  /* Some programs give the length afterwards. */
  if (!is_counted && phrase.kind == MOTLEY_PHRASE_TALLY && !phrase.opens_case)
    motley_scanner_skip_line (reading->scanner);

  motley_referee_get_position (referee);
  if (is_counted && count.number != (gint64) referee->n_written)
    {
      g_autofree char *announced = g_strdup_printf ("%" G_GINT64_FORMAT, count.number);

      motley_referee_blame (
          referee, MOTLEY_ANSWER_MISCOUNTED,
          /* Translators: %s is the number of moves that an answer announces. */
          g_strdup_printf (
              dngettext (referee->domain, "the first line says %s, but %zu move follows",
                         "the first line says %s, but %zu moves follow", referee->n_written),
              announced, (gsize) referee->n_written));
    }
}

static void
judge_claim (MotleyReferee *referee)
{
  if (motley_verdict_judge (referee->start).solvable)
    motley_referee_blame (
        referee, MOTLEY_ANSWER_WRONGLY_UNSOLVABLE,
        g_strdup (dgettext (referee->domain,
                            "the answer says that the board is unsolvable, but it is not")));
  else
    motley_referee_blame (
        referee, MOTLEY_ANSWER_RIGHTLY_UNSOLVABLE,
        g_strdup (dgettext (referee->domain, "the board is unsolvable, so no moves can solve it")));
}

static void
read_answer (Reading *reading)
{
  MotleyReferee *referee = &reading->referee;
  MotleyPhrase phrase = skip_remarks (reading, TRUE);

  reading->has_case_label = phrase.opens_case;
  if (phrase.kind == MOTLEY_PHRASE_REMARK)
    {
      motley_scanner_skip_line (reading->scanner);
      phrase = skip_remarks (reading, TRUE);

      /* A case with nothing under its label is solved in no moves. */
      if (phrase.kind == MOTLEY_PHRASE_END || phrase.opens_case)
        return;
    }

  if (phrase.kind == MOTLEY_PHRASE_MOVES || phrase.kind == MOTLEY_PHRASE_TALLY)
    {
      if (!motley_positions_read (reading->scanner, referee))
        read_list (reading);
      return;
    }
  if (phrase.kind == MOTLEY_PHRASE_CLAIM)
    judge_claim (referee);
  else
    motley_referee_blame (
        referee, MOTLEY_ANSWER_MISSING,
        g_strdup (dgettext (referee->domain, "there is no answer for this board")));
  if (phrase.kind != MOTLEY_PHRASE_END)
    motley_scanner_skip_line (reading->scanner);
}

MotleyAnswer *
motley_answer_reader_next (MotleyAnswerReader *reader,
                           const MotleyBoard *board,
                           MotleyAnswerFlags flags,
                           GError **error)
{
  g_autoptr (MotleyAnswer) answer = NULL;
  Reading reading = {
    .scanner = reader->scanner,
    .notation = reader->notation,
    .more_follow = flags & MOTLEY_ANSWER_MORE_FOLLOW,
  };

  motley_referee_init (&reading.referee, board, flags);
  if (!reading.referee.syntax->has_notations)
    reading.notation = MOTLEY_NOTATION_ANY;
  read_answer (&reading);
  answer = motley_referee_finish (&reading.referee);
  return motley_scanner_check (reader->scanner, error) ? g_steal_pointer (&answer) : NULL;
}

gboolean
motley_answer_reader_end (MotleyAnswerReader *reader, GError **error)
{
  const MotleyMoveSyntax *syntax = motley_move_syntax_get (MOTLEY_FAMILY_SLIDING);
  MotleyPhrase phrase;

  while (phrase = motley_phrase_read (motley_scanner_peek (reader->scanner), syntax),
         (phrase.kind == MOTLEY_PHRASE_REMARK || phrase.kind == MOTLEY_PHRASE_TALLY) &&
             !phrase.opens_case)
    motley_scanner_skip_line (reader->scanner);
  if (phrase.kind != MOTLEY_PHRASE_END)
    motley_scanner_fail (reader->scanner, _ ("there are more answers than boards"));
  return motley_scanner_check (reader->scanner, error);
}
