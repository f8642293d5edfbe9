"""Every query that needs no arguments, and the dearer commands, on each career."""

import json
import re
import subprocess
import sys

from rig import BUILD, CAREERS, MARS, Row, Rows, fresh_copy, run, seconds_of
from sizes.samples import Entity

SHOWN_FROM = 0.002  # seconds; cheaper queries share a row


class Script:
    def __init__(self, career: str):
        self.process = subprocess.Popen([BUILD / "starjar", "script", "--save", fresh_copy(career)],
                                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.spent = 0.0

    def send(self, name: str, message: Entity) -> tuple[Row, bool]:
        """Also gives whether it was accepted."""
        assert self.process.stdin and self.process.stdout
        self.process.stdin.write(json.dumps(message).encode() + b"\n")
        self.process.stdin.flush()
        answer = self.process.stdout.readline()
        before, self.spent = self.spent, seconds_of(self.process)
        return Row(name, self.spent - before, answer), json.loads(answer)["ok"]

    def must(self, name: str, event: str, **fields: object) -> Row:
        row, accepted = self.send(name, {"event": event, **fields})
        if not accepted:
            sys.exit(f"{name} was refused: {row.answer.decode()}")
        return row


def queries(script: Script, career: str) -> Rows:
    events = re.findall(r"^#### `(query\.[a-z_.]+)`", run("", "messages").answer.decode(), re.M)
    sent = [script.send(f"{career}: {event}", {"event": event}) for event in events]
    answered = [row for row, accepted in sent if accepted]
    cheap = [row for row in answered if row.seconds < SHOWN_FROM]
    yield from (Row(row.name, row.seconds) for row in answered if row not in cheap)
    yield Row(f"{career}: all {len(answered)} queries", sum(row.seconds for row in answered),
              b"".join(row.answer for row in answered))


def rows() -> Rows:
    for career in CAREERS:
        script = Script(career)
        yield script.must(f"{career}: opening", "query.world.hash")
        yield from queries(script, career)
        if career == "careless":
            yield script.must("careless: query.factory.floor", "query.factory.floor", **MARS)
            yield script.must("careless: removing a part", "action.factory.edit", **MARS,
                              edits=[{"remove": {"x": 1, "y": 0}}])
        yield script.must(f"{career}: a click", "action.kitchen.click")
        yield script.must(f"{career}: a minute", "action.clock.advance", seconds=60)
        yield script.must(f"{career}: the bottlenecks again", "query.career.bottlenecks")
        yield script.must(f"{career}: 8 hours", "action.clock.advance", seconds=8 * 3600)
        script.process.communicate()
