#pragma once

#include "solve/sliding/exact/proof.h"
#include "solve/sliding/exact/tables.h"

/* No iteration is longer than this, so that estimates fit in a byte. */
#define MOTLEY_TABLE_SEARCH_MAX_LENGTH 250

/* Roughly the bytes that a search needs beside its tables. */
gsize motley_table_search_get_memory (MotleySearch *search);

/* Deepens on all threads with @tables until @proof should stop. */
void motley_table_search (const MotleyProof *proof, const MotleyTables *tables);
