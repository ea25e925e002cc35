"""Images, printed solutions and animations."""

import subprocess

from driver import PATIENCE_SECONDS
from runner import run_cases

SIGNATURES = {"png": b"\x89PNG", "svg": b"<?xml", "pdf": b"%PDF", "GIF": b"GIF89a"}


def get_copied_image():
    return subprocess.run(["xclip", "-selection", "clipboard", "-target", "image/png", "-out"],
                          capture_output=True, timeout=PATIENCE_SECONDS).stdout


def test_refusals(app):
    app.open_board("slide 3x3/4 1 3/7 2 6/0 5 8")
    app.activate("export-path", "board.bmp")
    app.see("Could not export: the name must end in")
    app.activate("export-path", "board.gif")
    app.see("Could not export: an animation needs a solution")
    app.activate("export-path", "missing/board.png")
    app.see("Could not export: .*could not be written")


def test_every_form(app):
    app.open_board("slide 3x3/4 1 3/7 2 6/0 5 8")
    app.activate("solve")
    app.see_enabled("export-animation")
    for extension in SIGNATURES:
        app.activate("export-path", f"<b>&.{extension}")
    for extension, signature in SIGNATURES.items():
        path = app.home / f"<b>&.{extension}"
        app.wait(path.exists)
        assert path.read_bytes().startswith(signature)

    app.activate("copy-image")
    app.wait(lambda: get_copied_image().startswith(SIGNATURES["png"]))


def test_lesson(app):
    app.open_board("slide 3x3/4 1 3/7 2 6/0 5 8")
    app.see_enabled("export-animation", False)
    app.activate("teach")
    app.see_enabled("export-animation")
    app.activate("export-path", "lesson.gif")
    app.wait((app.home / "lesson.gif").exists)


def test_long_export_asks_and_stops(app):
    app.activate("new-game", "slide 40x40")
    app.see_title("40×40")
    app.activate("solve")
    app.see_enabled("export-animation")
    old = app.write("long.gif", "an older file")
    app.activate("export-path", old)
    app.see("This solution is too long to export whole", dialog="Choose Moves")
    app.click("Last move", "spin button", dialog="Choose Moves")
    app.press("ctrl+a")
    app.type("9999\t")
    app.click("^Export", dialog="Choose Moves")
    app.see("Exporting “long.gif”")
    app.click("Stop Export")
    app.see_no("Exporting")
    assert old.read_text() == "an older file"
    app.activate("close-solution")


run_cases(globals())
