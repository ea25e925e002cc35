"""How long a user waits in the real window: for a hint, for Solve to begin, and for Solve All.

    bench-waits.py [CASES]

CASES is a file of boards, such as Korf's 100. Without it, a hundred 15-puzzles are dealt.
"""

import pathlib
import sys
import tempfile
import time

from driver import App, cli

BOARDS = ["slide 7x7", "slide 500x500", "slide 100x100x100", "ksquare 1000"]


def report(name, figure, unit, target=None):
    verdict = "" if target is None else f"target <= {target}" + "  MISSED" * (figure > target)
    print(f"  {name:<52}{figure:10.3f} {unit:<6} {verdict}", flush=True)


def measure(work):
    started = time.monotonic()
    work()
    return time.monotonic() - started


def wait_for_action(app, start, sign, enabled):
    app.activate(start)
    app.see_enabled(sign, enabled)


def measure_help(app, header):
    app.open_board(cli("scramble", *header.split(), "--seed", 1))
    time.sleep(1)
    report(f"{header}: Hint", measure(lambda: wait_for_action(app, "hint", "stop", False)), "s", 2)
    app.see("Hint")
    report(f"{header}: Solve begins to play",
           measure(lambda: wait_for_action(app, "solve", "play", True)), "s", 2)
    app.activate("close-solution")


def measure_solve_all(app, path):
    cli("solve", path)
    command_line = measure(lambda: cli("solve", path))
    app.open(path)
    time.sleep(1)
    window = measure(lambda: wait_for_action(app, "solve-all", "stop", False))
    app.see(r"(\d+) of \1 solved")
    report("every case, motley-cli solve", command_line, "s")
    report("every case, Solve All", window, "s")
    report("ratio", window / command_line, "x", 2)


with tempfile.TemporaryDirectory() as home:
    app = App(home)
    app.start()
    measure_solve_all(app, pathlib.Path(sys.argv[1]).resolve() if len(sys.argv) > 1 else app.write(
        "cases.txt", cli("scramble", "slide", "4x4", "--seed", 1, "--count", 100)))
    for header in BOARDS:
        measure_help(app, header)
    app.quit()
