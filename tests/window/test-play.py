"""Playing both families, with and without the solver's help."""

import time

from driver import cli, run, tiles_of
from runner import run_cases

CUBE = "slide 2x2x2/1 2/3 0/5 6/7 4"
SQUARE = "ksquare 3/1 2 3/4 5 6/7 8 9"
EIGHT = "slide 3x3/4 1 3/7 2 6/0 5 8"
LOYD = "slide 4x4/1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0"


def test_first_launch(app):
    app.see_title("3×3×3 cube")
    app.see("Solvable")
    app.see("Put the tiles in order")
    app.expect(lambda: sorted(app.tiles()), list(range(27)))


def test_uva_sample(app):
    app.activate("open-example", "uva716-sample.in")
    app.see("Unsolvable")
    app.see("Case 1: .*, unsolvable", "list item")
    app.click("Case 2: .*, solvable", "list item")
    app.see_tiles("2 1 3 5/4 6 0 7")
    app.see("Solvable")
    app.click_tile(7)
    app.see_tiles("2 1 3 5/4 6 7 0")
    app.click("Solve")
    app.see(r"\d+ moves, proven shortest")
    app.activate("speed", 100.0)
    app.see("Solved")
    app.see_tiles("1 2 3 4/5 6 7 0")
    app.activate("speed", 0.0)
    app.press("alt+Up")
    app.see("Unsolvable")


def test_sliding_by_mouse(app):
    app.open_board("slide 3x3/1 2 3/4 5 6/0 7 8")
    app.click_tile(2)
    app.click_tile(8)
    app.see("Solved")
    app.see("2 moves · 1 push")
    app.click("Undo")
    app.see_tiles("1 2 3/4 5 6/0 7 8")
    app.click("Redo")
    app.see_tiles("1 2 3/4 5 6/7 8 0")


def test_sliding_by_keyboard(app):
    app.open_board(EIGHT)
    app.press("Right Down Down Left Up Up Left")
    app.see("Solved")
    app.see("6 moves")


def test_across_layers(app):
    app.open_board("slide 2x2x2/2 1/3 0/5 6/7 4")
    app.see_tiles("2 1 3 0/5 6 7 4")
    app.click_tile(4)
    app.see("Tile 4, row 2, column 2, layer 1", "grid cell")
    app.press("Page_Down")
    app.see("Tile 4, row 2, column 2, layer 2", "grid cell")
    app.press("x")
    app.see("Column 2", "grid")
    app.press("z Page_Up")
    app.see_tiles("2 1 3 4/5 6 7 0")


def test_ksquare_by_mouse(app):
    app.open_board(SQUARE)
    app.click("Flip row 0")
    app.see_tiles("-3 -2 -1/4 5 6/7 8 9")
    app.click("Flip column 2")
    app.see_tiles("-3 -2 -9/4 5 -6/7 8 1")
    app.drag_tile(1, onto=-9)
    app.see_tiles("-3 -2 -1/4 5 6/7 8 9")
    app.drag_tile(-3, onto=-1)
    app.see("Solved")
    app.see("4 moves")


def test_ksquare_by_keyboard(app):
    app.open_board(SQUARE)
    app.press("Up Up Left Left Down r Right Right c")
    app.see_tiles("1 2 -9/-6 -5 4/7 8 -3")
    app.press("ctrl+Return")
    app.see("2 moves, proven shortest")
    app.see("Solved")


def test_undo_new_game_and_open(app):
    app.open_board(EIGHT)
    app.press("Down")
    app.see("1 move")
    app.press("F2")
    app.see_title("Seed")
    dealt = tiles_of(app.copy())
    app.open_board(CUBE)
    app.press("ctrl+z")
    app.see_tiles(dealt)
    app.press("ctrl+z")
    app.see_tiles("4 1 3/0 2 6/7 5 8")
    app.press("ctrl+z")
    app.see_tiles("4 1 3/7 2 6/0 5 8")
    app.press("ctrl+shift+z ctrl+shift+z ctrl+shift+z")
    app.see_tiles("1 2 3 0/5 6 7 4")
    app.press("Down ctrl+r")
    app.see_enabled("redo", False)
    app.press("ctrl+z")
    app.see_tiles("1 0 3 2/5 6 7 4")


def test_hints_reach_the_goal(app):
    app.open_board(EIGHT)
    app.click("Hint")
    app.see("Hint: slide down")
    app.see("0 moves")
    app.press("h")
    app.see_tiles("4 1 3/0 2 6/7 5 8")
    app.press("h")
    app.see("Hint: slide left")
    app.press("h h h h")
    app.see("Well done! A game with help")


def test_hint_on_unsolvable_board(app):
    app.open_board(LOYD)
    app.press("h")
    app.see("One number is odd and the other even")
    app.see_enabled("stop", False)
    app.press("Right")
    app.see("Tile 14, row 4, column 4", "grid cell")
    app.press("w")
    app.see_no("What is out of place")


def test_why_and_repair(app):
    app.open_board(LOYD)
    app.click("Why")
    app.see("What is out of place forms 1 lettered cycle")
    app.click("Repair: Swap 14 and 15")
    app.see("Solved")
    app.press("ctrl+z w")
    app.see("Unsolvable")
    app.see_state("why", False)


def test_editor(app):
    app.open_board(CUBE)
    app.press("ctrl+e")
    app.see("Editing the board")
    app.click_tile(1)
    app.click_tile(2)
    app.see("Unsolvable")
    app.drag_tile(5, onto=6)
    app.see_tiles("2 1 3 0/6 5 7 4")
    app.see("Solvable")
    app.click("Cancel")
    app.see_tiles("1 2 3 0/5 6 7 4")

    app.open_board("ksquare 2/1 2/3 4")
    app.press("ctrl+e Up Left")
    app.type("-2 9 -1 t")
    app.see_tiles("-2 -1/-3 4")
    app.see("Unsolvable")
    app.press("ctrl+z")
    app.click("Done")
    app.see_no("Editing the board")
    app.press("Up r")
    app.see("Solved")


def test_new_game_with_seed(app):
    app.press("ctrl+n")
    app.click("Sliding Box", dialog="New Game")
    app.click("^4×4$", dialog="New Game")
    app.press("alt+d")
    app.type("12x")
    app.see("Cannot start: the seed", dialog="New Game")
    app.press("BackSpace Return")
    app.see_title("15-puzzle · Seed 12")
    app.wait_for_focus("Motley$")
    app.see_tiles(tiles_of(cli("scramble", "slide", "4x4", "--seed", 12)))


def test_playback_controls(app):
    app.open_board(EIGHT)
    app.press("ctrl+Return")
    app.see_enabled("copy-solution")
    assert app.copy("ctrl+shift+c").split() == ["6", "DDLUUL"]
    app.click("Close the Solution")
    app.see_enabled("play", False)
    app.press("ctrl+v")
    app.see("0 / 6")
    app.press("period period comma")
    app.see("2 / 6")
    app.see_tiles("0 1 3/4 2 6/7 5 8")
    app.click("Go to the End")
    app.see("Solved")
    app.click("Go to the Start")
    app.see("0 / 6")
    app.click("Position in the solution", "slider")
    app.see("3 / 6")
    app.click_tile(3)
    app.see_tiles("1 3 0/4 2 6/7 5 8")
    app.see("4 moves")
    app.see_enabled("play", False)


def test_controls_give_the_keys_back(app):
    def use_slider():
        app.click("Position in the solution", "slider")

    def use_speed_menu():
        n_surfaces = app.count_surfaces()
        app.click("Speed")
        app.wait(app.count_surfaces, lambda n: n > n_surfaces)
        app.press("Down Return")

    for use in use_slider, use_speed_menu:
        app.open_board(EIGHT)
        app.press("ctrl+Return")
        app.see_enabled("play")
        app.activate("go-start")
        use()
        app.wait(lambda: app.press("Left Right") or app.actions()["play"][0], lambda on: not on)
    app.activate("speed", 0.0)


def test_clock_goes_on_after_a_pause(app):
    app.open_board(EIGHT)
    app.press("Down p")
    app.see_state("pause", True)
    paused_at = app.see("1 move · .*")[0]

    # The tick that was due when it paused must not be the one that is seen.
    time.sleep(1.1)
    app.press("p")
    app.see_no(paused_at)


def test_letters_of_another_script(app):
    app.open_board(EIGHT)
    run("setxkbmap", "ru")
    try:
        app.press("Down")
        app.see("1 move")
        app.press("ctrl+Cyrillic_ya Cyrillic_er")
        app.see("Hint: .*down")
        app.see("0 moves")
    finally:
        run("setxkbmap", "us")


def test_toast_leaves_the_score_in_sight(app):
    app.open_board(EIGHT)
    for size in (360, 640), (1040, 700):
        app.resize(*size)
        app.activate("copy-board")
        *_, toast_x, toast_y = app.locate("Dismiss", "button")
        *_, score_x, score_y = app.locate("^0 moves", "label")
        assert toast_y < score_y - 20 or toast_x < score_x - 20, size


def test_smallest_window(app):
    app.activate("open-example", "uva716-sample.in")
    app.see_title("uva716")
    app.resize(360, 640)
    app.click("^Cases$")
    app.click("Case 2", "list item")
    app.click("Fold the Sheet")
    app.see_tiles("2 1 3 5/4 6 0 7")
    app.click_tile(3)
    app.see_tiles("2 1 0 5/4 6 3 7")
    app.press("w ctrl+Return")
    app.click("Go to the End")
    app.see("Solved")
    assert app.size() == (360, 640)
    for button in "^New$", "Main Menu", "Undo", "Solve", "^Close$", "Close the Solution", "Why":
        *_, x, y = app.locate(button, "button")
        assert 0 < x < 360 and 0 < y < 640, button


run_cases(globals())
