#pragma once

#include "solve/sliding/exact/proof.h"
#include "solve/sliding/exact/tables.h"

/* Stands for a size of group where the search should use no tables. */
#define TEST_NO_TABLES 0

/* Runs one method to the end, checks that it proved an answer, and returns the length. */
guint test_search (const MotleyBoard *board, guint group_size, guint n_threads);

/* The same, but motley_sliding_prove() chooses the method. */
guint test_prove (const MotleyBoard *board, const MotleyBudget *budget);
