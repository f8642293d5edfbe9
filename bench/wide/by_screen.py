"""The screens that the terminal, the window and the browser share, with no threads."""

import json
import os
from pathlib import Path

import careless
from rig import CAREERS, ROOT, SIZES, Row, Rows, fresh_copy, run
from sizes.samples import design, share_code

Tour = dict[str, str]  # for each lap, the player's lines with ; between them

TABS: Tour = {
    "kitchen": "keys F1",
    "the Chain": "keys #",
    "market, 7 pages": "keys F2 w r k n l m",
    "map": "keys F3",
    "floor": "keys F4",
    "floor, an edit and its undoing": "keys Right x z",
    "floor, panning and zooming": "keys d d s s - - - + + Home",
    "factory, 4 other pages": "keys p o c n",
    "fleet, 6 pages": "keys F5 o g p y l",
    "bank": "keys F6",
    "career, 5 pages": "keys F7 c r p i",
    "help": "keys ? Right Escape",
}


def play(title: str, tour: Tour, *options: str) -> Rows:
    given = "".join(f"{steps};lap;" for steps in tour.values()).replace(";", "\n")
    laps = run(title, *options, given=given, program="bench_wide_player").answer.splitlines()
    for name, lap in zip(tour, laps, strict=True):
        seconds, longest = map(float, lap.split())
        yield Row(f"{title}: {name}", seconds, longest_frame=longest)


def workshop() -> Rows:
    Path("huge.txt").write_text(share_code(design(careless.floor(20_000))))
    Path("daily.json").write_text(json.dumps({"challenge": "daily-2026-12-30", "entities": []}))
    tour = {"opening": "keys F4;see Blueprints;keys b"}
    for size in (*SIZES, "huge"):
        tour[f"pasting the {size} floor"] = f"paste {size}.txt;see Imported"
    tour["running it on the bench"] = "keys x;see Rewind"
    tour["pasting a design for a day's puzzle"] = "keys b;paste daily.json;see Imported New"
    yield from play("workshop", tour)
    yield from play("workshop", {"opening it again": "keys F4;see Blueprints;keys b"})


def puzzles() -> Rows:
    """With every stored solution, as an earlier version of the workshop left them."""
    folder = Path(os.environ["XDG_DATA_HOME"], "starjar/solutions")
    folder.mkdir(parents=True, exist_ok=True)
    for puzzle in (ROOT / "tests/solutions").iterdir():
        kept = [{"name": path.stem, "code": share_code(path.read_text())}
                for path in sorted(puzzle.glob("*.json"))]
        (folder / f"{puzzle.name}.json").write_text(
            json.dumps({"format": 1, "version": 1, "solutions": kept}))
    listing = "keys F3;see First Gears"
    yield from play("puzzles", {"the list, with old solutions": listing})
    yield from play("puzzles", {"the list again": listing, "today's": "keys F5",
                                "opening one": "keys F3 Enter"})


def careers() -> Rows:
    for career in CAREERS:
        opening = {"starting": "see Continue", "continuing": "keys Enter;see Kitchen;keys Enter"}
        yield from play(career, {**opening, **TABS}, "--save", fresh_copy(career))


def rows() -> Rows:
    yield from careers()
    yield from workshop()
    yield from puzzles()
