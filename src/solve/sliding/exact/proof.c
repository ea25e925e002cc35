#include "solve/sliding/exact/proof.h"

void
motley_proof_deepen (const MotleyProof *proof,
                     guint max_length,
                     MotleyIterationFunc run_iteration,
                     gpointer data)
{
  while (!motley_proof_should_stop (proof))
    {
      guint64 length = motley_search_get_bound (proof->search);

      if (length > max_length || !run_iteration (length, data))
        return;
      motley_search_raise_bound (proof->search, length + 2);
    }
}

gboolean
motley_proof_should_stop (const MotleyProof *proof)
{
  return motley_search_should_stop (proof->search) || motley_deadline_has_passed (&proof->deadline);
}

void
motley_proof_offer (const MotleyProof *proof, const MotleyWay *ways, guint n_ways)
{
  g_autoptr (MotleyMoveList) moves = motley_move_list_new (&motley_sliding_rules);

  for (guint i = 0; i < n_ways; i++)
    motley_move_list_push (moves, proof->box->move_of_way[ways[i]]);
  motley_search_offer (proof->search, moves);
}
