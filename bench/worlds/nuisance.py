"""The players of bots.sh who take all that the limits allow. Runs until it is sent SIGTERM.

Usage: nuisance.py flooder|magnate|absentee PORT
"""

import asyncio
import signal
import sys
from collections import Counter

from wire import Line, Message, build, open_unread_stream

PARTS, EDITS_AT_ONCE, SIDE = 10000, 5000, 100
FLOOD_LINES, FLOOD_PAUSE = 16, 0.008  # ten times the rate allowed
MARS = {"location": "Mars"}

statuses: Counter[int] = Counter()


async def flood(port: int) -> None:
    line = await Line.open(port, "flooder")
    while True:
        for buy in (True, False):
            order = {"location": "Earth", "commodity": "Grain", "hold_quantity": 1, "buy": buy}
            statuses[(await line.send("action.user.order", order=order))[0]] += 1
            await asyncio.sleep(FLOOD_PAUSE)


async def be_flooder(port: int) -> None:
    """Trades without pause, and reads none of its four streams."""
    unread = [open_unread_stream(port, "flooder") for _ in range(4)]
    print("ready", flush=True)
    await asyncio.gather(*(flood(port) for _ in range(FLOOD_LINES)))
    del unread


def tangle() -> list[Message]:
    """One line, in which every part is a busy fork or join, so the engine has no short cuts."""
    parts = []
    for y in range(SIDE):
        parts.append(build("auger", 0, y, recipe="iron_ore"))
        parts += (build("splitter" if (x + y) % 2 else "merger", x, y) for x in range(1, SIDE - 1))
        parts.append(build("chest", SIDE - 1, y))
    return parts


async def build_tangle(port: int) -> Line:
    line = await Line.open(port, "magnate")
    await line.must("action.factory.lease", **MARS)
    parts = tangle()
    for first in range(0, PARTS, EDITS_AT_ONCE):
        await line.must("action.factory.edit", edits=parts[first:][:EDITS_AT_ONCE], **MARS)
    print("ready", flush=True)
    return line


async def be_magnate(port: int) -> None:
    """Builds the dearest factory allowed, and then edits it and looks at it without pause."""
    line = await build_tangle(port)
    while True:
        for edit in ({"remove": {"x": 1, "y": 0}}, build("splitter", 1, 0)):
            await line.must("action.factory.edit", edits=[edit], **MARS)
            await line.must("query.factory.floor", **MARS)
            statuses[200] += 2


ROLES = {"flooder": be_flooder, "magnate": be_magnate, "absentee": build_tangle}


async def main(role: str, port: int) -> None:
    playing = asyncio.create_task(ROLES[role](port))
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, playing.cancel)
    try:
        await playing
    except asyncio.CancelledError:
        print(f"  the {role}'s answers, by status: {dict(statuses)}")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1], int(sys.argv[2])))
