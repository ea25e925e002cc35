#include "solve/sliding/exact/proof.h"

MotleyBox *
motley_proof_new_box (const MotleyBoard *board)
{
  g_autoptr (MotleyBoard) spread = motley_board_copy (board);
  guint far_corner = board->n_cells - 1 - motley_board_home (board, 0);
  gboolean lends_gap = motley_board_is_settled (board, far_corner);
  MotleyBox *box;

  /* With the gap in the far corner, no layer is solved. */
  if (lends_gap)
    motley_board_swap (spread, far_corner, board->gap);
  box = motley_box_new (spread);
  g_assert (box->n_tiles == board->n_cells - 1);
  if (lends_gap)
    {
      box->tiles[box->first] = box->points[box->first];
      do
        box->gap++;
      while (box->tiles[box->gap] != box->points[box->first]);
    }
  return box;
}

void
motley_proof_deepen (const MotleyProof *proof,
                     guint max_length,
                     MotleyRoundFunc run_round,
                     gpointer data)
{
  while (!motley_proof_should_stop (proof))
    {
      guint64 length = motley_search_get_bound (proof->search);

      if (length > max_length || !run_round (length, data))
        return;
      motley_search_raise_bound (proof->search, length + 2);
    }
}

gboolean
motley_proof_should_stop (const MotleyProof *proof)
{
  return motley_search_should_stop (proof->search) || motley_proof_read_clock () > proof->ends_at;
}

void
motley_proof_offer (const MotleyProof *proof, const MotleyWay *ways, guint n_ways)
{
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_sliding_rules);

  for (guint i = 0; i < n_ways; i++)
    motley_move_list_push (moves, proof->box->move_of_way[ways[i]]);
  motley_search_offer (proof->search, moves);
}
