#pragma once

#include "ui/board/canvas.h"

/* What the pointer and the keys mean, and what is marked for them. There is one mode for playing
 * each family, and one for editing. It emits ::changed when its marks may have. */
#define MOTLEY_TYPE_MODE (motley_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (MotleyMode, motley_mode, MOTLEY, MODE, GObject)

/* Each is MOTLEY_NO_CELL when there is none. */
typedef struct
{
  guint hovered;
  guint pressed;
} MotleyPointer;

/* The cells passed in are real ones. */
struct _MotleyModeClass
{
  GObjectClass parent_class;

  gboolean has_handles;
  gboolean drags_tiles; /* so the primary button cannot pan */

  void (*click) (MotleyMode *self, guint cell);

  /* The pointer, pressed on @from, has reached @to. TRUE uses up the gesture. */
  gboolean (*drag) (MotleyMode *self, guint from, guint to, gboolean released);

  /* An arrow or Page key: @step is 1 or -1 along @axis. By default it moves the cursor. */
  void (*step) (MotleyMode *self, MotleyAxis axis, int step);

  /* Returns whether it used the key. By default Space and Enter deal again after a win. */
  gboolean (*key) (MotleyMode *self, guint keyval);

  /* Nullable, like those below. The pointer is over @cell, and pointing is to move tiles. */
  void (*hover) (MotleyMode *self, guint cell);

  /* The mode has begun, or the board has jumped. */
  void (*follow) (MotleyMode *self);

  /* Drops what is half done, and returns whether there was any. */
  gboolean (*cancel) (MotleyMode *self);

  /* The cell to keep in view for @move, which has just been made or, if @upcoming, is hinted. */
  guint (*locate) (MotleyMode *self, MotleyMove move, gboolean upcoming);
  void (*add_marks) (MotleyMode *self, const MotleyPointer *pointer, GArray *marks);
};

/* A mode for what the scene of @canvas holds. @canvas outlives it. */
GType motley_mode_choose_type (MotleyWorkspace *workspace);
MotleyMode *motley_mode_new (GType type, MotleyCanvas *canvas);

MotleyCanvas *motley_mode_get_canvas (MotleyMode *self);
MotleyWorkspace *motley_mode_get_workspace (MotleyMode *self);
const MotleyBoard *motley_mode_get_board (MotleyMode *self);
void motley_mode_changed (MotleyMode *self);

/* Makes a move, unless the hands are only running on past a win. FALSE if it is illegal. */
gboolean motley_mode_play (MotleyMode *self, MotleyRun run);
void motley_mode_note_win (MotleyMode *self);

/* Whether @cell, which may be MOTLEY_NO_CELL, is in line with a gap. */
gboolean motley_mode_can_push (MotleyMode *self, guint cell);

/* Setting the cursor shows it, reveals it and has it read out. */
guint motley_mode_get_cursor (MotleyMode *self);
void motley_mode_set_cursor (MotleyMode *self, guint cell);
gboolean motley_mode_is_cursor_shown (MotleyMode *self);
void motley_mode_show_cursor (MotleyMode *self, gboolean shown);

gboolean motley_mode_cancel (MotleyMode *self);
void motley_mode_follow (MotleyMode *self);

/* The hint, or the next push of a playback that is slow enough to follow; else a count of 0. */
MotleyRun motley_mode_get_next (MotleyMode *self);

/* The mode's marks, and that of the next move. */
GArray *motley_mode_list_marks (MotleyMode *self, const MotleyPointer *pointer);
