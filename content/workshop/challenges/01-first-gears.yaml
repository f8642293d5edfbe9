id: first-gears
title: First Gears
difficulty: 1
brief: >
  Plates come in on the left, and gears are wanted on the right. Anyone can make twenty a minute.
  Can you make them for less, or in less room, or make more? Not all at once, you can't.
hints:
  - >
    An assembler makes 10 gears a minute, and an advanced one 30.
  - >
    A machine gives to every belt that leads straight away from it. So does the supply.

targets: {gear_wheel: 20}
limits: {cost: 1000, footprint: 30, power: 20}
parts: [belt, fast_belt, splitter, priority_splitter, merger, assembler, advanced_assembler,
        treadle]
recipes: [gear_wheel]

width: 9
height: 5
fixed:
  - {type: supply, x: 0, y: 2, item: iron_plate}
  - {type: chest, x: 8, y: 2}
