id: first-gears
title: First Gears
brief: Make gears.
width: 9
height: 5
fixed:
  - {type: supply, x: 0, y: 2, item: iron_plate}
  - {type: chest, x: 8, y: 2}
parts: [belt, fast_belt, splitter, priority_splitter, assembler, advanced_assembler]
targets: {gear_wheel: 20}
limits: {cost: 1000, footprint: 30, power: 20}
