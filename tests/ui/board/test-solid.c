#include "../../game/games.h"
#include "core/sliding.h"
#include "ui/board/cut.h"
#include "ui/solid/solid.h"

#define ENOUGH_POINTS 6

static MotleySolid *
open_solid (const MotleyBoard *board, MotleyPose pose)
{
  MotleyProjection projection = motley_projection_for (
      pose, &board->shape, 50, motley_spot_of_middle (&board->shape), GRAPHENE_POINT_INIT (0, 0));
  MotleySolid *solid = motley_solid_new (&projection, board);

  motley_solid_open (solid, &(MotleyMarking){ 0 }, TRUE);
  return solid;
}

/* Of a grid of points over the tile at @cell, those where a click would reach it. */
static guint
count_clickable (const MotleySolid *solid, guint cell)
{
  graphene_point_t middle = solid->blocks[cell].point;
  graphene_size_t reach = solid->projection.reach;
  guint n_points = 0;

  for (int i = 0; i < 81 && n_points < ENOUGH_POINTS; i++)
    {
      int column = i % 9 - 4, row = i / 9 - 4;

      n_points += motley_solid_pick (
                      solid, GRAPHENE_POINT_INIT (middle.x + reach.width * column / 5,
                                                  middle.y + reach.height * row / 5)) == cell;
    }
  return n_points;
}

static void
test_movers_are_in_sight (gconstpointer header)
{
  for (guint i = 0; i < (g_test_slow () ? 480 : 24); i++)
    {
      g_autoptr (MotleyBoard) board = test_deal (header, i);
      MotleyPose pose = { 0.66 + i % 4 * G_PI_2, i / 4 % 2 ? 0.45 : -0.45, i % 3 * 0.35 };
      g_autoptr (MotleySolid) solid = open_solid (board, pose);

      g_assert_false (solid->blocks[board->gap].is_glass);
      for (guint cell = 0; cell < board->n_cells; cell++)
        {
          MotleyMove move;

          if (motley_sliding_find_push (board, cell, &move) > 0)
            g_assert_cmpuint (count_clickable (solid, cell), ==, ENOUGH_POINTS);
        }
      g_assert_cmpuint (motley_solid_pick (solid, GRAPHENE_POINT_INIT (0, 9000)), ==,
                        MOTLEY_NO_CELL);
    }
}

static void
test_nothing_is_drawn_over_what_hides_it (void)
{
  for (guint i = 0; i < 60; i++)
    {
      g_autoptr (MotleyBoard) board = test_board (
          "slide 3x3x3", "1 2 3 4 5 6 7 8 9/10 11 12 13 0 14 15 16 17/18 19 20 21 22 23 24 25 26");
      MotleyRun run = { i % MOTLEY_N_SLIDES, 1 };
      g_autoptr (MotleySolid) solid = NULL;

      motley_board_move (board, run.move);
      solid = open_solid (board, (MotleyPose){ i * 0.7, i * 0.04 - 1.2, i % 5 * 0.1 });
      motley_solid_rewind (solid, run, 0.5);
      for (guint earlier = 0; earlier < board->n_cells; earlier++)
        for (guint later = earlier + 1; later < board->n_cells; later++)
          {
            guint far = motley_solid_get_order (solid, earlier),
                  near = motley_solid_get_order (solid, later);
            float distance;

            if (far != board->gap && near != board->gap &&
                motley_projection_meets (&solid->projection, solid->blocks[far].spot,
                                         solid->blocks[near].spot, &distance))
              g_assert_cmpfloat (distance, <, 0);
          }
    }
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_data_func ("/solid/movers-are-in-sight/3x3x3", "slide 3x3x3",
                        test_movers_are_in_sight);
  g_test_add_data_func ("/solid/movers-are-in-sight/5x2x4", "slide 5x2x4",
                        test_movers_are_in_sight);
  g_test_add_data_func ("/solid/movers-are-in-sight/10x10x10", "slide 10x10x10",
                        test_movers_are_in_sight);
  g_test_add_func ("/solid/nothing-is-drawn-over-what-hides-it",
                   test_nothing_is_drawn_over_what_hides_it);
  return g_test_run ();
}
