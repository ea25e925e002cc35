#pragma once

#include "formats/reader.h"

/* Everything that came of reading a text, whose name is "in". */
typedef struct
{
  GPtrArray *games;
  MotleyFormat format;
  GString *notes;
  GError *error;
  guint n_choices;
} TestReading;

/* @length is -1 for a string, and @options is nullable. */
TestReading *test_read (const char *bytes, gssize length, const MotleyReadOptions *options);
void test_reading_free (TestReading *reading);

/* The current positions as "HEADER: CELLS", joined by " & "; or the error's message. */
char *test_reading_describe (const TestReading *reading);

void test_assert_reads (const char *bytes, gssize length, const char *expected);
void test_assert_same_game (const MotleySavedGame *a, const MotleySavedGame *b);

/* The contents of a file in tests/formats/data. */
char *test_load_data (const char *name);

#define test_assert_contains(text, part)                                                           \
  g_assert_cmpstr (strstr (text, part) != NULL ? (part) : (text), ==, part)

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestReading, test_reading_free)
