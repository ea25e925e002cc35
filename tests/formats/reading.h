#pragma once

#include "formats/reader.h"

/* Everything that came of reading a text, whose name is "in". */
typedef struct
{
  GPtrArray *games;
  MotleyFormat format;
  GString *notes;
  GError *error;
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

/* A text, what test_reading_describe() must make of it, and a part of its notes. With no part
 * given, it must have none. */
typedef struct
{
  const char *text;
  const char *boards;
  const char *note;
  MotleyReadOptions options;
} TestCase;

/* Fails the test, but goes on. */
void test_assert_case (const TestCase *test);
void test_add_cases (const char *path, const TestCase *cases, guint n_cases);

#define TEST_ADD_CASES(path, cases) test_add_cases (path, cases, G_N_ELEMENTS (cases))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TestReading, test_reading_free)
