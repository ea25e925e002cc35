"""Teach Me, following an answer, Review and Why?, as a learner meets them."""

import re

from runner import run_cases

EIGHT = "slide 3x3/4 1 3/7 2 6/0 5 8"
KEYS = {"left": "Left", "right": "Right", "up": "Up", "down": "Down"}


def obey(app):
    """Makes the push that the guide names."""
    before = app.tiles()
    tiles, way = app.see(r"Push (.*) (left|right|up|down)$").groups()
    app.press(" ".join([KEYS[way]] * len(re.findall(r"\d+", tiles))))
    app.wait(app.tiles, lambda after: after != before)


def test_whole_lesson(app):
    app.open_board(EIGHT)
    app.click("^Teach Me")
    app.see("Step 1 of 4")
    app.see("A tile can only slide into the gap")
    app.click("Next Move")
    app.see("Push 7 and 4 down")
    obey(app)
    app.see("This takes 1 on its way")
    obey(app)

    app.see("Step 2 of 4")
    app.see_no("Push")
    app.click_tile(1)
    app.see("That moved 1, which was in place")
    app.click_tile(1)
    app.see_no("That moved")

    app.click("Show Me")
    app.see("Step 4 of 4")
    app.click("Let Me Try That")
    app.see_tiles("1 0 3/4 2 6/7 5 8")
    app.press("Up Up Left")
    app.see("That is the whole method")
    app.click("Try One Alone")
    app.see("Teach Me", "button")
    app.see_no("Step ")


def test_practice(app):
    app.open_board(EIGHT)
    app.activate("teach")
    app.click("^Practise")
    app.press("Down Down Down Return")
    app.see("Practice: The last three")
    tiles = app.tiles()
    assert tiles[:4] + tiles[6:7] == [1, 2, 3, 4, 7], tiles
    app.press("h h")
    app.see("Done in")
    app.click("^Another")
    app.see("Practice: The last three")


def test_following_by_hand(app):
    app.open_board(EIGHT)
    app.activate("teach")
    app.click("Play All")
    app.see("Push 7 and 4 down")
    app.see(r"0 / 6 · 0:02 left")
    app.press("Return")
    app.see("Push 1 left")
    app.see_tiles("0 1 3/4 2 6/7 5 8")

    # The speed menu and the slider give the keys back to the board.
    app.click("^Speed")
    app.press("Down Down Return")
    app.see_state("speed", 1.0)
    app.see(r"2 / 6 · 0:04 left")
    app.press("Return")
    app.see(r"3 / 6")
    app.press("comma")
    app.see(r"2 / 6")
    app.click("Position in the solution", "slider")
    app.see(r"3 / 6")
    app.press("Up")
    app.see_tiles("1 2 3/4 0 6/7 5 8")


def test_whole_review(app):
    app.open_board(EIGHT)
    app.see_enabled("review", False)
    app.press("Down Down Up Left Right Down Left Up Up Left")
    app.see("Solved")
    app.activate("review")
    app.see("Every figure is exact")
    app.see("Moves 3–4")
    app.see("4 lost")

    app.click("Better Line")
    app.see("Push 1 left")
    app.click("Graph of the moves", "image")
    app.see(r"[45] / 10")
    app.click("Try Again")
    app.see("Your turn. From here it can be done in 4 moves")
    app.see_tiles("0 1 3/4 2 6/7 5 8")
    app.press("Left Up Up Left")
    app.see("Solved")
    app.activate("review")
    app.see("Perfect play")


def test_why_counts_and_holds(app):
    app.open_board("slide 3x3/2 1 3/4 5 6/7 0 8")
    app.press("w")
    app.see("One number is odd and the other even")
    app.see(r"A: 8 → gap .*\nB: 2 → 1 \(1 swap, odd\)")
    app.click("Count One by One")
    app.see("Swap 1 sends 8 home")
    app.press("Left")
    app.see("They were 2 and 1 before that move, and their parities still differ")
    app.click("^Inversions")
    app.see("The count is odd")
    app.press("Escape")
    app.see_state("why", False)


run_cases(globals())
