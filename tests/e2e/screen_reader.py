"""Reads and works the game through AT-SPI, as Orca does. Run it under dbus-run-session."""

import subprocess
import sys
import time
from typing import Callable, Iterator, TypeVar

import pyatspi
from gi.repository import GLib

T = TypeVar("T")
announcements: list[str] = []


def eventually(what: str, find: Callable[[], T | None]) -> T:
    for _ in range(900):
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            # A page can go while it is being read.
            pass
        time.sleep(0.1)
    raise AssertionError(f"{what} never came. It has said {announcements}")


def below(node: pyatspi.Accessible) -> Iterator[pyatspi.Accessible]:
    node.clear_cache()
    for child in (child for child in node if child is not None):
        yield child
        yield from below(child)


def control(name: str) -> pyatspi.Accessible:
    def find() -> list[pyatspi.Accessible]:
        nodes = below(pyatspi.Registry.getDesktop(0))
        return [node for node in nodes if node.name == name and node.getRoleName() not in ("label", "status bar")]

    return eventually(name, find)[0]


def press(name: str) -> None:
    control(name).queryAction().doAction(0)


def hear(words: str) -> None:
    eventually(words, lambda: any(words in said for said in announcements))


def main(game: str) -> None:
    status = ["--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set", "string:org.a11y.Status"]
    for switch in ["IsEnabled", "ScreenReaderEnabled"]:
        subprocess.run(["dbus-send", "--print-reply", *status, f"string:{switch}", "variant:boolean:true"], check=True)
    pyatspi.Registry.registerEventListener(lambda event: announcements.append(event.any_data), "object:announcement")
    process = subprocess.Popen([game])
    try:
        assert control("Play").getRoleName() in ("push button", "button")
        press("More")
        press("Settings")
        music = control("Music")
        assert (music.getRoleName(), music.description) == ("spin button", "70%")
        press("Music")
        eventually("the new value", lambda: control("Music").description == "80%")
        press("Home tones")
        eventually("the switch", lambda: control("Home tones").description == "On")
        states = control("Home tones").getState()
        assert states.contains(pyatspi.STATE_CHECKED) or states.contains(pyatspi.STATE_PRESSED)
        for name in ["Done", "Back", "Journey", "Level 1: First Steps"]:
            press(name)
        hear("Lead the lamb home.")
        hear("Open: ")
        announcements.clear()
        press("Find home")
        hear("Home, in a straight line")
    finally:
        process.kill()


main(sys.argv[1])
