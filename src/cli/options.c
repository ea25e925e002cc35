#include "config.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#include "cli/boards.h"
#include "cli/output.h"
#include "core/goal.h"
#include "core/scramble.h"

#define MAX_THREADS 1024
#define MAX_DEPTH 1000000000
#define MAX_SECONDS 1e9 /* as good as for ever, and still a deadline that a clock can hold */
#define MAX_MEGABYTES 1000000000
#define ALL_COMMANDS (~0)

#define bad_value(error, ...)                                                                      \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, __VA_ARGS__), FALSE)

static gboolean
parse_number (
    const char *name, const char *value, guint64 min, guint64 max, guint64 *number, GError **error)
{
  return g_ascii_string_to_unsigned (value, 10, min, max, number, NULL) ||
         /* Translators: an option, its least and greatest values, and what it was given. */
         bad_value (error, _ ("%s takes a whole number from %llu to %llu, not “%s”"), name,
                    (unsigned long long) min, (unsigned long long) max, value);
}

static gboolean
parse_amount (const char *value, double *amount)
{
  char *end;

  *amount = g_ascii_strtod (value, &end);
  if (end == value || *end != '\0' || !isfinite (*amount) || *amount < 0)
    return FALSE;
  *amount = MIN (*amount, MAX_SECONDS);
  return TRUE;
}

static gboolean
parse_time (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  options->budget.timed = TRUE;
  return parse_amount (value, &options->budget.seconds) ||
         /* Translators: the option takes a decimal point in every language. */
         bad_value (error, _ ("%s takes a number of seconds, such as 0.5, not “%s”"), name, value);
}

static gboolean
parse_effort (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  return (parse_amount (value, &options->budget.effort) && options->budget.effort > 0) ||
         /* Translators: the option takes a decimal point in every language. */
         bad_value (error, _ ("%s takes a number above 0, such as 0.5 or 10, not “%s”"), name,
                    value);
}

static gboolean
parse_memory (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  guint64 megabytes = 0;
  gboolean parsed = parse_number (name, value, 1, MAX_MEGABYTES, &megabytes, error);

  options->budget.memory = MIN (megabytes * 1000 * 1000, G_MAXSIZE);
  return parsed;
}

static gboolean
parse_threads (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  guint64 n_threads = 0;
  gboolean parsed = parse_number (name, value, 1, MAX_THREADS, &n_threads, error);

  options->budget.n_threads = n_threads;
  return parsed;
}

static gboolean
parse_seed (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  return parse_number (name, value, 0, G_MAXUINT64, &options->seed, error);
}

static gboolean
parse_depth (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  return parse_number (name, value, 0, MAX_DEPTH, (guint64 *) &options->depth, error);
}

static gboolean
parse_count (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  return parse_number (name, value, 1, G_MAXUINT64, &options->count, error);
}

static gboolean
parse_goal (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  options->read.paired = g_ascii_strcasecmp (value, "next") == 0;
  options->read.has_goal = !options->read.paired;
  return options->read.paired || motley_goal_parse (&options->read.goal, value) ||
         /* Translators: leave the four names as they are. */
         bad_value (error, _ ("%s takes “gap-last”, “gap-first”, “snail” or “next”, not “%s”"),
                    name, value);
}

static gboolean
parse_gap (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  gint64 gap = 0;

  options->read.has_gap = g_ascii_string_to_signed (value, 10, -G_MAXINT32, G_MAXINT32, &gap, NULL);
  options->read.gap = gap;
  return options->read.has_gap ||
         bad_value (error, _ ("%s takes a whole number, such as 16 or -1, not “%s”"), name, value);
}

static gboolean
parse_moves (const char *name, const char *value, MotleyOptions *options, GError **error)
{
  static const char *const names[] = {
    [MOTLEY_NOTATION_TILE] = "tile",
    [MOTLEY_NOTATION_GAP] = "gap",
    [MOTLEY_NOTATION_NUMBERS] = "numbers",
  };

  for (guint notation = MOTLEY_NOTATION_TILE; notation < G_N_ELEMENTS (names); notation++)
    if (g_ascii_strcasecmp (value, names[notation]) == 0)
      {
        options->notation = notation;
        return TRUE;
      }
  /* Translators: leave the three names as they are. */
  return bad_value (error, _ ("%s takes “tile”, “gap” or “numbers”, not “%s”"), name, value);
}

static gboolean
parse_size (const char *name G_GNUC_UNUSED,
            const char *value,
            MotleyOptions *options,
            GError **error)
{
  MotleyShape shape;

  if (!motley_shape_parse (&shape, "slide", value, error))
    return FALSE;
  options->read.has_size = TRUE;
  memcpy (options->read.size, shape.size, sizeof shape.size);
  return TRUE;
}

static gboolean
parse_format (const char *name G_GNUC_UNUSED,
              const char *value,
              MotleyOptions *options,
              GError **error)
{
  return motley_format_parse (&options->read.format, value, error);
}

static gboolean
parse_target (const char *name G_GNUC_UNUSED,
              const char *value,
              MotleyOptions *options,
              GError **error)
{
  return motley_format_parse (&options->target, value, error) &&
         (motley_format_can_write (options->target) ||
          bad_value (error, _ ("the format %s is only for reading"), value));
}

#define FLAG(name, field, description)                                                             \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_NONE, field, description, NULL                                        \
  }
#define VALUE(name, parse, placeholder, description)                                               \
  {                                                                                                \
    name, 0, 0, G_OPTION_ARG_CALLBACK, parse, description, placeholder                             \
  }

static GOptionGroup *
create_group (const MotleyCommand *command, MotleyOptions *options)
{
  const struct
  {
    MotleyOptionSets sets;
    GOptionEntry entry;
  } all[] = {
    /* clang-format off */
    { MOTLEY_OPTIONS_CHECK,
      FLAG ("explain", &options->explain, N_("Give the reason on a second line")) },
    { MOTLEY_OPTIONS_SOLVE,
      FLAG ("teach", &options->teach, N_("Print a by-hand answer, in named stages")) },
    { MOTLEY_OPTIONS_BUDGET,
      VALUE ("time", parse_time, "S", N_("Search each board for at most S seconds")) },
    { MOTLEY_OPTIONS_BUDGET,
      VALUE ("effort", parse_effort, "N", N_("Do about N seconds’ work, the same on every run")) },
    { MOTLEY_OPTIONS_BUDGET,
      FLAG ("shortest", &options->budget.shortest, N_("Go on until the answer is proven shortest")) },
    { MOTLEY_OPTIONS_BUDGET,
      VALUE ("threads", parse_threads, "N", N_("Use N threads, not one for each core")) },
    { MOTLEY_OPTIONS_BUDGET,
      VALUE ("memory", parse_memory, "MB", N_("Let the solver use at most MB megabytes")) },
    { MOTLEY_OPTIONS_MOVES,
      /* Translators: leave “tile”, “gap” and “numbers” as they are. */
      VALUE ("moves", parse_moves, N_("NOTATION"), N_("Name slides by tile, gap or numbers")) },
    { MOTLEY_OPTIONS_VERIFY,
      FLAG ("verdicts", &options->verdicts, N_("Accept “unsolvable” for a board that is")) },
    { MOTLEY_OPTIONS_JSON,
      FLAG ("json", &options->json, N_("Print one JSON object a line")) },
    { MOTLEY_OPTIONS_CONVERT,
      VALUE ("to", parse_target, N_("FORMAT"), N_("Write this format")) },
    { MOTLEY_OPTIONS_SCRAMBLE,
      /* Translators: to “deal” a board is to make a scrambled one. */
      VALUE ("seed", parse_seed, "N", N_("Deal the same boards every time")) },
    { MOTLEY_OPTIONS_SCRAMBLE,
      VALUE ("depth", parse_depth, "N", N_("Make N random moves from the goal")) },
    { MOTLEY_OPTIONS_SCRAMBLE,
      VALUE ("count", parse_count, "N", N_("Deal N boards")) },
    { MOTLEY_OPTIONS_SCRAMBLE,
      FLAG ("unsolvable", &options->unsolvable, N_("Deal boards that cannot be solved")) },
    { MOTLEY_OPTIONS_READ,
      VALUE ("format", parse_format, N_("FORMAT"), N_("Read this format, not the one detected")) },
    { MOTLEY_OPTIONS_READ,
      /* Translators: leave the four names as they are. */
      VALUE ("goal", parse_goal, N_("GOAL"), N_("Use the goal gap-last, gap-first, snail or next")) },
    { MOTLEY_OPTIONS_SCRAMBLE,
      /* Translators: leave the three names as they are. */
      VALUE ("goal", parse_goal, N_("GOAL"), N_("Use the goal gap-last, gap-first or snail")) },
    { MOTLEY_OPTIONS_READ | MOTLEY_OPTIONS_SCRAMBLE,
      { "goal-file", 0, 0, G_OPTION_ARG_FILENAME, &options->goal_path,
        N_("Use the board in FILE as the goal"), N_("FILE") } },
    { MOTLEY_OPTIONS_READ,
      VALUE ("gap", parse_gap, "N", N_("Read the number N as the gap")) },
    { MOTLEY_OPTIONS_READ,
      VALUE ("size", parse_size, "WxHxD", N_("Give this size to boards that state none")) },
    { ALL_COMMANDS,
      { "help", 'h', 0, G_OPTION_ARG_NONE, &options->help, N_("Show this help"), NULL } },
    { ALL_COMMANDS,
      { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options->operands, NULL, NULL } },
    /* clang-format on */
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, options, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  for (guint i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i].sets & command->options)
      g_option_group_add_entries (group, (GOptionEntry[]){ all[i].entry, G_OPTION_ENTRY_NULL });
  return group;
}

static void
print_formats (const char *heading, gboolean writable_only)
{
  motley_print_format ("%s\n ", heading);
  for (guint format = MOTLEY_FORMAT_PLAIN; format < MOTLEY_N_FORMATS; format++)
    if (!writable_only || motley_format_can_write (format))
      motley_print_format (" %s", motley_format_get_name (format));
  motley_print ("\n\n");
}

static MotleyExit
print_help (const MotleyCommand *command, GOptionContext *context)
{
  g_autofree char *help = NULL;

  g_option_context_set_summary (context, _ (command->summary));
  help = g_option_context_get_help (context, TRUE, NULL);
  motley_print (help);
  if (command->options & MOTLEY_OPTIONS_READ)
    print_formats (_ ("Formats that can be read:"), FALSE);
  if (command->options & MOTLEY_OPTIONS_CONVERT)
    print_formats (_ ("Formats that can be written:"), TRUE);
  motley_print_format ("%s\n  %s\n", _ ("Example:"), command->example);
  return MOTLEY_EXIT_DONE;
}

static gboolean
reads_stdin (const MotleyCommand *command, const MotleyOptions *options)
{
  return command->options & MOTLEY_OPTIONS_READ &&
         (options->operands[0] == NULL || g_strv_contains ((const char **) options->operands, "-"));
}

static MotleyExit
run_with_goal_file (const MotleyCommand *command, MotleyOptions *options)
{
  g_autofree char *name = motley_path_get_name (options->goal_path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;

  if (options->read.has_goal || options->read.paired)
    /* Translators: leave the options as they are. */
    return motley_report_usage (command, _ ("--goal and --goal-file cannot both be given"));
  if (motley_path_is_stdin (options->goal_path) && reads_stdin (command, options))
    return motley_report_usage (command, _ ("only one file can be standard input"));
  text = motley_path_load (options->goal_path, &error);
  if (text == NULL)
    return motley_report_error (error);

  options->read.goal_text = text;
  options->read.goal_name = name;
  return command->run (options);
}

static MotleyExit
run_parsed (const MotleyCommand *command, MotleyOptions *options)
{
  g_autofree char *message = NULL;
  guint n_operands;

  if (options->operands == NULL)
    options->operands = g_new0 (char *, 1);
  n_operands = g_strv_length (options->operands);
  if (n_operands >= command->min_operands && n_operands <= command->max_operands)
    return options->goal_path != NULL ? run_with_goal_file (command, options)
                                      : command->run (options);

  if (n_operands < command->min_operands)
    /* Translators: %s is what a command takes, such as “BOARD ANSWER”. */
    message = g_strdup_printf (_ ("too few arguments: expected %s"), _ (command->operands));
  else
    /* Translators: %s is what a command takes, such as “BOARD ANSWER”. */
    message = g_strdup_printf (_ ("too many arguments: expected %s"), _ (command->operands));
  return motley_report_usage (command, message);
}

MotleyExit
motley_command_run (const MotleyCommand *command, char **arguments)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (command->operands));
  g_auto (GStrv) unparsed = g_strdupv (arguments);
  g_autofree char *program = g_strconcat ("motley-cli ", command->name, NULL);
  g_autoptr (GError) error = NULL;
  MotleyOptions options = {
    .seed = (guint64) g_random_int () << 32 | g_random_int (),
    .depth = MOTLEY_SCRAMBLE_UNIFORM,
    .count = 1,
  };
  MotleyExit status;

  g_set_prgname (program);

  /* GLib's own --help would exit with success even if nothing could be written. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_main_group (context, create_group (command, &options));

  if (!g_option_context_parse_strv (context, &unparsed, &error))
    status = motley_report_usage (command, error->message);
  else if (options.help)
    status = print_help (command, context);
  else
    status = run_parsed (command, &options);
  g_strfreev (options.operands);
  g_free (options.goal_path);
  return status;
}
