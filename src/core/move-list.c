#include "core/move-list.h"

#define WORDS_PER_CHUNK 1024
#define REPLAY_BATCH 2048

struct MotleyMoveList
{
  const MotleyRules *rules;
  GPtrArray *chunks; /* of guint64[WORDS_PER_CHUNK]; bits past the last move are zero */
  gsize length;
  guint moves_per_word;

  /* Where the next move goes, kept so that pushing needs no division. */
  gsize end_word;
  guint end_slot;
};

static inline guint64 *
word_at (const MotleyMoveList *list, gsize word)
{
  return (guint64 *) list->chunks->pdata[word / WORDS_PER_CHUNK] + word % WORDS_PER_CHUNK;
}

static inline guint64
move_mask (const MotleyMoveList *list)
{
  return (G_GUINT64_CONSTANT (1) << list->rules->move_bits) - 1;
}

MotleyMoveList *
motley_move_list_new (const MotleyRules *rules)
{
  MotleyMoveList *list = g_atomic_rc_box_new0 (MotleyMoveList);

  list->rules = rules;
  list->chunks = g_ptr_array_new_with_free_func (g_free);
  list->moves_per_word = 64 / rules->move_bits;
  return list;
}

MotleyMoveList *
motley_move_list_ref (MotleyMoveList *list)
{
  return g_atomic_rc_box_acquire (list);
}

static void
clear_list (gpointer data)
{
  MotleyMoveList *list = data;

  g_ptr_array_unref (list->chunks);
}

void
motley_move_list_unref (MotleyMoveList *list)
{
  g_atomic_rc_box_release_full (list, clear_list);
}

void
motley_move_list_push (MotleyMoveList *list, MotleyMove move)
{
  if (G_UNLIKELY (list->end_word / WORDS_PER_CHUNK == list->chunks->len))
    g_ptr_array_add (list->chunks, g_new0 (guint64, WORDS_PER_CHUNK));

  *word_at (list, list->end_word) |= (guint64) move << (list->end_slot * list->rules->move_bits);
  list->length++;
  if (++list->end_slot == list->moves_per_word)
    {
      list->end_word++;
      list->end_slot = 0;
    }
}

void
motley_move_list_push_all (MotleyMoveList *list, const MotleyMove *moves, gsize n_moves)
{
  for (gsize i = 0; i < n_moves; i++)
    motley_move_list_push (list, moves[i]);
}

static MotleyMove
peek_last (const MotleyMoveList *list)
{
  gboolean word_is_new = list->end_slot == 0;
  guint slot = (word_is_new ? list->moves_per_word : list->end_slot) - 1;

  return *word_at (list, list->end_word - word_is_new) >> (slot * list->rules->move_bits);
}

MotleyMove
motley_move_list_pop (MotleyMoveList *list)
{
  MotleyMove move;

  g_return_val_if_fail (list->length > 0, 0);

  move = peek_last (list);
  if (list->end_slot == 0)
    {
      list->end_word--;
      list->end_slot = list->moves_per_word;
    }
  list->end_slot--;
  list->length--;
  *word_at (list, list->end_word) ^= (guint64) move << (list->end_slot * list->rules->move_bits);
  return move;
}

void
motley_move_list_push_reduced (MotleyMoveList *list, MotleyMove move)
{
  if (list->length > 0 && peek_last (list) == motley_rules_invert (list->rules, move))
    motley_move_list_pop (list);
  else
    motley_move_list_push (list, move);
}

gsize
motley_move_list_get_length (const MotleyMoveList *list)
{
  return list->length;
}

MotleyMove
motley_move_list_get (const MotleyMoveList *list, gsize position)
{
  MotleyMove move = 0;

  motley_move_list_read (list, position, 1, &move);
  return move;
}

void
motley_move_list_read (const MotleyMoveList *list, gsize from, gsize n_moves, MotleyMove *moves)
{
  guint bits = list->rules->move_bits;
  guint64 mask = move_mask (list);
  gsize word = from / list->moves_per_word;
  guint slot = from % list->moves_per_word;

  g_return_if_fail (from + n_moves <= list->length);

  for (gsize done = 0; done < n_moves; word++, slot = 0)
    {
      guint64 packed = *word_at (list, word) >> (slot * bits);
      gsize end = MIN (n_moves, done + list->moves_per_word - slot);

      for (; done < end; done++, packed >>= bits)
        moves[done] = packed & mask;
    }
}

gsize
motley_move_list_replay (const MotleyMoveList *list, MotleyBoard *board, gsize from, gsize to)
{
  MotleyMove batch[REPLAY_BATCH];
  gboolean backwards = to < from;

  while (from != to)
    {
      gsize n_moves = MIN (backwards ? from - to : to - from, REPLAY_BATCH);
      gsize n_made;

      motley_move_list_read (list, backwards ? from - n_moves : from, n_moves, batch);
      for (gsize i = 0; backwards && i < (n_moves + 1) / 2; i++)
        {
          MotleyMove early = batch[i], late = batch[n_moves - 1 - i];

          batch[i] = motley_rules_invert (list->rules, late);
          batch[n_moves - 1 - i] = motley_rules_invert (list->rules, early);
        }

      n_made = list->rules->apply (board, batch, n_moves);
      from = backwards ? from - n_made : from + n_made;
      if (n_made < n_moves)
        break;
    }
  return from;
}
