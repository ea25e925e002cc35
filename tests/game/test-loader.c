#include "core/error.h"
#include "core/scramble.h"
#include "game/deal.h"
#include "game/loader.h"
#include "game/storage.h"
#include "games.h"

static MotleyLoad *
load_copies (const char *board, guint n_copies)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  for (guint i = 0; i < n_copies; i++)
    g_string_append (text, board);
  bytes = g_string_free_to_bytes (text);
  return motley_load (&(MotleySource){ .text = bytes });
}

static MotleyLoad *
load_file (const char *text)
{
  g_autoptr (GFile) file = motley_storage_get_data_file ("puzzle");

  test_write_data ("puzzle", text);
  return motley_load (&(MotleySource){ .file = file });
}

static void
test_case_limit (void)
{
  g_autoptr (MotleyLoad) most = load_copies ("ksquare 1\n1\n", MOTLEY_MAX_CASES);
  g_autoptr (MotleyLoad) too_many = load_copies ("ksquare 1\n1\n", MOTLEY_MAX_CASES + 1);

  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (most->document)), ==, MOTLEY_MAX_CASES);
  g_assert_error (too_many->error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
  g_assert_null (too_many->document);
}

static void
test_cell_limit (void)
{
  g_autoptr (MotleySavedGame) game = motley_saved_game_new (test_deal ("slide 99x100", 1));
  g_autofree char *text = NULL;
  g_autoptr (MotleyLoad) load = NULL;

  if (!g_test_slow ())
    {
      g_test_skip ("reads 100 MB of text");
      return;
    }
  text = motley_write_to_string (game, MOTLEY_FORMAT_PLAIN, NULL);
  load = load_copies (text, MOTLEY_MAX_DOCUMENT_CELLS / game->start->n_cells + 1);
  g_assert_error (load->error, MOTLEY_ERROR, MOTLEY_ERROR_LIMIT);
}

static void
test_bad_input_gives_no_document (void)
{
  const char *texts[] = { NULL, "", "# nothing\n", "0\n", "ksquare 1\n1\nksquare 1\n2\n" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (MotleyLoad) load = load_file (texts[i]);

      g_assert_null (load->document);
      g_assert_nonnull (load->error);
    }
}

static void
test_ambiguity_is_settled_by_a_choice (void)
{
  g_autoptr (MotleyLoad) load = load_copies ("1 0 2 3 4 5 6 7", 1);
  g_autoptr (MotleyLoad) settled = NULL;
  const MotleyNote *doubt;

  g_assert_error (load->error, MOTLEY_ERROR, MOTLEY_ERROR_AMBIGUOUS);
  doubt = load->notes->pdata[0];
  g_assert_cmpuint (doubt->n_choices, >, 1);
  motley_choice_apply (&doubt->choices[1], &load->source.options);
  settled = motley_load (&load->source);
  g_assert_true (motley_shape_equal (
      &motley_game_get_board (motley_document_get_game (settled->document))->shape,
      &doubt->choices[1].shape));
}

static void
test_only_a_saved_game_is_saved_over (void)
{
  g_autoptr (MotleyLoad) plain = load_file ("ksquare 1\n1\n");
  g_autoptr (MotleyLoad) saved = load_file ("motley 1\nboard ksquare 1\ncells 1\nend\n");

  g_assert_null (motley_document_get_save_file (plain->document));
  g_assert_true (motley_document_get_import (plain->document) == plain->source.file);
  g_assert_true (motley_document_get_save_file (saved->document) == saved->source.file);
  g_assert_null (motley_document_get_import (saved->document));
}

static void
test_deals_follow_their_seed (void)
{
  MotleySource source = { .shape = test_shape ("slide 4x4"), .seed = 7 };
  guint depth = motley_easy_depth (&source.shape);

  for (gboolean easy = FALSE; easy <= TRUE; easy++)
    {
      g_autoptr (MotleyBoard) expected =
          easy ? test_wander ("slide 4x4", depth, 7) : test_deal ("slide 4x4", 7);
      g_autoptr (MotleyLoad) load = NULL;
      const MotleySavedGame *saved;

      source.scramble_depth = easy ? (gint64) depth : MOTLEY_SCRAMBLE_UNIFORM;
      load = motley_load (&source);
      saved = motley_game_get_saved (motley_document_get_game (load->document));
      g_assert_true (motley_board_equal (saved->start, expected));
      g_assert_true (saved->has_seed && saved->seed == 7);
    }
}

static void
test_cancelled_load_gives_nothing (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;

  motley_load_async (&(MotleySource){ .shape = test_shape ("ksquare 3") }, cancellable,
                     test_keep_result, &result);
  g_cancellable_cancel (cancellable);
  test_wait_until (result != NULL);
  g_assert_null (motley_load_finish (result));
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  g_test_add_func ("/loader/case-limit", test_case_limit);
  g_test_add_func ("/loader/cell-limit", test_cell_limit);
  g_test_add_func ("/loader/bad-input-gives-no-document", test_bad_input_gives_no_document);
  g_test_add_func ("/loader/ambiguity-is-settled-by-a-choice",
                   test_ambiguity_is_settled_by_a_choice);
  g_test_add_func ("/loader/only-a-saved-game-is-saved-over", test_only_a_saved_game_is_saved_over);
  g_test_add_func ("/loader/deals-follow-their-seed", test_deals_follow_their_seed);
  g_test_add_func ("/loader/cancelled-load-gives-nothing", test_cancelled_load_gives_nothing);
  return g_test_run ();
}
