"""Input that comes fast, at the wrong moment or at random, and the largest boards."""

import os
import random
import re

from driver import cli, get_clipboard, tiles_of, xdotool
from runner import run_cases

WALK_SEED = int(os.environ.get("MOTLEY_WALK_SEED", 1))
WALK_ROUNDS = int(os.environ.get("MOTLEY_WALK_ROUNDS", 3))
WALK_KEYS = ("Left Right Up Down Page_Up Page_Down shift+Left shift+Down r c t h g w x y z 1 2 0 "
             "minus space comma period Home End BackSpace Escape ctrl+z ctrl+Return").split()
SHAPES = ["slide 3x3x3", "slide 2x2x2", "slide 3x3", "slide 1x1x5", "slide 4x1x3", "slide 1x1",
          "slide 40x40", "slide 7x7x7", "ksquare 1", "ksquare 4", "ksquare 5", "ksquare 40"]
FORMATS = ["plain", "sopc013", "uva716", "slidysim", "tatham", "json"]

# What the walk gives to the actions that take a parameter. Any other gets nonsense.
TARGETS = {
    "color-scheme": ["system", "light", "dark"],
    "copy-board-as": FORMATS,
    "cut": ["x", "y", "z"],
    "export": FORMATS,
    "goal": ["gap-first", "gap-last"],
    "new-game": SHAPES,
    "open-example": ["uva716-sample.in", "sopc013-square.in", "loyd-14-15.txt"],
    "open-path": ["walk.motley", "missing.motley"],
    "read-as": SHAPES,
    "save-path": ["walk.motley"],
    "speed": [0.0, 0.5, 1000.0, -10.0],
}


def begin_endless_search(app):
    """No search proves an answer for a 6×6×6, so this one runs until something ends it."""
    board = cli("scramble", "slide", "6x6x6", "--seed", 3)
    app.open_board(board)
    app.press("ctrl+Return")
    app.see_enabled("stop")
    app.see("(.*… )?Best so far")
    app.activate("stop")
    app.see_enabled("search-longer")
    app.activate("go-start")
    app.press("ctrl+l")
    app.see_enabled("search-longer", False)
    return board


def see_no_answer(app):
    app.see_enabled("stop", False)
    app.see_enabled("play", False)
    app.see_no(".*Best so far")


def test_fast_input_during_playback(app):
    app.open_board(cli("scramble", "ksquare", 5, "--seed", 2))
    app.activate("speed", 0.5)
    app.press("Up Up Up Up Left Left Left Left ctrl+Return")
    app.see("[1-9] / ")
    app.press("r c Down r Right c r Down Right c r c Down r Right c r Up c r")
    app.press("r c r c r c")
    app.see(r"(2\d) moves · \1 clicks")
    shown = app.copy()
    n_moves = int(app.see(r"(\d+) moves · ")[1])
    app.see_tiles(tiles_of(shown))

    path = app.save("fast.motley")
    assert cli("convert", "--to", "plain", path) == shown
    app.open_board("ksquare 1/1")
    app.open(path)
    app.see_tiles(tiles_of(shown))
    app.press("ctrl+z " * n_moves)
    app.see_tiles(tiles_of(cli("scramble", "ksquare", 5, "--seed", 2)))
    app.activate("speed", 0.0)


def test_stop_keeps_the_best(app):
    board = begin_endless_search(app)
    app.click("^Stop")
    app.see("Best so far")
    app.see_enabled("search-longer")
    answer = app.write("answer.txt", app.copy("ctrl+shift+c"))
    assert cli("verify", "-", answer, text=board).startswith("Solved in")


def test_move_during_solve(app):
    begin_endless_search(app)
    app.press("Left Right")
    app.see("[12] moves? · ")
    see_no_answer(app)


def test_load_during_solve(app):
    begin_endless_search(app)
    app.open_board("slide 2x2/1 2/0 3")
    see_no_answer(app)
    app.press("ctrl+Return")
    app.see("1 move, proven shortest")


def test_close_during_solve(app):
    board = begin_endless_search(app)
    app.click("^Close$")
    app.wait_for_exit()
    app.start()
    assert app.copy() == board
    see_no_answer(app)


def test_largest_cube(app):
    app.resize(640, 600)
    board = cli("scramble", "slide", "100x100x100", "--seed", 1)
    gap = tiles_of(board).index(0)
    app.open_board(board)
    app.see("Solvable")
    app.press("ctrl+0")
    app.expect(app.tiles, [])
    app.press("g")
    app.see(f"Gap, row {gap // 100 % 100 + 1}, column {gap % 100 + 1}, layer {gap // 10000 + 1}$",
            "grid cell")
    app.press("Page_Up")
    app.see(f"Gap, .*, layer {gap // 10000 + 2}$", "grid cell")


def test_largest_square(app):
    board = cli("scramble", "ksquare", 1000, "--seed", 1)
    tiles = tiles_of(board)
    app.open_board(board)
    app.see("Solvable")
    app.press("ctrl+0")
    app.expect(app.tiles, [])
    app.wait(lambda: app.press("ctrl+plus") or app.names("grid"))
    tile, row, column = map(int, app.see(r"Tile (.*), row (.*), column (.*)", "grid cell").groups())
    assert tiles[1000 * row + column] == tile


def close_dialogs(app):
    """Keeps the walk's keys and clicks in the main window."""
    for dialog in app.wait(app.tree.list_windows)[1:]:
        if dialog.name:
            app.wait_for_focus(re.escape(dialog.name))
            app.press("Escape")
            app.wait_for_focus("— Motley$")


def take_random_input(app, dice):
    width, height = app.size()
    place = ("--window", app.window_id, dice.randrange(20, width - 20),
             dice.randrange(70, height - 20))
    xdotool("key", "--delay", 2, *dice.choices(WALK_KEYS, k=3))
    xdotool("mousemove", *place, "mousedown", 1,
            "mousemove_relative", "--", *dice.choice([(0, 0), (0, 0), (-15, 90), (90, 0)]),
            "mouseup", 1, "click", "--delay", 0, dice.choice([2, 4, 5]))


def check_consistent(app):
    """The status bar, the clipboard and a saved game agree about the board."""
    def compare():
        for action in "cancel-edit", "close-solution", "copy-board":
            app.activate(action)
        app.activate("save-path", "walk.motley")
        saved = cli("convert", "--to", "plain", app.home / "walk.motley")
        unsolvable = any(name.startswith("Unsolvable") for name in app.names("label"))
        return (saved == get_clipboard()
                and unsolvable == ("unsolvable" in cli("check", text=saved)))

    app.wait(compare)


def test_random_walk(app):
    dice = random.Random(WALK_SEED)
    actions = sorted(app.actions().items())
    app.activate("new-game", "slide 3x3x3")
    for _ in range(WALK_ROUNDS):
        for action, (_, parameter, _) in dice.sample(actions, len(actions)):
            targets = TARGETS.get(action, [1.0 if parameter == "d" else "nonsense"])
            if dice.random() < 0.15:
                app.activate("new-game", dice.choice(SHAPES))
            app.activate(action, dice.choice(targets) if parameter else None)
            close_dialogs(app)
            take_random_input(app, dice)
        check_consistent(app)
    app.press("Escape")


run_cases(globals())
