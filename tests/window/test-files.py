"""The ways in and out, and that nothing is lost on any of them."""

import os
import pathlib
import re

from driver import cli, read_position
from runner import run_cases

EIGHT = "slide 3x3/4 1 3/7 2 6/0 5 8"
AFTER_ONE_MOVE = "4 1 3/0 2 6/7 5 8"


def begin_game(app):
    app.open_board(EIGHT)
    app.press("Down")
    app.see_tiles(AFTER_ONE_MOVE)


def test_ambiguous_list_and_goal(app):
    begin_game(app)
    app.activate("open-path", app.write("list.txt", "1 0 2 3 4 5 6 7"))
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


def test_cases_are_solved_and_judged(app):
    path = app.write("course.txt", "1 0 2 3 4 5 6 7 8\n3 1 2 0 4 5 6 7 8\n0 2 1 3 4 5 6 7 8\n")
    app.open(path)
    app.click("Gap First")
    app.click("Solve All")
    app.see("2 of 2 solved, 2 proven")
    app.see("Case 2: .*solvable\n1 move, proven", "list item")

    answers = app.home / "answers.txt"
    app.activate("export-cases-path", answers)
    app.see("Saved “answers.txt”")
    verdicts = cli("verify", "--goal", "gap-first", "--verdicts", path, answers)
    assert verdicts.count("Solved in 1") == 2 and "Rightly unsolvable" in verdicts
    app.activate("export-cases-path", app.home / "table.csv")
    app.see("Saved “table.csv”")
    assert len((app.home / "table.csv").read_text().splitlines()) == 4

    answers.write_text(answers.read_text().replace("D", "U"))
    app.activate("open-path", answers)
    app.see(".*\nYour answers: 2 of 3 right")
    app.see("Legal but unfinished, .* As the gap’s moves")
    app.click("Case 1", "list item")
    app.see("Your answer is right and shortest")

    # The list does not keep the arrows.
    app.press("Right")
    app.see("Solved")


def test_link_is_read_as_text(app):
    app.activate("open-path", "https://example.org/puzzles/js/fifteen.html#2x2:1,2,0,3")
    app.see_tiles("1 2/0 3")


def test_bad_input(app):
    begin_game(app)
    for name, text, message in [
        ("<b>a&amp;<i>.txt", "1 2 3\n4 5 5\n7 8 0\n", "<b>a&amp;<i>.txt:2: .*5.*6"),
        ("empty.txt", "", "empty.txt"),
        ("binary.txt", "\x7fELF\0\1\0\0\0\2" * 9, "binary.txt"),
        ("huge.txt", "slide 1000x1000x1000\n", "huge.txt:1: .*limit"),
        ("newer.motley", "motley 3\nend\n", "newer.motley:1: .*newer version.*motley 3"),
    ]:
        app.activate("open-path", app.write(name, text))
        app.see("Could not open: " + message)
    app.activate("open-path", app.home / "missing.txt")
    app.see("Could not open: .*missing.txt")
    app.see_tiles(AFTER_ONE_MOVE)
    app.see("1 move · 1 push")

    app.open(app.write("<u>good&.txt", "1 2\n0 3\n"))
    app.see("<u>good&.txt$")


def test_save_keeps_import(app):
    text = "2\n2\n1 2 3 4\n5 7 6 0\n2\n2 1 3 5\n4 6 0 7\n"
    path = app.write("cases.in", text)
    (app.home / "link.motley").symlink_to(path)
    os.link(path, app.home / "hard-link.motley")

    # The document portal shows a dropped file in a folder of its own, with another inode.
    (app.home / "portal").mkdir()
    dropped = app.write("portal/cases.in", text)
    app.open(path)
    for target in path, app.home / "link.motley", app.home / "hard-link.motley", dropped:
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
        # The autosave fails too, and its message may take this one's place.
        app.wait(lambda: app.activate("save") or "\n".join(app.names("label")),
                 lambda labels: re.search("Could not save: .*whole.motley", labels))
        assert path.read_text() == text
    app.press("ctrl+s")
    app.expect(lambda: read_position(path), [0, 1, 3, 4, 2, 6, 7, 5, 8])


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
