#pragma once

#include "game/workspace.h"
#include "support/boards.h"

/* Six moves from the goal, by DDLUUL alone. */
#define TEST_EIGHT "4 1 3/7 2 6/0 5 8"

/* Runs the main loop until @condition holds, and fails with its text if that never comes. */
#define test_wait_until(condition)                                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GSource) patience = test_start_patience ();                                         \
                                                                                                   \
    while (!(condition) && !g_source_is_destroyed (patience))                                      \
      g_main_context_iteration (NULL, TRUE);                                                       \
    g_source_destroy (patience);                                                                   \
    g_assert_true (condition);                                                                     \
  }                                                                                                \
  G_STMT_END

/* A source that wakes the main loop, and is destroyed, once a wait has lasted far too long. */
GSource *test_start_patience (void);

/* g_test_init(), with a cache and a data folder that go when the program exits. */
void test_init (int *argc, char ***argv);

/* Waits for the workers, and delivers whatever they have left in the main loop. */
void test_settle (void);

/* A GAsyncReadyCallback that keeps the result in the GAsyncResult * at @slot. */
void test_keep_result (GObject *source, GAsyncResult *result, gpointer slot);

/* These take @board. */
MotleyGame *test_game (MotleyBoard *board);
MotleyWorkspace *test_workspace (MotleyBoard *board);
void test_replace (MotleyWorkspace *workspace, MotleyBoard *board);

/* On the board TEST_EIGHT. */
MotleyWorkspace *test_eight_workspace (void);

MotleyRun test_slides (char letter, guint count);

/* Makes a click of each letter, which must be legal. */
void test_play (MotleyWorkspace *workspace, const char *letters);

void test_assert_cells (const MotleyBoard *board, const char *cells);

/* Returns the count of @signal, which lives as long as @object. */
const guint *test_count_signal (gpointer object, const char *signal);

/* The text of a file in the data folder, or NULL. Writing NULL deletes the file. */
char *test_read_data (const char *name);
void test_write_data (const char *name, const char *text);
