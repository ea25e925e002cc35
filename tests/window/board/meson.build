script = files('test-board.py')
test('board-view', headless, args: [python.full_path(), script], kwargs: window_test)

gesture_link_args = games_link_args
foreach function : [
  'gtk_event_controller_get_current_event_state',
  'gtk_event_controller_scroll_get_unit',
  'gtk_gesture_get_bounding_box_center',
  'gtk_gesture_single_get_current_sequence',
]
  gesture_link_args += '-Wl,--wrap=' + function
endforeach
program = executable(
  'test-gestures',
  'test-gestures.c',
  link_args: gesture_link_args,
  link_whole: games_lib,
  dependencies: [ui_dep, support_dep],
)
test('gestures', headless, args: [program, '--tap'], kwargs: window_test)
