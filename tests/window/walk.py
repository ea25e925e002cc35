"""A random walk over the window's actions, keys and clicks. MOTLEY_WALK_SEED picks another."""

import os
import random
import re

from driver import cli, get_clipboard, xdotool

KEYS = ("Left Right Up Down Page_Up Page_Down shift+Left shift+Down r c t h g w x y z 1 2 0 "
        "minus space comma period Home End BackSpace Escape ctrl+z ctrl+Return").split()
SHAPES = ["slide 3x3x3", "slide 2x2x2", "slide 3x3", "slide 1x1x5", "slide 4x1x3", "slide 1x1",
          "slide 40x40", "slide 7x7x7", "ksquare 1", "ksquare 4", "ksquare 5", "ksquare 40"]
FORMATS = ["plain", "sopc013", "uva716", "slidysim", "tatham", "json"]

# What the walk gives to the actions that take a parameter. Any other gets nonsense.
TARGETS = {
    "color-scheme": ["system", "light", "dark"],
    "copy-board-as": FORMATS,
    "copy-solution-as": ["tile", "gap", "numbers"],
    "cut": ["x", "y", "z"],
    "export": FORMATS,
    "export-cases-path": ["walk.csv", "walk.txt"],
    "export-path": ["walk.png", "walk.svg", "walk.pdf", "walk.csv"],
    "goal": ["gap-first", "gap-last", "snail"],
    "new": SHAPES + ["slide 3x3 snail"],
    "new-game": SHAPES,
    "open-example": ["uva716-sample.in", "sopc013-square.in", "loyd-14-15.txt"],
    "open-path": ["walk.motley", "missing.motley"],
    "read-as": SHAPES,
    "save-path": ["walk.motley"],
    "speed": [0.0, 0.5, 1000.0, -10.0],
}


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
    xdotool("key", "--delay", 2, *dice.choices(KEYS, k=3))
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
        unsolvable = app.see("Unsolvable|Solvable|Solved")[0] == "Unsolvable"
        return (saved == get_clipboard()
                and unsolvable == ("unsolvable" in cli("check", text=saved)))

    app.wait(compare)
    app.see_no("GtkLabel")


def walk(app, n_rounds, leave_out=()):
    """Each round takes every action once."""
    dice = random.Random(int(os.environ.get("MOTLEY_WALK_SEED", 1)))
    actions = sorted(item for item in app.actions().items() if item[0] not in leave_out)
    app.activate("new-game", "slide 3x3x3")
    for _ in range(n_rounds):
        for action, (_, parameter, _) in dice.sample(actions, len(actions)):
            targets = TARGETS.get(action, [1.0 if parameter == "d" else "nonsense"])
            if dice.random() < 0.15:
                app.activate("new-game", dice.choice(SHAPES))
            app.activate(action, dice.choice(targets) if parameter else None)
            close_dialogs(app)
            take_random_input(app, dice)
        check_consistent(app)
    app.press("Escape")
