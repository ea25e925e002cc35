"""Wins, their log, and games that were put aside."""

import contextlib
import itertools
import re
import sqlite3

from driver import cli, xdotool
from runner import run_cases

KEYS = {"L": "Left", "R": "Right", "U": "Up", "D": "Down"}


def deal(app, header):
    """Returns the keys that solve the new game."""
    before = app.title()
    app.activate("new-game", header)
    app.wait(app.title, lambda title: title != before)
    return [KEYS[letter] for letter in cli("solve", text=app.copy()).split()[1]]


def ask_log(app, sql):
    with contextlib.closing(sqlite3.connect(app.data / "solves.sqlite", timeout=90)) as log:
        return log.execute(sql).fetchall()


def read_clock(app, name):
    return int(re.search(r"time-ms (\d+)", app.save(name).read_text())[1])


def test_win_is_logged_and_replayed(app):
    keys = deal(app, "slide 3x3")
    app.press(" ".join(keys))
    app.see("Your first at this size")
    app.see(rf"{len(keys)} moves · {len(list(itertools.groupby(keys)))} pushes · [\d.]+ moves a second")
    app.see("No way is shorter than yours")
    app.expect(lambda: ask_log(app, "SELECT size, kind, n_moves, best_known FROM solves"),
               [("slide 3x3", "full", len(keys), len(keys))])

    app.click("^Replay")
    app.see(".*Your solve, as you played it")
    app.see_tiles("1 2 3/4 5 6/7 8 0")
    app.activate("close-solution")
    app.see_enabled("replay")
    app.activate("restart")
    app.see("0 moves")
    app.press(" ".join(keys))
    app.see("Well done! A deal seen before")


def test_statistics_delete_and_undo(app):
    app.press(" ".join(deal(app, "slide 4x2")))
    app.see("Your first at this size")
    app.click("Statistics")
    app.see("1 solve$", dialog="Statistics")
    app.click("Delete", dialog="Statistics")
    app.see("0 solves", dialog="Statistics")
    app.click("Undo", dialog="Statistics")
    app.see("1 solve$", dialog="Statistics")
    app.click("Replay", dialog="Statistics")
    app.see(".*Your solve of")
    app.wait_for_focus("Motley$")


def test_pause_stops_the_clock_and_hides_the_board(app):
    keys = deal(app, "slide 3x3")
    app.press(f"{keys[0]} p")
    app.see_state("pause", True)
    app.see("Paused")
    app.see_tiles([])
    paused_at = read_clock(app, "paused.motley")
    assert read_clock(app, "still-paused.motley") == paused_at
    app.click("Resume")
    app.see_state("pause", False)
    assert read_clock(app, "resumed.motley") > paused_at

    xdotool("windowminimize", app.window_id)
    app.see_state("pause", True)
    xdotool("windowactivate", app.window_id)
    app.see_state("pause", False)
    app.wait_for_focus("Motley$")


def test_game_put_aside_survives_a_kill(app):
    app.press(" ".join(deal(app, "slide 3x3")[:3]))
    app.see("3 moves")
    title, tiles = app.title(), app.tiles()
    deal(app, "slide 4x2")
    app.wait(lambda: "slide 4x2" in (app.data / "autosave.motley").read_text())
    app.kill()

    (app.data / "solves.sqlite").write_text("A power cut has left nothing of the log but this.")
    app.start()
    app.see("The solve log was damaged")
    app.see_enabled("undo")
    app.activate("undo")
    app.see_title(title)
    app.see_tiles(tiles)

    deal(app, "slide 3x2")
    app.activate("unfinished")
    app.click("3 moves", "list item", dialog="Unfinished Games")
    app.see_title(title)
    app.wait_for_focus("Motley$")


run_cases(globals())
