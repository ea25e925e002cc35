"""Input that comes fast, at the wrong moment or at random, and the largest boards."""

from driver import cli, tiles_of
from runner import run_cases
from walk import walk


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
    app.press("r c Down r c Right r c Down r c Right r c Down r c Right r c Up r c Left r c r c")
    shown = app.copy()
    n_moves = int(app.see(r"(\d+) moves · ")[1])
    assert n_moves > 20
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


def test_random_walk(app):
    """test-desktop.py says why the file choosers are left to its own walk."""
    walk(app, n_rounds=2, leave_out={
        "choose-picture", "export", "export-animation", "export-cases", "export-image", "open",
        "open-answer", "save", "save-as"})


run_cases(globals())
