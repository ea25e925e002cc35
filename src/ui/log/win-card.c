#include "config.h"

#include "ui/log/win-card.h"

#include <glib/gi18n.h>

#include "ui/compat.h"
#include "ui/log/figures.h"
#include "ui/widgets.h"
#include "ui/wording.h"

#define SEPARATOR " · "

struct _MotleyWinCard
{
  GtkBox parent_instance;

  GtkLabel *headline;
  GtkLabel *time;
  GtkLabel *counts;
  GtkLabel *distance;
  GtkLabel *averages;
  GtkWidget *buttons;

  guint n_moves;
};

G_DEFINE_FINAL_TYPE (MotleyWinCard, motley_win_card, GTK_TYPE_BOX)

static guint dismissed_signal;

static char *
describe_counts (MotleyGame *game)
{
  guint n_moves = motley_game_count_moves (game), n_pushes = motley_game_count_pushes (game);
  gint64 milliseconds = motley_game_get_played_ms (game);
  g_autofree char *moves = motley_wording_moves (n_moves);
  g_autofree char *number = motley_wording_number (n_pushes);
  GString *text = g_string_new (moves);

  if (motley_board_has_gap (motley_game_get_board (game)))
    /* Translators: %s is a number. One push slides one or more tiles the same way. */
    g_string_append_printf (g_string_append (text, SEPARATOR),
                            ngettext ("%s push", "%s pushes", n_pushes), number);
  if (milliseconds > 0)
    /* Translators: how fast a game was played. */
    g_string_append_printf (g_string_append (text, SEPARATOR), _ ("%.2f moves a second"),
                            n_moves * 1000.0 / milliseconds);
  return g_string_free (text, FALSE);
}

/* Lines break only between the phrases of @text. */
static void
show_phrases (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_auto (GStrv) phrases = g_strsplit (text, SEPARATOR, -1);
  guint start = 0;

  for (char **phrase = phrases; *phrase != NULL; phrase++)
    {
      PangoAttribute *whole = pango_attr_allow_breaks_new (FALSE);

      whole->start_index = start;
      whole->end_index = start + strlen (*phrase);
      start = whole->end_index + strlen (SEPARATOR);
      pango_attr_list_insert (attributes, whole);
    }
  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

static void
show_headline (MotleyWinCard *self, const char *headline, gboolean is_best)
{
  gtk_label_set_text (self->headline, headline);
  motley_widget_set_class (GTK_WIDGET (self), "best", is_best);
}

void
motley_win_card_show_game (MotleyWinCard *self, MotleyGame *game)
{
  g_autofree char *time = motley_figures_format_time (motley_game_get_played_ms (game));
  g_autofree char *counts = describe_counts (game);

  self->n_moves = motley_game_count_moves (game);
  show_headline (self, _ ("Well done!"), FALSE);
  gtk_label_set_text (self->time, time);
  show_phrases (self->counts, counts);
  gtk_label_set_text (self->distance, _ ("Looking for the shortest way…"));
  gtk_widget_set_visible (GTK_WIDGET (self->distance), TRUE);
  gtk_widget_set_visible (GTK_WIDGET (self->averages), FALSE);
}

static const char *
choose_headline (const MotleySeries *series, guint new_bests)
{
  static const char *const apart[MOTLEY_N_WIN_KINDS] = {
    [MOTLEY_WIN_SEEN] = N_ ("Well done! A deal seen before sets no record."),
    [MOTLEY_WIN_ASSISTED] = N_ ("Well done! A game with help sets no record."),
    [MOTLEY_WIN_UNSEEDED] = N_ ("Well done!"),
  };
  gboolean fastest = new_bests & 1u << MOTLEY_FIGURE_TIME;

  if (!motley_win_kind_is_fair (series->key.kind))
    return _ (apart[series->key.kind]);
  if (series->entries->len + series->n_imported == 1)
    return _ ("Your first at this size!");
  if (new_bests & 1u << MOTLEY_FIGURE_MOVES)
    return fastest ? _ ("Your fewest moves and your best time!") : _ ("Your fewest moves yet!");
  if (new_bests != 0)
    return fastest ? _ ("Your best time yet!") : _ ("Your best average yet!");
  return _ ("Well done!");
}

static char *
describe_averages (const MotleySeriesEntry *entry)
{
  GString *text = g_string_new (NULL);

  for (MotleyFigure figure = 0; figure < MOTLEY_N_FIGURES; figure++)
    {
      guint span = motley_figure_get_span (figure);
      g_autofree char *time = motley_figures_format (figure, entry->figures[figure]);

      if (span == 1 || entry->figures[figure] == MOTLEY_NO_FIGURE)
        continue;
      if (text->len == 0)
        /* Translators: as in “Average of 5: 12.345”. */
        g_string_append_printf (text, _ ("Average of %u: %s"), span, time);
      else
        /* Translators: follows “Average of 5: 12.345”, as in “of 12: 13.456”. */
        g_string_append_printf (g_string_append (text, SEPARATOR), _ ("of %u: %s"), span, time);
      if (entry->new_bests & 1u << figure)
        g_string_append (text, " ★");
    }
  return g_string_free (text, FALSE);
}

void
motley_win_card_show_standing (MotleyWinCard *self, const MotleySeries *series)
{
  const MotleySeriesEntry *entry = motley_series_get (series, series->entries->len - 1);
  const char *headline = choose_headline (series, entry->new_bests);
  g_autofree char *averages = describe_averages (entry);
  g_autofree char *spoken = g_strjoin (" ", headline, gtk_label_get_text (self->time), "·",
                                       gtk_label_get_text (self->counts), NULL);

  show_headline (self, headline, entry->new_bests != 0);
  show_phrases (self->averages, averages);
  gtk_widget_set_visible (GTK_WIDGET (self->averages), *averages != '\0');
  motley_compat_announce (GTK_WIDGET (self), spoken);
}

static char *
describe_distance (guint n_moves, const MotleySolution *best)
{
  gsize length = motley_solution_get_length (best);
  g_autofree char *shortest = motley_wording_number (length);
  g_autofree char *excess = motley_wording_moves (n_moves - MIN (length, n_moves));

  if (n_moves <= best->lower_bound)
    return g_strdup (_ ("No way is shorter than yours"));
  if (n_moves <= length)
    return g_strdup (_ ("The solver found no shorter way"));
  if (motley_solution_is_shortest (best))
    /* Translators: as in “12 moves more than the shortest way (45)”. */
    return g_strdup_printf (_ ("%s more than the shortest way (%s)"), excess, shortest);
  /* Translators: as in “12 moves more than the best way found (45)”. */
  return g_strdup_printf (_ ("%s more than the best way found (%s)"), excess, shortest);
}

void
motley_win_card_show_distance (MotleyWinCard *self, const MotleySolution *best)
{
  g_autofree char *text = best != NULL ? describe_distance (self->n_moves, best) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->distance), text != NULL);
  gtk_label_set_text (self->distance, text);
}

static void
emit_dismissed (MotleyWinCard *self)
{
  g_signal_emit (self, dismissed_signal, 0);
}

static void
motley_win_card_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), MOTLEY_TYPE_WIN_CARD);
  G_OBJECT_CLASS (motley_win_card_parent_class)->dispose (object);
}

static void
motley_win_card_class_init (MotleyWinCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = motley_win_card_dispose;
  dismissed_signal = g_signal_new ("dismissed", MOTLEY_TYPE_WIN_CARD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class, "/motley/log/win-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, headline);
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, time);
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, counts);
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, distance);
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, averages);
  gtk_widget_class_bind_template_child (widget_class, MotleyWinCard, buttons);
  gtk_widget_class_bind_template_callback (widget_class, emit_dismissed);
}

static void
motley_win_card_init (MotleyWinCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  motley_widget_name_buttons (GTK_WIDGET (self));

  /* In no language may the card widen a narrow window. */
  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (GTK_IS_LABEL (gtk_button_get_child (GTK_BUTTON (button))))
      g_object_set (gtk_button_get_child (GTK_BUTTON (button)), "ellipsize", PANGO_ELLIPSIZE_END,
                    NULL);
}
