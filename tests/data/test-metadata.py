"""Checks the files that ship beside the programs, with the desktop's own tools. Reports in TAP."""

import configparser
import json
import os
import pathlib
import shutil
import subprocess
import sys
import tempfile
import traceback
import unittest
from xml.etree import ElementTree

APP_ID = os.environ["MOTLEY_APP_ID"]
CLI = os.environ["MOTLEY_CLI"]
SOURCE = pathlib.Path(os.environ["MOTLEY_SOURCE"])
BUILT = pathlib.Path(os.environ["MOTLEY_DATA_BUILD"])
DATA = SOURCE / "data"
MIME_TYPE = "application/x-motley"


def require(program):
    if shutil.which(program) is None:
        raise unittest.SkipTest(f"{program} is not installed")


def run(*command, **environment):
    """Returns all that a command printed, and fails unless it succeeded."""
    require(command[0])
    result = subprocess.run(command, env=os.environ | environment, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, f"{command} exited with {result.returncode}:\n{result.stdout}"
    return result.stdout


def expect(found, expected):
    assert found == expected, f"found {found!r}, expected {expected!r}"


def test_desktop_file():
    path = BUILT / f"{APP_ID}.desktop"
    parser = configparser.ConfigParser(interpolation=None)
    parser.read(path, encoding="utf-8")
    expect(parser["Desktop Entry"]["Icon"], APP_ID)
    expect(parser["Desktop Entry"]["MimeType"], MIME_TYPE + ";")
    expect(run("desktop-file-validate", path), "")


def test_metainfo():
    path = BUILT / f"{APP_ID}.metainfo.xml"
    component = ElementTree.parse(path).getroot()
    expect(component.findtext("id"), APP_ID)
    expect(component.findtext("launchable"), f"{APP_ID}.desktop")
    expect(component.find("releases/release").get("version"), os.environ["MOTLEY_VERSION"])

    # Newer validators insist on a home page, which only a publisher can give.
    if component.find("url") is None:
        ElementTree.SubElement(component, "url", type="homepage").text = "https://example.org/"
    ElementTree.ElementTree(component).write(path.name)
    run("appstreamcli", "validate", "--no-net", path.name)


def test_schema():
    expect(run("glib-compile-schemas", "--strict", "--targetdir=.", BUILT), "")
    keys = run("gsettings", "--schemadir", ".", "list-keys", APP_ID)
    assert "window-width" in keys.split(), keys


def test_mime_type():
    def detect(name, text):
        pathlib.Path(name).write_text(text)
        return run("gio", "info", "-a", "standard::content-type", name, **private).split()[-1]

    private = {"XDG_DATA_HOME": os.getcwd(), "XDG_DATA_DIRS": os.getcwd()}
    os.makedirs("mime/packages")
    shutil.copy(BUILT / f"{APP_ID}.xml", "mime/packages")
    expect(run("update-mime-database", os.path.abspath("mime"), **private), "")

    game = run(CLI, "convert", "--to", "motley", DATA / "examples/loyd-14-15.txt")
    expect(detect("game.motley", game), MIME_TYPE)
    expect(detect("known-by-content", game), MIME_TYPE)
    expect(detect("known-by-name.motley", "damaged\n"), MIME_TYPE)
    expect(detect("prose", "motley is the only wear\n"), "text/plain")


def test_ui_files():
    paths = sorted(DATA.glob("**/*.ui"))
    assert paths
    for path in paths:
        # The tool knows none of our types, properties or handlers.
        # The window's tests cover the rest.
        tree = ElementTree.parse(path)
        for element in list(tree.iter()):
            base = element.get("class" if element.tag == "object" else "parent", "")
            ours = base.startswith("Motley")
            if ours and element.tag == "object":
                element.set("class", "GtkBox")
            elif ours:
                element.set("parent", "GtkWindow")
            for child in list(element):
                if (child.tag in ("signal", "binding") or "bind-source" in child.attrib
                        or ours and child.tag == "property"):
                    element.remove(child)
        tree.write(path.name, encoding="utf-8")

    require("gtk4-builder-tool")
    script = 'for file in *.ui; do gtk4-builder-tool validate "$file" || exit; done'
    run("xvfb-run", "-a", "sh", "-c", script, G_DEBUG="fatal-warnings", GDK_BACKEND="x11",
        GDK_DEBUG="gl-disable", GSETTINGS_BACKEND="memory", GTK_A11Y="none")


def test_man_pages():
    for name in "motley.1", "motley-cli.1":
        expect(run("groff", "-man", "-Tutf8", "-ww", "-z", DATA / name), "")


def test_examples():
    def judge(path):
        return [json.loads(line)["solvable"]
                for line in run(CLI, "check", "--json", path).splitlines()]

    expect({path.name: judge(path) for path in DATA.glob("examples/*")}, {
        "hardest-15-puzzle.txt": [True],
        "hardest-2x2x2.txt": [True],
        "loyd-14-15.txt": [False],
        "sopc013-square.in": [True],
        "uva716-sample.in": [False, True],
    })
    answer = json.loads(run(CLI, "solve", "--json", DATA / "examples/hardest-2x2x2.txt"))
    expect((answer["length"], answer["shortest"]), (19, True))


def test_flatpak_manifest():
    manifest = json.loads((SOURCE / "flatpak" / f"{APP_ID}.json").read_text())
    expect(manifest["id"], APP_ID)
    expect(manifest["command"], "motley")
    expect(sorted(manifest["finish-args"]),
           ["--device=dri", "--share=ipc", "--socket=fallback-x11", "--socket=wayland"])


def main():
    cases = [case for name, case in globals().items() if name.startswith("test_")]
    n_failed = 0

    print(f"1..{len(cases)}")
    for number, case in enumerate(cases, 1):
        title = f"{number} {case.__name__[5:].replace('_', ' ')}"
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ["XDG_CACHE_HOME"] = folder
            try:
                case()
                print(f"ok {title}")
            except unittest.SkipTest as reason:
                print(f"ok {title} # SKIP {reason}")
            except Exception:
                print("# " + traceback.format_exc().strip().replace("\n", "\n# "))
                print(f"not ok {title}")
                n_failed += 1
    sys.exit(n_failed > 0)


main()
