"""Inputs that nothing was tuned to: floors as careless players build them, and recipe books."""

import random
from typing import Callable

from sizes.samples import Entity, rows

SIDE = 256
# A captain who can pay for anything, and a plot with iron under all of it.
PACK = f"""
career: {{cash: 1e12}}
factory: {{free_power: 100000, terminal_percent: 100}}
milestone: [{{name: A Trickle, unlocks: []}}, {{name: Visible from Orbit, unlocks: []}}]
system: {{name: Sol, location: {{name: Mars, plot: [{{price: 1, tier: 1, width: {SIDE},
  height: {SIDE}, deposit: {{item: iron_ore, x: 0, y: 0, width: {SIDE}, height: {SIDE}}}}}]}}}}
"""
BLOCK_WIDTH, BLOCK_HEIGHT = 32, 10


class Block:
    """A patch of floor, on which one line is built."""

    def __init__(self, dice: random.Random):
        self.dice = dice
        self.parts: dict[tuple[int, int], Entity] = {}

    def lay(self, kind: str, x: int, y: int, way: str = "east", recipe: str = "") -> None:
        if kind == "belt":  # whichever was in hand
            kind = self.dice.choice(["belt"] * 6 + ["fast_belt", "express_belt"])
        self.parts[x, y] = {"type": kind, "dir": way, **({"recipe": recipe} if recipe else {})}

    def belts(self, first: int, end: int, y: int, way: str = "east") -> None:
        for x in range(first, end):
            self.lay("belt", x, y, way)


def starved_row(block: Block) -> None:
    """One miner for far too many smelters, shared out by even splitters."""
    end = block.dice.randint(5, 20)
    block.lay("miner", 0, 0, recipe="iron_ore")
    block.belts(1, 2, 0)
    for x in range(2, end):
        block.lay("splitter", x, 0)
        block.lay("smelter", x, 1, "south", "iron_plate")
        block.lay("belt", x, 2, "south")
    block.belts(2, end, 3)
    block.lay("chest", end, 3)


def choked_row(block: Block) -> None:
    """Far too many miners for one belt and one smelter."""
    end = block.dice.randint(3, 20)
    for x in range(end):
        block.lay("miner", x, 0, "south", "iron_ore")
        block.lay("belt", x, 1, "south")
        block.lay("merger", x, 2)
    block.lay("buffer", end, 2)
    block.belts(end + 1, end + 2, 2)
    block.lay("smelter", end + 2, 2, recipe="iron_plate")
    block.belts(end + 3, end + 5, 2)
    block.lay("chest", end + 5, 2)


def long_way_round(block: Block) -> None:
    """A belt that winds to and fro on its way to an assembler."""
    end = block.dice.randint(8, BLOCK_WIDTH - 2)
    block.lay("miner", 0, 0, recipe="iron_ore")
    block.belts(1, 2, 0)
    block.lay("smelter", 2, 0, recipe="iron_plate")
    for y in range(5):
        block.belts(3, end, y, "west" if y % 2 else "east")
        block.lay("belt", 3 if y % 2 else end - 1, y, "south")
    block.lay("assembler", end - 1, 5, "south", "gear_wheel")
    block.lay("belt", end - 1, 7, "south")
    block.lay("chest", end - 1, 8)


def floor(parts: int, seed: int = 1) -> list[Entity]:
    """About that many. One line in five has a part missing."""
    dice = random.Random(seed)
    styles: list[Callable[[Block], None]] = [starved_row, choked_row, long_way_round]
    entities: list[Entity] = []
    across = min(SIDE // BLOCK_WIDTH, 1 + parts // 500)
    number = 0
    while len(entities) < parts:
        block = Block(dice)
        styles[number % len(styles)](block)
        if dice.random() < 0.2:
            del block.parts[dice.choice(sorted(block.parts))]
        left, top = number % across * BLOCK_WIDTH, number // across * BLOCK_HEIGHT
        entities += [{**part, "x": left + x, "y": top + y} for (x, y), part in block.parts.items()]
        number += 1
    return entities


def book(recipes: int, seed: int = 1) -> tuple[str, str]:
    """With alternatives, by-products and loops. Gives its text and its most advanced item."""
    dice = random.Random(seed)
    raw, made = 10, recipes * 2 // 3
    lines = []
    for number in range(recipes):
        product = raw + (number if number < made else dice.randrange(made))
        inputs = {dice.randrange(dice.choice([0, max(product - 40, 0)]), product):
                  dice.randint(1, 10) for _ in range(dice.randint(1, 4))}
        outputs = {product: dice.randint(1, 10)}
        if dice.random() < 0.3:
            outputs.setdefault(dice.randint(raw, product), dice.randint(1, 5))
        if number >= made and dice.random() < 0.3:
            inputs.setdefault(dice.randrange(raw, raw + made), 1)
        taken, given = (", ".join(f"i{item}: {count}" for item, count in side.items())
                        for side in (inputs, outputs))
        lines.append(f"name: r{number}, machine: m, seconds: {dice.randint(1, 120) / 10}, "
                     f"inputs: {{{taken}}}, outputs: {{{given}}}")
    return rows("machine", ["name: m"]) + rows("recipe", lines), f"i{raw + made - 1}"
