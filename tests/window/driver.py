"""Starts the real window and works it as a person would. Every wait is for a condition."""

import contextlib
import os
import pathlib
import re
import resource
import signal
import subprocess
import time

from gi.repository import Gio, GLib

import accessible

APP_ID = os.environ["MOTLEY_APP_ID"]
WINDOW_PATH = "/" + APP_ID.replace(".", "/") + "/window/1"
PATIENCE_SECONDS = float(os.environ.get("MOTLEY_PATIENCE", 90))
POLL_SECONDS = 0.02
CELL_NAME = re.compile(r"(?:Tile (-?\d+)|Gap), row (\d+), column (\d+)(?:, layer (\d+))?$")


def run(*command, text=None):
    return subprocess.run([str(word) for word in command], input=text, capture_output=True,
                          text=True, check=True, timeout=PATIENCE_SECONDS).stdout


def xdotool(*arguments):
    return run("xdotool", *arguments).strip()


def cli(*arguments, text=None):
    return run(os.environ["MOTLEY_CLI"], *arguments, text=text)


def tiles_of(plain):
    """The numbers below a plain board's header."""
    return [int(word) for word in plain.split("\n", 1)[1].split()]


def read_position(path):
    return tiles_of(cli("convert", "--to", "plain", path))


def get_clipboard():
    return subprocess.run(["xclip", "-selection", "clipboard", "-out"], capture_output=True,
                          text=True, timeout=PATIENCE_SECONDS).stdout


class App:
    """One user's Motley. Its files, data and settings are in `home`, and outlast a restart."""

    def __init__(self, home):
        self.home = pathlib.Path(home)
        self.data = self.home / "data" / "motley"
        self.session_bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.accessibility_bus = accessible.connect(self.session_bus)
        self.process = self.tree = self.window_id = None
        self.n_boards = 0

    def start(self, *arguments):
        environment = dict(os.environ, GSETTINGS_BACKEND="keyfile",
                           XDG_CONFIG_HOME=str(self.home / "config"),
                           XDG_DATA_HOME=str(self.data.parent))
        self.process = subprocess.Popen([os.environ["MOTLEY"], *arguments], cwd=self.home,
                                        env=environment)
        self.tree = self.wait(
            lambda: accessible.find_tree(self.accessibility_bus, self.process.pid))
        self.window_id = self.wait_for_focus("Motley$")

    def wait_for_exit(self, expected=0):
        status = self.process.wait(PATIENCE_SECONDS)
        self.process = None
        assert status == expected, f"the app exited with {status}"
        self.wait(lambda: APP_ID not in accessible.ask_bus(self.session_bus, "ListNames"))

    def quit(self):
        self.press("ctrl+q")
        self.wait_for_exit()

    def kill(self):
        self.process.kill()
        self.wait_for_exit(-signal.SIGKILL)

    def wait(self, read, accept=bool):
        """Returns the first reading that is accepted."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            status = self.process and self.process.poll()
            assert status is None, f"the app exited with {status}"
            try:
                reading = read()
                if accept(reading):
                    return reading
            except (GLib.Error, subprocess.CalledProcessError) as error:
                reading = error
            assert time.monotonic() < deadline, f"gave up waiting; last saw {reading!r}"
            time.sleep(POLL_SECONDS)

    def expect(self, read, expected):
        self.wait(read, lambda reading: reading == expected)

    def wait_for_focus(self, title):
        """Returns the X window."""
        def read():
            window_id = xdotool("getactivewindow")
            return window_id, xdotool("getwindowname", window_id)

        return self.wait(read, lambda focus: re.search(title, focus[1]))[0]

    # Reading

    def _find_window(self, dialog):
        windows = [window for window in self.tree.list_windows()
                   if (window.name == dialog if dialog else window.name.endswith("— Motley"))]
        if not windows:
            raise GLib.Error(f"no window {dialog or ''}")
        return windows[0]

    def title(self):
        return self._find_window(None).name

    def widgets(self, role, dialog=None):
        return self.tree.list_widgets(self._find_window(dialog), role)

    def names(self, role, dialog=None):
        return [widget.name for widget in self.widgets(role, dialog)]

    def see(self, pattern, role="label", dialog=None):
        """Waits for a widget whose name begins with the pattern, and returns the match."""
        def find(names):
            return next(filter(None, (re.match(pattern, name) for name in names)), None)

        return find(self.wait(lambda: self.names(role, dialog), find))

    def see_no(self, pattern, role="label"):
        """A window that shows no such widgets at all is not yet readable, and proves nothing."""
        self.wait(lambda: self.names(role),
                  lambda names: names and not any(re.match(pattern, name) for name in names))

    def see_title(self, text):
        self.wait(self.title, lambda title: text in title)

    def tiles(self):
        """The tiles on show, by layer, row and column."""
        cells = filter(None, map(CELL_NAME.match, self.names("grid cell")))
        return [tile for _, tile in sorted(
            ((int(cell[4] or 0), int(cell[2]), int(cell[3])), int(cell[1] or 0)) for cell in cells)]

    def see_tiles(self, tiles):
        if isinstance(tiles, str):
            tiles = [int(word) for word in tiles.replace("/", " ").split()]
        self.expect(self.tiles, tiles)

    # The pointer and the keys

    def locate(self, pattern, role, dialog=None):
        """The middle of a widget that has come to rest, as xdotool's mousemove takes it."""
        def measure():
            named = [each for each in self.widgets(role, dialog) if re.search(pattern, each.name)]
            return named and self.tree.measure(named[0].path)

        box = self.wait(lambda: (measure(), measure()),
                        lambda boxes: boxes[0] and boxes[0].width > 0 and boxes[0] == boxes[1])[0]
        window_id = self.wait_for_focus(dialog) if dialog else self.window_id
        frame = self.tree.measure(self._find_window(dialog).path)
        border = (self.size(window_id)[0] - frame.width) // 2 - 2 * frame.x

        # Newer GTK, whose frame starts before 0, leaves the padding of a button's parents out.
        across = 0.75 if frame.x < 0 and role == "button" else 0.5
        return ("--window", window_id,
                border + box.x + int(box.width * across), border + box.y + box.height // 2)

    def locate_tile(self, tile):
        return self.locate(f"^Tile {tile},", "grid cell")

    def size(self, window_id=None):
        geometry = xdotool("getwindowgeometry", window_id or self.window_id)
        return tuple(map(int, re.search(r"Geometry: (\d+)x(\d+)", geometry).groups()))

    def count_surfaces(self):
        """An open menu is one."""
        return len(xdotool("search", "--onlyvisible", "--class", "motley").split())

    def resize(self, width, height):
        """Keeps asking, as a drag does: the window takes less room once it is narrow."""
        def ask():
            xdotool("windowsize", self.window_id, width, height)
            return self.size()

        self.expect(ask, (width, height))

    def click(self, pattern, role="button", dialog=None):
        xdotool("mousemove", *self.locate(pattern, role, dialog), "click", "--delay", 0, 1)

    def click_tile(self, tile):
        self.click(f"^Tile {tile},", "grid cell")

    def drag_tile(self, tile, onto):
        xdotool("mousemove", *self.locate_tile(tile), "mousedown", 1,
                "mousemove", *self.locate_tile(onto), "mouseup", 1)

    def press(self, keys):
        xdotool("key", "--delay", 2, *keys.split())

    def type(self, text):
        xdotool("type", "--delay", 4, "--", text)

    # The window's actions

    def _call_actions(self, method, arguments=None):
        return accessible.call(self.session_bus, APP_ID, WINDOW_PATH, "org.gtk.Actions", method,
                               arguments)

    def actions(self):
        """For each name: whether it is enabled, its parameter's type, and its state in a list."""
        return self._call_actions("DescribeAll")[0]

    def see_enabled(self, action, enabled=True):
        self.expect(lambda: self.actions()[action][0], enabled)

    def see_state(self, action, state):
        self.expect(lambda: self.actions()[action][2], [state])

    def activate(self, action, target=None):
        targets = [] if target is None else [
            GLib.Variant("d", target) if isinstance(target, float)
            else GLib.Variant("s", str(target))]
        self._call_actions("Activate", GLib.Variant("(sava{sv})", (action, targets, {})))

    # Files and the clipboard

    def write(self, name, text):
        path = self.home / name
        path.write_text(text)
        return path

    def open(self, path):
        self.activate("open-path", path)
        self.see_title(path.name)

    def open_board(self, plain):
        """Opens a plain board, in which a slash may end a line."""
        self.n_boards += 1
        self.open(self.write(f"board-{self.n_boards}.txt", plain.replace("/", "\n")))

    def save(self, name):
        self.activate("save-path", self.home / name)
        self.see_title(name)
        return self.home / name

    @contextlib.contextmanager
    def limit_file_size(self, n_bytes):
        """Stands in for a full disk."""
        usual = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (n_bytes, usual[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, usual)

    def copy(self, keys="ctrl+c"):
        """Returns the clipboard's text once it has changed."""
        before = get_clipboard()
        self.press(keys)
        return self.wait(get_clipboard, lambda text: text not in ("", before))
