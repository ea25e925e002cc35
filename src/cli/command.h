#pragma once

#include "formats/notation.h"
#include "formats/reader.h"
#include "solve/solve.h"

typedef enum
{
  MOTLEY_EXIT_DONE = 0,
  MOTLEY_EXIT_NEGATIVE = 1, /* an unsolvable board, or a wrong answer */
  MOTLEY_EXIT_ERROR = 2,
  MOTLEY_EXIT_UNPROVEN = 3,
  MOTLEY_EXIT_INTERRUPTED = 130,
} MotleyExit;

/* Everything that a command line can say. */
typedef struct
{
  GStrv operands;
  gboolean help;

  MotleyReadOptions read;
  char *goal_path;
  gboolean json;
  gboolean explain;
  gboolean teach;
  gboolean verdicts;
  MotleyNotation notation;
  MotleyBudget budget;
  MotleyFormat target;

  guint64 seed;
  gint64 depth;
  guint64 count;
  gboolean unsolvable;
} MotleyOptions;

typedef enum
{
  MOTLEY_OPTIONS_READ = 1 << 0,
  MOTLEY_OPTIONS_JSON = 1 << 1,
  MOTLEY_OPTIONS_CHECK = 1 << 2,
  MOTLEY_OPTIONS_SOLVE = 1 << 3,
  MOTLEY_OPTIONS_SCRAMBLE = 1 << 4,
  MOTLEY_OPTIONS_CONVERT = 1 << 5,
  MOTLEY_OPTIONS_BUDGET = 1 << 6,
  MOTLEY_OPTIONS_MOVES = 1 << 7,
  MOTLEY_OPTIONS_VERIFY = 1 << 8,
} MotleyOptionSets;

typedef struct
{
  const char *name;
  const char *operands; /* yet to be translated, like the summary */
  const char *summary;
  const char *example;
  guint min_operands;
  guint max_operands;
  MotleyOptionSets options;
  MotleyExit (*run) (const MotleyOptions *options);
} MotleyCommand;

extern const MotleyCommand motley_check_command, motley_solve_command, motley_verify_command,
    motley_scramble_command, motley_convert_command, motley_review_command;

/* Parses @arguments, the first of which is the command's name, and runs it or prints its help. */
MotleyExit motley_command_run (const MotleyCommand *command, char **arguments);
