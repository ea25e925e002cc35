#!/usr/bin/env python3
"""Checks po/ against the sources. Usage: check-catalogues.py CHECK [XGETTEXT_OPTION...]"""

import ast
import re
import subprocess
import sys
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

TOP = Path(__file__).resolve().parents[2]
PO = TOP / "po"

# What decides the messages in Meson's "glib" preset, which Meson shows to no test.
PRESET = ["--from-code=UTF-8", "-k_", "-kN_", "-kC_:1c,2", "-kNC_:1c,2", "-kg_dcgettext:2",
          "-kg_dngettext:2,3", "-kg_dpgettext2:2c,3"]
SOURCES = ["src/**/*.[ch]", "data/**/*.ui", "data/**/*.in"]
NOT_SOURCES = ["data/examples/*", "data/*.gresource.xml.in"]

# Words that a user must type, or that a program looks for, whatever the language.
LITERAL = re.compile(r"--[a-z]+|gap-(?:last|first)|motley-cli", re.ASCII)


@dataclass
class Message:
    key: tuple  # context, singular, plural
    comments: list
    files: list
    fuzzy: bool
    translations: list


def parse_message(block):
    def marked(mark):
        return re.findall(f"^#{re.escape(mark)} (.*)", block, re.M)

    fields = {
        name: "".join(map(ast.literal_eval, strings.splitlines()))
        for name, strings in re.findall(r'^(msg\S+) ((?:".*"\n?)+)', block, re.M)
    }
    return Message(
        key=tuple(fields.get(name, "") for name in ("msgctxt", "msgid", "msgid_plural")),
        comments=marked("."),
        files=" ".join(marked(":")).split(),
        fuzzy="fuzzy" in " ".join(marked(",")),
        translations=[text for name, text in fields.items() if name.startswith("msgstr")],
    )


def parse(text):
    """The messages by key, without the header and the obsolete ones."""
    messages = map(parse_message, text.split("\n\n"))
    return {message.key: message for message in messages if message.key[1]}


def read(name):
    return parse((PO / name).read_text("utf-8"))


def read_list(name):
    return re.sub("#.*", "", (PO / name).read_text("utf-8")).split()


def read_catalogues():
    return [(f"{language}.po", read(f"{language}.po")) for language in read_list("LINGUAS")]


def extract(files):
    command = ["xgettext", "--output=-", *PRESET, *sys.argv[2:], *files]
    return parse(subprocess.check_output(command, cwd=TOP, encoding="utf-8"))


def find(patterns):
    return {str(path.relative_to(TOP)) for pattern in patterns for path in TOP.glob(pattern)}


def check_potfiles():
    messages = extract(sorted(find(SOURCES) - find(NOT_SOURCES)))
    needed = {name for message in messages.values() for name in message.files}
    listed = set(read_list("POTFILES"))
    for name in sorted(needed - listed):
        yield f"POTFILES misses {name}"
    for name in sorted(listed - needed):
        yield f"POTFILES lists {name}, which is gone or has nothing to translate"


def check_template():
    fresh, template = extract(read_list("POTFILES")), read("motley.pot")
    for key in sorted(fresh.keys() | template.keys()):
        if key not in fresh or key not in template or fresh[key].comments != template[key].comments:
            yield f"motley.pot is out of date at {key[1]!r}: build the target motley-update-po"


def check_linguas():
    for language in {path.stem for path in PO.glob("*.po")} ^ set(read_list("LINGUAS")):
        yield f"LINGUAS and the catalogues disagree on {language}"


def check_complete():
    template = read("motley.pot")
    for name, messages in read_catalogues():
        if subprocess.call(["msgfmt", "--check", "--output-file=/dev/null", PO / name]) != 0:
            yield f"{name} fails msgfmt --check"
        for key in template:
            if key not in messages or messages[key].fuzzy or not all(messages[key].translations):
                yield f"{name} does not translate {key[1]!r}"


def check_literals():
    for name, messages in read_catalogues():
        for (_, source, _), message in messages.items():
            for literal in LITERAL.findall(source):
                if any(literal not in text for text in message.translations):
                    yield f"{name} loses {literal} from {source!r}"


def find_labels(element):
    """The labels that are on show together with @element, so not those inside its submenus."""
    for child in element:
        if child.get("name") == "label" and child.get("translatable") and "_" in child.text:
            yield child
        elif child.tag == "submenu":
            yield from find_labels(child.findall("attribute"))
        elif child.tag != "menu":
            yield from find_labels(child)


def find_label_groups():
    """The labels of each window, menu and submenu."""
    for path in sorted(TOP.glob("data/**/*.ui")):
        root = ElementTree.parse(path).getroot()
        yield list(find_labels(root))
        for menu in [*root.iter("menu"), *root.iter("submenu")]:
            yield list(find_labels(child for child in menu if child.tag != "attribute"))


def check_mnemonics():
    groups = list(find_label_groups())
    for name, messages in read_catalogues():
        for group in groups:
            by_key = defaultdict(list)
            for label in group:
                message = messages.get((label.get("context", ""), label.text, ""))
                text = message and message.translations[0] or label.text
                by_key[text.partition("_")[2][:1].lower()].append(text)
            for key, texts in by_key.items():
                if len(texts) > 1 or not re.fullmatch("[a-z0-9]", key):
                    yield f"{name} needs a distinct, plain mnemonic in each of {texts}"


if __name__ == "__main__":
    sys.exit("\n".join(globals()[f"check_{sys.argv[1]}"]()) or None)
