"""Working with the rest of the desktop: another program's clipboard, drops and the file choosers.

GTK 4.8 leaks a little in each of these, and its stacks have no symbols to suppress by. So this
program alone runs without the leak check, and the others keep clear of them.
"""

import os
import pathlib
import subprocess
import sys

from driver import cli, get_clipboard, read_position, run, tiles_of, xdotool
from runner import run_cases
from walk import walk

os.environ["LSAN_OPTIONS"] = "detect_leaks=0"


def set_clipboard(app, text):
    subprocess.run(["xclip", "-selection", "clipboard"], input=text, text=True, check=True,
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    app.expect(get_clipboard, text)


def paste(app, text):
    set_clipboard(app, text)
    app.press("ctrl+v")


def test_paste_and_copy_board(app):
    paste(app, "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
    app.see_tiles("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
    app.see("Solvable")
    square = cli("scramble", "ksquare", 4, "--seed", 1)
    paste(app, square)
    app.see_tiles(tiles_of(square))
    set_clipboard(app, "something else")
    assert app.copy() == square


def test_paste_moves(app):
    app.open_board("ksquare 2/1 -4/3 -2")
    paste(app, "col 1")
    app.see("Your answer is right and shortest: 1 move")
    app.press("space")
    app.see("Solved")
    assert app.copy("ctrl+shift+c") == "1\ncol 1\n"


def test_judge_and_copy_answers(app):
    app.open_board("slide 3x3/4 1 3/7 2 6/0 5 8")
    paste(app, "D D D")
    app.see("Your answer is wrong: move 3")
    app.see_tiles("0 1 3/4 2 6/7 5 8")
    paste(app, "DDL")
    app.see("Your answer is legal but unfinished")
    paste(app, "UDUURDDR")
    app.click("Read as the Gap")
    app.see("Your answer is right: 8 moves, 2 longer than the shortest")
    app.click("Play Shorter")
    app.see_no("Your answer")

    app.activate("merge-runs")
    for notation, text in ("gap", "U2 R D2 R"), ("numbers", "7 4 1 2 5 8"), ("tile", "D2 L U2 L"):
        app.activate("copy-solution-as", notation)
        app.expect(get_clipboard, f"6\n{text}\n")
    app.see("Solution copied. Each letter is the way the tile goes")
    app.activate("merge-runs")

    app.activate("close-solution")
    paste(app, "RD")
    app.click("Read as a Scramble")
    app.see_tiles("1 2 3/4 0 6/7 5 8")


def test_paste_seed(app):
    app.activate("new", "slide 3x3 snail")
    app.see_title("8-puzzle, snail")
    dealt = tiles_of(app.copy())
    app.activate("copy-seed")
    app.see("Seed copied")
    app.activate("new", "ksquare 3")
    app.see_title("k-Square")
    app.press("ctrl+v")
    app.see_tiles(dealt)
    paste(app, "987654")
    app.see_title("8-puzzle, snail · Seed 987654")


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


def choose_file(app, title, path):
    app.wait_for_focus(title)
    if title.startswith("Open"):
        app.press("ctrl+l")

    # A chooser that is still filling itself in can lose or complete keys, so read the name back.
    def enter_path():
        app.press("ctrl+a")
        app.type(str(path))
        app.press("ctrl+a ctrl+c End")
        return get_clipboard()

    app.expect(enter_path, str(path))

    # The chooser ignores Return until it has looked the name up.
    def confirm():
        if xdotool("getactivewindow") != app.window_id:
            app.press("Return")
        return len(app.tree.list_windows())

    app.expect(confirm, 1)
    app.wait_for_focus("Motley$")


def test_file_choosers(app):
    app.open_board("slide 3x3/4 1 3/7 2 6/0 5 8")
    app.press("Down")
    app.press("ctrl+s")
    choose_file(app, "Save Game", app.home / "chosen.motley")
    app.see_title("chosen.motley")
    app.activate("export", "json")
    choose_file(app, "Export Board", app.home / "exported.json")
    app.expect(lambda: read_position(app.home / "exported.json"), [4, 1, 3, 0, 2, 6, 7, 5, 8])
    app.open_board("ksquare 1/1")
    app.click("Open")
    choose_file(app, "Open Puzzle", app.home / "chosen.motley")
    app.see_tiles("4 1 3/0 2 6/7 5 8")
    app.see("1 move")


def install_theme(app):
    """One that comes in a resource, as Yaru does. Its dark variant lowers the header."""
    folder = app.home / "data" / "themes" / "Packed" / "gtk-4.0"
    folder.mkdir(parents=True)
    for name, margin in ("gtk.css", 0), ("gtk-dark.css", 100):
        app.write(name, f"headerbar {{ margin-top: {margin}px; }}")
        (folder / name).write_text(f'@import url("resource:///packed/{name}");')
    listing = app.write("packed.xml", '<gresources><gresource prefix="/packed"><file>gtk.css</file>'
                        "<file>gtk-dark.css</file></gresource></gresources>")
    run("glib-compile-resources", "--sourcedir", app.home, "--target", folder / "gtk.gresource",
        listing)
    (app.home / "config" / "gtk-4.0").mkdir(parents=True, exist_ok=True)
    return app.write("config/gtk-4.0/settings.ini", "[Settings]\ngtk-theme-name=Packed\n")


def test_light_and_dark_under_another_theme(app):
    app.quit()
    settings = install_theme(app)
    app.start()
    for scheme in "light", "dark", "light", "dark", "system":
        app.activate("color-scheme", scheme)
        app.expect(lambda: app.locate("^Hint", "button")[-1] > 100, scheme == "dark")
    app.quit()
    settings.unlink()
    app.start()


def test_random_walk(app):
    walk(app, n_rounds=1)


run_cases(globals())
