#pragma once

/* Gives the program an empty table cache, which is deleted when it exits. Call it before any solve.
 * G_TEST_OPTION_ISOLATE_DIRS would do, but it leaks. */
void test_use_private_cache (void);

/* Empties that cache on disk. */
void test_delete_cached_tables (void);
