"""Runs a program's test_ functions in order and reports in TAP. Arguments choose some by name.

The cases share one running app. After a failure the next case gets a new one with an empty home.
"""

import sys
import tempfile
import time
import traceback

from driver import App


def test_exits_cleanly(app):
    app.quit()


def run_cases(namespace):
    cases = [case for name, case in namespace.items() if name.startswith("test_")
             and (len(sys.argv) == 1 or name[5:] in sys.argv)] + [test_exits_cleanly]
    unknown = [name for name in sys.argv[1:] if "test_" + name not in namespace]
    assert not unknown, f"no such case: {' '.join(unknown)}"
    app, n_failed = None, 0

    print(f"1..{len(cases)}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        for number, case in enumerate(cases, 1):
            started, result = time.monotonic(), "ok"
            try:
                if app is None:
                    app = App(tempfile.mkdtemp(dir=folder))
                    app.start()
                case(app)
            except Exception:
                print("# " + traceback.format_exc().strip().replace("\n", "\n# "))
                if app is not None and app.process is not None:
                    app.process.kill()
                    app.process.wait()
                app, n_failed, result = None, n_failed + 1, "not ok"
            print(f"{result} {number} {case.__name__[5:].replace('_', ' ')}\n"
                  f"# {time.monotonic() - started:.1f} s", flush=True)
    sys.exit(n_failed > 0)
