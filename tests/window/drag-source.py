"""A window from which the file named can be dragged. Its title says how far the drag has got."""

import sys

import gi
from gi.repository import Gio, GLib

gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, Gtk  # noqa: E402


def on_drag_begin(_source, drag):
    window.set_title("Dragging")
    drag.connect("notify::selected-action", lambda *_: window.set_title(
        "Accepted" if drag.get_selected_action() else "Dragging"))


uris = GLib.Bytes.new(Gio.File.new_for_path(sys.argv[1]).get_uri().encode() + b"\r\n")
source = Gtk.DragSource(content=Gdk.ContentProvider.new_for_bytes("text/uri-list", uris))
source.connect("drag-begin", on_drag_begin)
window = Gtk.Window(title="Drag source", decorated=False, default_width=100, default_height=100)
window.add_controller(source)
window.present()
GLib.MainLoop().run()
