"""The ways in and out, and that nothing is lost on any of them."""

import pathlib
import subprocess
import sys

from driver import cli, tiles_of, xdotool
from runner import run_cases

EIGHT = "slide 3x3/4 1 3/7 2 6/0 5 8"
AFTER_ONE_MOVE = "4 1 3/0 2 6/7 5 8"


def begin_game(app):
    app.open_board(EIGHT)
    app.press("Down")
    app.see_tiles(AFTER_ONE_MOVE)


def read_position(path):
    return tiles_of(cli("convert", "--to", "plain", path))


def test_paste_and_copy_board(app):
    app.paste("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
    app.see_tiles("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
    app.see("Solvable")
    square = cli("scramble", "ksquare", 4, "--seed", 1)
    app.paste(square)
    app.see_tiles(tiles_of(square))
    assert app.copy() == square


def test_paste_moves(app):
    app.open_board("ksquare 2/1 -4/3 -2")
    app.paste("col 1")
    app.see("Pasted moves")
    app.press("space")
    app.see("Solved")
    assert app.copy("ctrl+shift+c") == "1\ncol 1\n"
    begin_game(app)
    app.paste("R")
    app.see("Could not load the moves: .*gap")


def test_drop(app):
    path = app.write("dropped.txt", "1 2\n0 3\n")
    script = pathlib.Path(__file__).with_name("drag-source.py")
    with subprocess.Popen([sys.executable, script, path]) as source:
        try:
            source_id = app.wait_for_focus("^Drag source$")
            xdotool("windowmove", "--sync", source_id, 0, 0,
                    "mousemove", "--window", source_id, 20, 20, "mousedown", 1)

            def wiggle(window_id, x, y):
                xdotool("mousemove", "--window", window_id, x, y, "mousemove_relative", 1, 1)
                return xdotool("getwindowname", source_id)

            app.expect(lambda: wiggle(source_id, 60, 60), "Dragging")
            app.expect(lambda: wiggle(app.window_id, 500, 400), "Accepted")
            xdotool("mouseup", 1)
            app.see_title("dropped.txt")
        finally:
            xdotool("mouseup", 1)
            source.terminate()
    app.see_tiles("1 2/0 3")
    app.wait_for_focus("Motley$")


def test_ambiguous_list_and_goal(app):
    begin_game(app)
    app.paste("1 0 2 3 4 5 6 7")
    app.see("Could not open: .*more than one board")
    app.see_tiles(AFTER_ONE_MOVE)
    app.click("2×2×2 cube")
    app.see_tiles("1 0 2 3/4 5 6 7")
    app.click("Gap First")
    app.see_title("2×2×2 cube, gap first")
    app.press("Right")
    app.see("Solved")
    app.activate("goal", "gap-last")
    app.see("(Unsolvable|Solvable)")


def test_bad_input(app):
    begin_game(app)
    for name, text, message in [
        ("<b>a&amp;<i>.txt", "1 2 3\n4 5 5\n7 8 0\n", "<b>a&amp;<i>.txt:2: .*5.*6"),
        ("empty.txt", "", "empty.txt"),
        ("binary.txt", "\x7fELF\0\1\0\0\0\2" * 9, "binary.txt"),
        ("huge.txt", "slide 1000x1000x1000\n", "huge.txt:1: .*limit"),
        ("newer.motley", "motley 2\nend\n", "newer.motley:1: .*newer version.*motley 2"),
    ]:
        app.activate("open-path", app.write(name, text))
        app.see("Could not open: " + message)
    app.activate("open-path", app.home / "missing.txt")
    app.see("Could not open: .*missing.txt")
    app.see_tiles(AFTER_ONE_MOVE)
    app.see("1 move · 1 click")

    app.open(app.write("<u>good&.txt", "1 2\n0 3\n"))
    app.see("<u>good&.txt$")


def test_save_keeps_import(app):
    text = "2\n2\n1 2 3 4\n5 7 6 0\n2\n2 1 3 5\n4 6 0 7\n"
    path = app.write("cases.in", text)
    (app.home / "link.motley").symlink_to(path)
    app.open(path)
    for target in path, app.home / "link.motley":
        app.activate("save-path", target)
        app.see("Could not save: .*imported")
        app.click("Dismiss")
        app.see_no("Could not save")
    assert path.read_text() == text


def test_failed_save(app):
    begin_game(app)
    path = app.save("whole.motley")
    text = path.read_text()
    app.press("Down")
    app.see("2 moves")
    app.activate("save-path", path / "below-a-file.motley")
    app.see("Could not save: .*below-a-file")
    with app.limit_file_size(20):
        app.press("ctrl+s")
        app.see("Could not save: .*whole.motley")
    assert path.read_text() == text
    app.press("ctrl+s")
    app.expect(lambda: read_position(path), [0, 1, 3, 4, 2, 6, 7, 5, 8])


def choose_file(app, title, path):
    app.wait_for_focus(title)
    app.press("ctrl+l" if title.startswith("Open") else "ctrl+a")
    app.type(str(path))

    # The chooser ignores Return until it has looked the name up.
    def confirm():
        if xdotool("getactivewindow") != app.window_id:
            app.press("Return")
        return len(app.tree.list_windows())

    app.expect(confirm, 1)
    app.wait_for_focus("Motley$")


def test_file_choosers(app):
    begin_game(app)
    app.press("ctrl+s")
    choose_file(app, "Save Game", app.home / "chosen.motley")
    app.see_title("chosen.motley")
    app.activate("export", "json")
    choose_file(app, "Export Board", app.home / "exported.json")
    app.expect(lambda: read_position(app.home / "exported.json"), [4, 1, 3, 0, 2, 6, 7, 5, 8])
    app.open_board("ksquare 1/1")
    app.click("Open")
    choose_file(app, "Open Puzzle", app.home / "chosen.motley")
    app.see_tiles(AFTER_ONE_MOVE)
    app.see("1 move")


def test_game_and_settings_outlast_a_quit(app):
    begin_game(app)
    app.resize(900, 640)
    app.activate("color-scheme", "dark")
    app.press("Down Left ctrl+z F9")
    app.see_state("show-slices", False)
    app.quit()
    app.start()
    app.see_tiles("0 1 3/4 2 6/7 5 8")
    app.see_state("color-scheme", "dark")
    app.see_state("show-slices", False)
    assert app.size() == (900, 640)
    app.press("ctrl+shift+z")
    app.see_tiles("1 0 3/4 2 6/7 5 8")


def test_game_outlasts_a_kill(app):
    app.open_board("ksquare 2/1 2/3 4")
    app.press("Up Left r")
    app.expect(lambda: read_position(app.data / "autosave.motley"), [-2, -1, 3, 4])
    app.kill()
    app.start()
    app.see_tiles("-2 -1/3 4")
    app.press("ctrl+z")
    app.see("Solved")


def test_damaged_autosave(app):
    app.quit()
    autosave = app.data / "autosave.motley"
    damaged = autosave.read_text()[:30]
    autosave.write_text(damaged)
    app.start()
    set_aside = app.see("Could not bring back your last game: .* set aside as (.*)")[1]
    assert pathlib.Path(set_aside).read_text() == damaged
    app.see("Solvable")
    app.press("Left Right")
    app.see("[12] move")

    app.quit()
    app.start(app.write("argument.txt", "1 2\n0 3\n"))
    app.see_tiles("1 2/0 3")
    app.see_no("Could not")
    assert len(list(app.data.glob("set-aside-*"))) == 1


run_cases(globals())
