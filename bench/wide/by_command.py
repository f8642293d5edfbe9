"""Each subcommand, from its start to its exit."""

import sys
from pathlib import Path

import careless
from rig import CAREERS, ROOT, SIZES, Rows, fresh_copy, run

SOLUTIONS = ROOT / "tests/solutions"


def designs() -> Rows:
    if b"iron_plate" not in run("", "measure", "small.json").answer.split(b"Cost")[0]:
        sys.exit("The careless floor makes no plates, so it would be no trial.")
    for size in SIZES:
        for words in ("measure {}.json --json", "measure {}.json --seconds 3600 --json",
                      "blueprint encode {}.json", "blueprint decode {}.txt",
                      "blueprint render {}.json -o out.png", "blueprint render {}.json -o out.svg"):
            yield run(words.format(size), *words.format(size).split())
    yield run("blueprint render small.json -o out.gif", "blueprint", "render", "small.json", "-o",
              "out.gif")
    for puzzle, name in (("first-gears", "thrifty"), ("megafactory", "science-blocks")):
        yield run(f"measure --challenge {puzzle}", "measure", f"{SOLUTIONS}/{puzzle}/{name}.json",
                  "--challenge", puzzle, "--json")


def ratios() -> Rows:
    yield run("ratio circuit 60", "ratio", "circuit", "60")
    for recipes in (100, 1000):
        text, item = careless.book(recipes)
        Path("book.yaml").write_text(text)
        for goal in ("waste", "machines"):
            yield run(f"ratio, {recipes} recipes, least {goal}", "ratio", item, "60", "--recipes",
                      "book.yaml", "--least", goal, "--json")


def rows() -> Rows:
    Path("system.yaml").write_bytes(run("", "system", "7").answer)
    for words in ("--version", "script --seed 1", "messages", "challenges --json",
                  "challenges daily-2027-01-01", "solve first-gears --effort 100 --json",
                  "system 7", "lint system.yaml", "saves list"):
        yield run(words, *words.split())
    yield from designs()
    yield from ratios()
    for career in CAREERS:
        yield run(f"verify, {career}", "verify", fresh_copy(career))
