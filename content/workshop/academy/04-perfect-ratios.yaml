id: perfect-ratios
title: Perfect Ratios
difficulty: 2
brief: >
  The inspector is coming, and she can't bear to see a machine stand still. Make gears from ore so
  that every miner, smelter and assembler works all of the time.
lesson: >
  Two miners feed three smelters, and each smelter one assembler. Find the smallest rate that
  every step divides, and nothing that you paid for stands idle.
hints:
  - >-
    Point at a machine to see its rates and its ideal neighbors, or press {C} for the ratios.
  - >-
    A miner digs 30 a minute and a smelter takes 20. What is the smallest number that both go
    into?
  - >-
    Put the ore of several miners on one belt, and then share it out.

width: 16
height: 9
deposits:
  - {item: iron_ore, x: 0, y: 1, width: 2, height: 7}
fixed:
  - {type: chest, x: 15, y: 4}

parts: [belt, fast_belt, splitter, merger, miner, smelter, assembler]
recipes: [iron_plate, gear_wheel]
targets: {gear_wheel: 30}
busy: true
par:
  - {name: Two to three, throughput: 30, cost: 704, footprint: 38, power: 14}
