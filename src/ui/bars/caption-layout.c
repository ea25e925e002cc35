#include "ui/bars/caption-layout.h"

#define SPACING 10

typedef struct
{
  GtkWidget *words, *button;
  int least_width, width; /* of the two together */
  int words_width, words_height;
  int button_width, button_height;
} Caption;

/* A negative @room is any width at all. */
static Caption
fit (GtkWidget *widget, int room)
{
  Caption caption = { .words = gtk_widget_get_first_child (widget),
                      .button = gtk_widget_get_last_child (widget) };
  int least, natural, beside;

  gtk_widget_measure (caption.button, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &caption.button_width,
                      NULL, NULL);
  gtk_widget_measure (caption.button, GTK_ORIENTATION_VERTICAL, -1, NULL, &caption.button_height,
                      NULL, NULL);
  beside = gtk_widget_should_layout (caption.button) ? SPACING + caption.button_width : 0;

  gtk_widget_measure (caption.words, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  caption.words_width = room < 0 ? natural : CLAMP (room - beside, least, natural);
  gtk_widget_measure (caption.words, GTK_ORIENTATION_VERTICAL, caption.words_width, NULL,
                      &caption.words_height, NULL, NULL);
  caption.least_width = least + beside;
  caption.width = caption.words_width + beside;
  return caption;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget G_GNUC_UNUSED)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline G_GNUC_UNUSED,
         int *natural_baseline G_GNUC_UNUSED)
{
  gboolean horizontal = orientation == GTK_ORIENTATION_HORIZONTAL;
  Caption caption = fit (widget, horizontal ? -1 : for_size);

  *natural = horizontal ? caption.width : MAX (caption.words_height, caption.button_height);
  *minimum = horizontal ? caption.least_width : *natural;
}

static void
place (GtkWidget *child, int x, int width, int height)
{
  GtkWidget *parent = gtk_widget_get_parent (child);
  GtkAllocation box = { x, (gtk_widget_get_height (parent) - height) / 2, width, height };

  if (gtk_widget_get_direction (parent) == GTK_TEXT_DIR_RTL)
    box.x = gtk_widget_get_width (parent) - x - width;
  if (gtk_widget_should_layout (child))
    gtk_widget_size_allocate (child, &box, -1);
}

static void
allocate (GtkWidget *widget, int width, int height G_GNUC_UNUSED, int baseline G_GNUC_UNUSED)
{
  Caption caption = fit (widget, width);
  int x = (width - caption.width) / 2;

  place (caption.words, x, caption.words_width, caption.words_height);
  place (caption.button, x + caption.words_width + SPACING, caption.button_width,
         caption.button_height);
}

GtkLayoutManager *
motley_caption_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
