#!/usr/bin/env python3
"""Clicks, sells and upgrades its way to the second tier. Its arguments start the game."""
import json
import subprocess
import sys
from typing import Any

game = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def send(event: str, **fields: Any) -> Any:
    assert game.stdin and game.stdout
    print(json.dumps({"event": event, **fields}), file=game.stdin, flush=True)
    return json.loads(game.stdout.readline() or sys.exit("The game has stopped."))


while not (answer := send("action.kitchen.next_tier"))["ok"]:
    for _ in range(10):
        send("action.kitchen.click", count=5)
        send("action.clock.advance", seconds=1)
    send("action.kitchen.sell")
    kitchen = send("query.kitchen.info")["events"][0]
    for name, upgrade in kitchen["upgrades"].items():
        if "next" in upgrade and int(upgrade["payback_seconds"]) < 300:
            send("action.kitchen.upgrade", upgrade=name)  # refused, harmlessly, if too dear

print(f"Bought the second tier after {answer['tick'] // 3600} minutes.")
game.communicate()
