#include "config.h"

#include "formats/answers/referee.h"

#include <glib/gi18n-lib.h>

#include "core/sliding.h"

#define DOMAIN_WITHOUT_CATALOGUES GETTEXT_PACKAGE "-untranslated"

void
motley_referee_init (MotleyReferee *referee, const MotleyBoard *board, MotleyAnswerFlags flags)
{
  referee->start = board;
  referee->syntax = motley_move_syntax_get (board->shape.family);
  referee->flags = flags;
  referee->answer = g_new0 (MotleyAnswer, 1);
  referee->answer->moves = motley_move_list_new (board->rules);
  referee->domain =
      flags & MOTLEY_ANSWER_UNTRANSLATED ? DOMAIN_WITHOUT_CATALOGUES : GETTEXT_PACKAGE;
  referee->board = motley_board_copy (board);
  referee->mirrored = referee->syntax->has_notations ? motley_board_copy (board) : NULL;
  referee->n_written = 0;
  referee->n_batched = 0;
  referee->numbers_are_tiles = TRUE;
  referee->numbers_are_steps = TRUE;
}

void
motley_referee_blame (MotleyReferee *referee, MotleyAnswerResult result, char *fault)
{
  MotleyAnswer *answer = referee->answer;

  if (result <= answer->result)
    {
      g_free (fault);
      return;
    }
  g_free (answer->fault);
  answer->fault = fault;
  answer->result = result;
}

/* @name is the move as it was written. */
static void
blame_move (MotleyReferee *referee, const char *name, const char *reason)
{
  motley_referee_blame (referee, MOTLEY_ANSWER_ILLEGAL,
                        /* Translators: a move's number, its name, and the reason. */
                        g_strdup_printf (dgettext (referee->domain, "move %zu (%s) is illegal: %s"),
                                         referee->answer->n_legal + 1, name, reason));
}

static void
invert_batch (MotleyReferee *referee, guint n_moves)
{
  for (guint i = 0; i < n_moves; i++)
    referee->batch[i] = motley_rules_invert (referee->start->rules, referee->batch[i]);
}

static void
play_batch (MotleyReferee *referee)
{
  const MotleyRules *rules = referee->start->rules;
  MotleyAnswer *answer = referee->answer;
  gboolean by_gap = answer->notation == MOTLEY_NOTATION_GAP;
  guint n_moves = referee->n_batched, n_legal;
  char name[MOTLEY_MOVE_NAME_SIZE];

  referee->n_batched = 0;
  if (answer->notation != MOTLEY_NOTATION_TILE && n_moves > 0)
    g_clear_pointer (&referee->mirrored, motley_board_free);
  if (referee->mirrored != NULL)
    {
      invert_batch (referee, n_moves);
      if (rules->apply (referee->mirrored, referee->batch, n_moves) < n_moves)
        g_clear_pointer (&referee->mirrored, motley_board_free);
      invert_batch (referee, n_moves);
    }
  if (answer->fault != NULL)
    return;

  if (by_gap)
    invert_batch (referee, n_moves);
  n_legal = rules->apply (referee->board, referee->batch, n_moves);
  answer->n_legal += n_legal;
  if (!(referee->flags & MOTLEY_ANSWER_DISCARD_MOVES))
    motley_move_list_push_all (answer->moves, referee->batch, n_legal);
  if (n_legal == n_moves)
    return;

  if (by_gap)
    invert_batch (referee, n_moves);
  rules->name_move (referee->batch[n_legal], name);
  blame_move (referee, name,
              by_gap ? dgettext (referee->domain, "the gap cannot go that way")
                     : dgettext (referee->domain, referee->syntax->illegal));
}

void
motley_referee_add_move (MotleyReferee *referee, MotleyMove move, guint repeats)
{
  referee->n_written += repeats;
  if (referee->answer->fault != NULL && referee->mirrored == NULL)
    return;
  while (repeats-- > 0)
    {
      referee->batch[referee->n_batched++] = move;
      if (referee->n_batched == MOTLEY_REFEREE_BATCH)
        play_batch (referee);
    }
}

const MotleyBoard *
motley_referee_get_position (MotleyReferee *referee)
{
  if (referee->n_batched > 0)
    play_batch (referee);
  return referee->board;
}

gboolean
motley_referee_is_done (MotleyReferee *referee)
{
  return motley_board_is_solved (motley_referee_get_position (referee)) &&
         referee->answer->fault == NULL;
}

gboolean
motley_find_slide (const MotleyBoard *board, gint64 tile, MotleyMove *move)
{
  for (*move = 0; tile > 0 && *move < MOTLEY_N_SLIDES; ++*move)
    if (board->cells[motley_sliding_find_source (board, *move)] == tile)
      return TRUE;
  return FALSE;
}

static void
blame_tile (MotleyReferee *referee, gint64 tile, const char *reason)
{
  g_autofree char *name = g_strdup_printf ("%" G_GINT64_FORMAT, tile);

  if (tile < 1 || tile >= referee->board->n_cells)
    reason = dgettext (referee->domain, "the board has no such tile");
  blame_move (referee, name, reason);
  referee->n_written++;
}

void
motley_referee_add_tile (MotleyReferee *referee, gint64 tile)
{
  MotleyMove move;

  if (motley_find_slide (motley_referee_get_position (referee), tile, &move))
    motley_referee_add_move (referee, move, 1);
  else if (referee->answer->fault != NULL)
    referee->n_written++;
  else
    blame_tile (referee, tile, dgettext (referee->domain, "that tile is not beside the gap"));
}

void
motley_referee_add_pair (MotleyReferee *referee, gint64 number, MotleyMove move)
{
  const MotleyBoard *board = motley_referee_get_position (referee);
  gboolean by_gap = referee->answer->notation == MOTLEY_NOTATION_GAP;
  guint source =
      motley_sliding_find_source (board, by_gap ? motley_rules_invert (board->rules, move) : move);
  gboolean was_tiles = referee->numbers_are_tiles;

  referee->numbers_are_tiles &= board->cells[source] == number;
  referee->numbers_are_steps &= number == (gint64) referee->n_written + 1;
  if (!referee->numbers_are_tiles && !referee->numbers_are_steps && source != board->gap &&
      referee->answer->fault == NULL)
    {
      blame_tile (referee, number,
                  was_tiles ? dgettext (referee->domain, "that tile cannot slide that way")
                            : dgettext (referee->domain, "the steps are not numbered in order"));
      referee->n_written--;
    }
  motley_referee_add_move (referee, move, 1);
}

static gboolean
has_same_cells (const MotleyBoard *a, const MotleyBoard *b)
{
  return memcmp (a->cells, b->cells, a->n_cells * sizeof *a->cells) == 0;
}

void
motley_referee_add_board (MotleyReferee *referee, const MotleyBoard *next)
{
  g_autoptr (MotleyBoard) trial = motley_board_copy (motley_referee_get_position (referee));
  MotleyMove move = 0;
  guint repeats;

  if (referee->answer->fault != NULL || has_same_cells (trial, next))
    return;
  repeats = referee->syntax->find_step (trial, next, &move);
  for (guint i = 0; i < repeats; i++)
    motley_board_move (trial, move);

  if (has_same_cells (trial, next))
    motley_referee_add_move (referee, move, repeats);
  else
    motley_referee_blame (
        referee, MOTLEY_ANSWER_ILLEGAL,
        g_strdup_printf (
            dgettext (referee->domain, "move %zu is illegal: no move leads to the next board"),
            referee->answer->n_legal + 1));
}

static void
hint_at_gap (MotleyReferee *referee)
{
  MotleyAnswer *answer = referee->answer;
  g_autofree char *cause = NULL;
  const char *format;

  if (motley_board_is_solved (referee->mirrored))
    {
      answer->as_gap = MOTLEY_AS_GAP_SOLVES;
      /* Translators: %s is why a list of moves is wrong. */
      format = dgettext (referee->domain, "%s; the list solves the board the other way round, as "
                                          "moves of the gap, but here a letter is the way the "
                                          "tile goes");
    }
  else if (answer->result == MOTLEY_ANSWER_ILLEGAL)
    {
      answer->as_gap = MOTLEY_AS_GAP_LEGAL;
      /* Translators: %s is why a list of moves is wrong. */
      format = dgettext (referee->domain, "%s; the list is legal the other way round, as moves of "
                                          "the gap, but here a letter is the way the tile goes");
    }
  else
    return;
  cause = answer->fault;
  answer->fault = g_strdup_printf (format, cause);
}

MotleyAnswer *
motley_referee_finish (MotleyReferee *referee)
{
  MotleyAnswer *answer = referee->answer;

  if (!motley_referee_is_done (referee) && answer->fault == NULL)
    motley_referee_blame (
        referee, MOTLEY_ANSWER_UNFINISHED,
        g_strdup (
            motley_verdict_judge (referee->start).solvable
                ? dgettext (referee->domain,
                            "the moves are legal, but they leave the board unsolved")
                : dgettext (referee->domain, "the board is unsolvable, so no moves can solve it")));
  if (referee->mirrored != NULL && answer->notation == MOTLEY_NOTATION_TILE &&
      (answer->result == MOTLEY_ANSWER_UNFINISHED || answer->result == MOTLEY_ANSWER_ILLEGAL))
    hint_at_gap (referee);

  motley_board_free (referee->board);
  motley_board_free (referee->mirrored);
  return answer;
}
