"""The board under the hand: the editor, fast input, the solid cube, pictures and the map."""

import struct
import zlib

from driver import cli, read_position, run, xdotool
from runner import run_cases

EIGHT = "slide 3x3/4 1 3/7 2 6/0 5 8"


def drag(start, dx, dy):
    """Slowly enough not to be a click."""
    xdotool("mousemove", *start, "mousedown", 1, "sleep", 0.2,
            "mousemove_relative", "--", dx // 2, dy // 2,
            "mousemove_relative", "--", dx // 2, dy // 2, "mouseup", 1)


def test_typing_from_paper(app):
    app.open_board(EIGHT)
    app.press("ctrl+e")
    app.type("2 8 4 ")
    app.press("BackSpace")
    app.type("3, 1 6 77 4/7 0 6 ")
    app.see("6 is typed twice, at row 2, column 2 and at row 3, column 3. 5 is missing.")
    app.see_tiles("2 8 3/1 6 4/7 0 6")
    app.press("Home ctrl+e")
    app.type("1 ")
    app.press("Home ctrl+z")
    app.type("5 ")
    app.see("Unsolvable")

    app.click("^Goal$")
    app.see("Editing the goal")
    app.activate("edit-goal", "snail")
    app.see_tiles("1 2 3/8 0 4/7 6 5")
    app.click("Done")
    app.see_tiles("2 8 3/1 6 4/7 0 5")
    app.see("Solvable")
    app.see("Goal", "image")


def test_drag_and_swipe(app):
    app.open_board(EIGHT)
    drag(app.locate_tile(8), -70, 0)
    app.see_tiles("4 1 3/7 2 6/5 8 0")
    drag(app.locate_tile(4), 0, 70)
    app.see_tiles("4 1 3/7 2 0/5 8 6")
    drag(app.locate_tile(7), 20, 0)
    app.press("Down")
    app.see_tiles("4 1 0/7 2 3/5 8 6")


def test_hover(app):
    app.open_board(EIGHT)
    path = [word for tile in (0, 4, 1, 2) for word in (
        "mousemove", *(app.locate_tile(tile) if tile else app.locate("^Gap,", "grid cell")))]
    xdotool(*path[:5])
    app.activate("hover-moves")
    app.see_state("hover-moves", True)
    xdotool(*[word for step in range(5, 20, 5) for word in (*path[step:step + 5], "sleep", 0.05)])
    app.see_tiles("1 2 3/4 0 6/7 5 8")
    app.activate("hover-moves")


def test_no_key_is_lost_and_none_spoils_the_win(app):
    app.open_board(EIGHT)
    app.press("Down Up " * 30 + "Down Down Left Up Up Left Right Down")
    app.see("Solved")
    app.see("66 moves")
    app.press("space")
    app.see_title("Seed")


def test_letters_of_another_script(app):
    app.open_board("ksquare 2/1 2/3 4")
    run("setxkbmap", "ru")
    try:
        app.press("Cyrillic_ka Cyrillic_es")
        app.see_tiles("-3 -1/2 4")
    finally:
        run("setxkbmap", "us")


def test_solid_cube(app):
    app.open_board("slide 2x2x2/1 2/3 4/5 6/0 7")
    app.activate("solid-cube")
    *window, x, y = app.locate("Solid cube", "image")

    # Half a turn later, the keys still go by the screen.
    drag((*window, x - 200, y), 392, 0)
    app.press("Right")
    app.see("Solved")
    assert read_position(app.save("solid.motley")) == [1, 2, 3, 4, 5, 6, 7, 0]
    app.activate("solid-cube")
    app.see_tiles("1 2/3 4/5 6/7 0")


def write_png(path):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    path.write_bytes(b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", 1, 1, 8, 0, 0, 0, 0))
                     + chunk(b"IDAT", zlib.compress(b"\0\x80")) + chunk(b"IEND", b""))
    return path


def test_a_game_keeps_its_picture(app):
    app.open_board(EIGHT)
    app.activate("picture-path", app.write("broken.png", "not an image"))
    app.see("Could not use “broken.png” as a picture: it is damaged")
    image = write_png(app.home / "dot.png")
    app.activate("open-path", image)
    app.see_state("picture", str(image))
    saved = app.save("pictured.motley")

    def reopen():
        app.open_board(EIGHT)
        app.activate("picture", "")
        app.open(saved)

    reopen()
    app.see_state("picture", str(image))
    image.unlink()
    reopen()
    app.see("The picture “dot.png” is lost")


def test_map(app):
    app.open_board(cli("scramble", "slide", "200x200", "--depth", 1))
    app.click("Map of the board", "image")
    app.see(r"Tile \d+, row 100, column 100$", "grid cell")


def test_preferences(app):
    app.open_board(EIGHT)
    app.press("ctrl+comma")
    app.wait_for_focus("Preferences")
    app.press("Tab " * 5 + "space")
    app.see_state("tile-colors", "fringe")
    app.press("Escape")
    app.wait_for_focus("Motley$")


run_cases(globals())
