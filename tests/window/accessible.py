"""Reads a program's widgets as a screen reader does, over the AT-SPI bus.

Only roles are remembered, so a reading is never stale. The questions for one level of the tree are
all sent before the first answer is awaited, which keeps it quick on a busy machine.
"""

import collections

from gi.repository import Gio, GLib

ACCESSIBLE = "org.a11y.atspi.Accessible"
ROOT = "/org/a11y/atspi/accessible/root"
PROPERTIES = "org.freedesktop.DBus.Properties"
LEAVES = {"button", "grid cell", "image", "label", "list item"}
WINDOW_COORDINATES = 1
TIMEOUT_MILLISECONDS = 60000

Widget = collections.namedtuple("Widget", "path name")
Box = collections.namedtuple("Box", "x y width height")


def call(bus, name, path, interface, method, arguments=None):
    return bus.call_sync(name, path, interface, method, arguments, None,
                         Gio.DBusCallFlags.NONE, TIMEOUT_MILLISECONDS, None).unpack()


def ask_bus(bus, method, arguments=None):
    return call(bus, "org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus",
                method, arguments)[0]


def connect(session_bus):
    address, = call(session_bus, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress")
    flags = Gio.DBusConnectionFlags
    return Gio.DBusConnection.new_for_address_sync(
        address, flags.AUTHENTICATION_CLIENT | flags.MESSAGE_BUS_CONNECTION, None, None)


def find_tree(bus, pid):
    """The tree of that process, or None until it has registered."""
    for name, _ in call(bus, "org.a11y.atspi.Registry", ROOT, ACCESSIBLE, "GetChildren")[0]:
        if ask_bus(bus, "GetConnectionUnixProcessID", GLib.Variant("(s)", [name])) == pid:
            return Tree(bus, name)
    return None


class Tree:
    def __init__(self, bus, name):
        self.bus = bus
        self.name = name
        self.roles = {}

    def _ask_all(self, questions):
        """The answers in order. A GLib.Error means that a widget has just gone."""
        results = {}
        for index, question in enumerate(questions):
            self.bus.call(self.name, *question, None, Gio.DBusCallFlags.NONE, TIMEOUT_MILLISECONDS,
                          None, lambda _, result, at: results.update({at: result}), index)
        while len(results) < len(questions):
            GLib.MainContext.default().iteration(True)
        return [self.bus.call_finish(results[at]).get_child_value(0) for at in sorted(results)]

    def _list_children(self, paths):
        answers = self._ask_all([(path, ACCESSIBLE, "GetChildren", None) for path in paths])
        return [[children.get_child_value(at).get_child_value(1).get_string()
                 for at in range(children.n_children())] for children in answers]

    def _learn_roles(self, paths):
        new = [path for path in paths if path not in self.roles]
        answers = self._ask_all([(path, ACCESSIBLE, "GetRoleName", None) for path in new])
        self.roles.update(zip(new, (role.get_string().removeprefix("toggle ") for role in answers)))

    def _name(self, paths):
        name = GLib.Variant("(ss)", [ACCESSIBLE, "Name"])
        answers = self._ask_all([(path, PROPERTIES, "Get", name) for path in paths])
        return [Widget(path, text.get_variant().get_string()) for path, text in zip(paths, answers)]

    def list_windows(self):
        return self._name(self._list_children([ROOT])[0])

    def list_widgets(self, window, role):
        """The window's visible widgets of one role."""
        closed = LEAVES | ({"grid"} if role != "grid cell" else set())
        level, found = [window.path], []
        while level:
            level = sum(self._list_children(level), [])
            self._learn_roles(level)
            found += [path for path in level if self.roles[path] == role]
            level = [path for path in level if self.roles[path] not in closed]
        return self._name(found)

    def measure(self, path):
        """The widget's box within its window."""
        return Box(*call(self.bus, self.name, path, "org.a11y.atspi.Component", "GetExtents",
                         GLib.Variant("(u)", [WINDOW_COORDINATES]))[0])
