"""Visits with `n` of the thing in their name: to challenges, the gallery and ranked careers."""

import json
import time
from datetime import date, timedelta
from pathlib import Path

from sizes.samples import belt_across, design, padded, plate_lines, share_code, word

from .server import Reply, Server, served

SOLUTIONS = "challenges/first-gears/solutions"
THRIFTY = (Path(__file__).parents[3] / "tests/solutions/first-gears/thrifty.json").read_text()
UNHURRIED = ("--account-rate", "0", "--solution-rate", "0")


def submit(server: Server, text: str) -> Reply:
    return server.ask("POST", SOLUTIONS, {"blueprint": share_code(text)})


def variant(number: int) -> str:
    """The same solution, with priorities that tell it from the others and change no score."""
    parts = json.loads(THRIFTY)["entities"]
    return design({**part, "priority": number >> i & 1} for i, part in enumerate(parts))


def unsettling(length: int) -> str:
    """A starved chain of even splitters never settles."""
    return design([{"type": "miner", "x": 0, "y": 0, "recipe": "coal"},
                   *({"type": kind, "x": x, "y": y} for x in range(1, length)
                     for y, kind in enumerate(("splitter", "chest")))])


@served()
def solution_body(server: Server, n: int) -> None:
    server.ask("POST", SOLUTIONS, padded(json.dumps({"blueprint": THRIFTY}), n))


@served()
def solution_inflated(server: Server, n: int) -> None:
    submit(server, padded(THRIFTY, n))


@served()
def solution_parts(server: Server, n: int) -> None:
    submit(server, plate_lines(n))


@served()
def solution_rate(server: Server, n: int) -> None:
    for _ in range(n):
        submit(server, THRIFTY)


@served(*UNHURRIED)
def entries(server: Server, n: int) -> None:
    for number in range(n):
        submit(server, variant(number))


@served("--job-threads", "0", "--quick-check", "20")
def checks_waiting(server: Server, n: int) -> None:
    for number in range(n):
        submit(server, unsettling(250 + number))


@served("--longest-check", "1000")
def queued_check(server: Server, n: int) -> None:
    """The quick check must hand it to the queue, which must then give up."""
    queued = submit(server, unsettling(n)).status == 202
    while queued and submit(server, unsettling(n)).status == 202:
        time.sleep(0.5)


@served("--job-threads", "0", "--checking-time", "2")
def checking_time(server: Server, n: int) -> None:
    """Each uses up its quick check of half a second."""
    for number in range(n):
        submit(server, unsettling(250 + number))


@served("--limit-local")
def old_days(server: Server, n: int) -> None:
    for number in range(n):
        day = date(2020, 1, 1) + timedelta(number)
        server.ask("POST", f"challenges/daily-{day}/solutions", {"blueprint": THRIFTY},
                   expected=[422])


def publish(server: Server, text: str = THRIFTY, **wording: object) -> None:
    server.ask("POST", "gallery", {"blueprint": share_code(text), **wording})


@served()
def gallery_designs(server: Server, n: int) -> None:
    for number in range(n):
        publish(server, variant(number))


@served()
def gallery_parts(server: Server, n: int) -> None:
    publish(server, plate_lines(n))


@served()
def gallery_side(server: Server, n: int) -> None:
    publish(server, belt_across(n))


@served()
def gallery_body(server: Server, n: int) -> None:
    server.ask("POST", "gallery", padded(json.dumps({"blueprint": THRIFTY}), n))


@served()
def gallery_inflated(server: Server, n: int) -> None:
    publish(server, padded(THRIFTY, n))


@served()
def gallery_name(server: Server, n: int) -> None:
    publish(server, name="é" * n)


@served()
def gallery_description(server: Server, n: int) -> None:
    publish(server, description="é" * n)


@served()
def gallery_tags(server: Server, n: int) -> None:
    publish(server, tags=[word(i) for i in range(n)])


@served()
def gallery_tag_length(server: Server, n: int) -> None:
    publish(server, tags=["a" * n])


@served()
def search_words(server: Server, n: int) -> None:
    server.ask("GET", "gallery?q=" + "+".join("a" * n))


@served()
def search_length(server: Server, n: int) -> None:
    server.ask("GET", "gallery?q=" + "a" * n)


@served()
def careers(server: Server, n: int) -> None:
    for _ in range(n):
        server.ask("POST", "careers", {})


@served()
def unknown_careers(server: Server, n: int) -> None:
    for number in range(n):
        server.ask("GET", f"careers/{1000 + number}", expected=[404])


def upload(server: Server, commands: int, size: int = 0) -> None:
    career = server.ask("POST", "careers", {}).json()
    command = {"tick": 0, "message": {"event": "action.fleet.stance", "stance": "pay"}}
    body = json.dumps({"sequence": career["sequence"], "history": career["history"], "tick": 0,
                       "commands": [command] * commands}, separators=(",", ":"))
    while server.ask("POST", f"careers/{career['id']}/journal", padded(body, size)).status == 202:
        time.sleep(0.2)


@served()
def upload_bytes(server: Server, n: int) -> None:
    upload(server, 1, n)


@served()
def upload_commands(server: Server, n: int) -> None:
    upload(server, n)
