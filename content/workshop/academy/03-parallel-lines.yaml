id: parallel-lines
title: Parallel Lines
difficulty: 2
brief: >
  One big drill brings up 120 ore a minute, on one belt. The lid works wants 100 plates a minute,
  and the geologists want the other 20 ore as it is. There is none to spare.
lesson: >
  A splitter deals evenly to every side that will take an item. A machine takes only what it can
  use, but a chest takes all that it is dealt, so its share must be measured out, or come last.
hints:
  - >-
    A smelter makes 20 plates a minute. How many must work side by side?
  - >-
    A splitter ({floor_splitter}) takes from behind and deals to its front, left and right in turn. Two ways
    gives halves, and three ways gives thirds.
  - >-
    A chest never says no. If it gets a half or a third of the ore, the smelters go short. What is
    a third of a half?
  - >-
    A plain belt carries 60 a minute. Press {floor_belt} again for a faster one, or bring two belts to the
    chest.

width: 16
height: 11
deposits:
  - {item: iron_ore, x: 0, y: 5, width: 1, height: 1}
fixed:
  - {type: drill, x: 0, y: 5, recipe: iron_ore}
  - {type: solar, x: 0, y: 4}
  - {type: solar, x: 0, y: 6}
  - {type: chest, x: 15, y: 5}
  - {type: chest, x: 6, y: 0}
  - {type: fast_belt, x: 1, y: 5}
  - {type: fast_belt, x: 2, y: 5}

parts: [belt, fast_belt, splitter, merger, smelter]
recipes: [iron_plate]
targets: {iron_plate: 100, iron_ore: 20}
par:
  - {name: Thirds of halves, throughput: 120, cost: 1764, footprint: 66, power: 16}
