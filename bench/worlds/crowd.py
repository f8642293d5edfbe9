"""The bots of bots.sh. Each has a factory and a stream, and sends a command a second.

Usage: crowd.py accounts sqlite|postgres
       crowd.py play PORT SECONDS
"""

import asyncio
import gc
import random
import sys
import time
from collections import Counter

from wire import Line, Message, Stream, accounts_sql, build

BOTS = [f"bot{number}" for number in range(500)]
NUISANCES = ["flooder", "magnate"]
GOODS = ["Grain", "Socks", "Coffee"]
SMELTING_LINE = [
    build("miner", 3, 1, recipe="iron_ore"),
    *(build("belt", x, 1) for x in range(4, 12)),
    build("smelter", 12, 1, recipe="iron_plate"),
    *(build("belt", x, 1) for x in range(13, 20)),
    build("chest", 20, 1),
]


def command(bot: int, turn: int) -> Message:
    order = {"location": "Earth", "commodity": GOODS[bot % len(GOODS)], "warehouse_quantity": 1}
    edit = {"event": "action.factory.edit", "location": "Earth"}
    round_of_play: list[Message] = [
        {"event": "action.user.order", "order": {**order, "buy": True}},
        {"event": "action.kitchen.click"},
        {**edit, "edits": [build("belt", 10, 5)]},
        {"event": "action.user.order", "order": {**order, "buy": False}},
        {"event": "action.kitchen.sell"},
        {**edit, "edits": [{"remove": {"x": 10, "y": 5}}]},
    ]
    return {**round_of_play[turn % len(round_of_play)], "id": turn}


async def settle_in(port: int, bot: int) -> Line:
    """Bots are left at different points of the round."""
    line = await Line.open(port, BOTS[bot])
    await line.must("action.factory.lease", location="Earth")
    await line.must("action.factory.edit", location="Earth", edits=SMELTING_LINE)
    for turn in range(bot % 6):
        await line.must(**command(bot, turn))
    return line


async def keep_pace(line: Line, bot: int, start: float, seconds: int) -> list[tuple[float, str]]:
    """A wait is counted from when the command was due, so a stall can't hide those behind it."""
    results = []
    for second in range(seconds):
        await asyncio.sleep(start + second - time.monotonic())
        status, body = await line.send(**command(bot, bot % 6 + second))
        outcome = "done" if body.startswith(b'{"ok":true') else f"{status} {body[:120]!r}"
        results.append((time.monotonic() - start - second, outcome))
    return results


async def play(port: int, seconds: int) -> None:
    lines = await asyncio.gather(*(settle_in(port, bot) for bot in range(len(BOTS))))
    streams = [await Stream.open(port, name) for name in BOTS]
    gc.disable()
    print("ready", flush=True)
    luck = random.Random(1)
    start = time.monotonic() + 1
    played = await asyncio.gather(
        *(keep_pace(line, bot, start + luck.random(), seconds) for bot, line in enumerate(lines))
    )
    waits = sorted(1000 * wait for results in played for wait, _ in results)
    outcomes = Counter(outcome for results in played for _, outcome in results)
    slow = [at for at in range(seconds) if any(results[at][0] > 0.05 for results in played)]
    print(
        f"  {outcomes.pop('done', 0)} of {len(waits)} commands done;"
        f" median {waits[len(waits) // 2]:.1f} ms,"
        f" p99 {waits[len(waits) * 99 // 100]:.1f} ms (target 50), worst {waits[-1]:.0f} ms\n"
        f"  seconds in which any took over 50 ms: {slow}\n"
        f"  {sum(stream.notices for stream in streams)} notices,"
        f" on {sum(stream.is_open for stream in streams)} streams that stayed open"
    )
    if outcomes:
        raise SystemExit(f"Not done: {outcomes.most_common(3)}")


if __name__ == "__main__":
    if sys.argv[1] == "accounts":
        print(*accounts_sql(BOTS + NUISANCES, sys.argv[2] == "postgres"), sep="\n")
    else:
        asyncio.run(play(int(sys.argv[2]), int(sys.argv[3])))
