#!/usr/bin/env python3
"""Every feature through each interface, on small and large inputs, in milliseconds of CPU.

Words after the build folder choose among the interfaces. An answer that is the same on every run
has its digest beside it, so that two builds' tables also show whether any result has changed.
"""

import os
import sys
import tempfile

import by_command
import by_http
import by_screen
import by_script
from rig import Rows, make_inputs

INTERFACES = {"command": by_command.rows, "script": by_script.rows, "screen": by_screen.rows,
              "http": by_http.rows}


def show(title: str, rows: Rows) -> None:
    print(f"{title:60}{'CPU ms':>9}")
    for row in rows:
        print(row, flush=True)


def main() -> None:
    chosen = sys.argv[2:] or list(INTERFACES)
    if not set(chosen) <= set(INTERFACES):
        sys.exit(f"The interfaces are {', '.join(INTERFACES)}.")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ.update(XDG_DATA_HOME=f"{folder}/data", XDG_CONFIG_HOME=f"{folder}/config")
        show("inputs", make_inputs())
        for name in chosen:
            show(name, INTERFACES[name]())


main()
