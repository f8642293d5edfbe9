"""What the interfaces' trials share: the build, a folder of inputs, and the table's rows."""

import hashlib
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Iterable, Iterator, Optional

import careless
from sizes.samples import Entity, design, share_code

ROOT = Path(__file__).parents[2]
BUILD = Path(sys.argv[1]).resolve()
SIZES = {"small": 150, "large": 10_000}  # parts on a floor
CAREERS = ("early", "finished", "careless")
MARS = {"location": "Mars"}


@dataclass
class Row:
    name: str
    seconds: float  # of CPU
    answer: bytes = b""  # if it is the same on every run, and so should be on every build
    longest_frame: Optional[float] = None

    def __str__(self) -> str:
        note = (f"longest frame {1000 * self.longest_frame:.1f}" if self.longest_frame is not None
                else hashlib.sha256(self.answer).hexdigest()[:8] if self.answer else "")
        return f"  {self.name:58}{1000 * self.seconds:9.1f}  {note}".rstrip()


Rows = Iterator[Row]


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds_of(process: "subprocess.Popen[bytes]") -> float:
    """Its CPU time so far, by Linux's clock for a process, with that of the children it reaped."""
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    reaped = (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")
    return time.clock_gettime(~process.pid << 3 | 2) + reaped


def run(name: str, *arguments: str, given: str = "", status: int = 0,
        program: str = "starjar") -> Row:
    before = children_seconds()
    done = subprocess.run([BUILD / program, *arguments], input=given.encode(), capture_output=True,
                          check=False)
    if done.returncode != status:
        sys.exit(f"{name} ended with {done.returncode}: {done.stderr.decode()}")
    return Row(name, children_seconds() - before, done.stdout)


def lines(messages: Iterable[Entity]) -> str:
    return "".join(json.dumps(message) + "\n" for message in messages)


def building(parts: list[Entity]) -> list[Entity]:
    return [{"event": "action.factory.edit", **MARS,
             "edits": [{"build": part} for part in parts[first:first + 5000]]}
            for first in range(0, len(parts), 5000)]


def fresh_copy(career: str) -> str:
    for old in Path().glob("copy.starjar*"):
        shutil.rmtree(old) if old.is_dir() else old.unlink()
    shutil.copy(f"{career}.starjar", "copy.starjar")
    return "copy.starjar"


def make_inputs() -> Rows:
    """Into the working folder. Making the careers is a trial too."""
    Path("careless.yaml").write_text(careless.PACK)
    for size, parts in SIZES.items():
        text = design(careless.floor(parts))
        Path(f"{size}.json").write_text(text)
        Path(f"{size}.txt").write_text(share_code(text))
    for career, hours in (("early", "0.5"), ("finished", "12")):
        yield run(f"bot, to make the {career} career", "bot", "--strategy", "mixed", "--seed", "5",
                  "--hours", hours, "--save", f"{career}.starjar", "--json")
    made = run("script, to make the careless career", "script", "--seed", "5", "--pack",
               "careless.yaml", "--save", "careless.starjar",
               given=lines([{"event": "action.factory.lease", **MARS},
                            *building(careless.floor(SIZES["large"])),
                            {"event": "action.clock.advance", "seconds": 600}]))
    if b'"ok":false' in made.answer:
        sys.exit(f"The careless floor was refused: {made.answer[-400:]!r}")
    yield made
