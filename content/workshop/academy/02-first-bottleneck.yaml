id: first-bottleneck
title: The First Bottleneck
difficulty: 1
brief: >
  This line makes 20 plates a minute, and the order has just doubled. Something is holding it
  back. When you have fixed that, something else will be. The chest has only the one way in.
lesson: >
  A line runs at the pace of its slowest part, and fixing one limit shows the next. A belt that
  points at the side of another feeds it: that is side-loading, and it costs nothing extra.
hints:
  - >-
    Compare the percentages, which {floor_rates} shows or hides. The machine at 100% is the limit,
    and the others are waiting for it. {floor_bottleneck} goes to it.
  - >-
    A machine gives, in turn, to every belt that leads away from it. One miner can feed two
    smelters.
  - >-
    Two belts of plates, and one way into the chest. What happens when a belt points at the side
    of another?
  - >-
    One miner digs 30 a minute. The order is for 40.

width: 12
height: 6
deposits:
  - {item: iron_ore, x: 0, y: 2, width: 2, height: 3}
fixed:
  - {type: chest, x: 11, y: 0}
  - {type: solar, x: 11, y: 1}
  - {type: belt, x: 8, y: 0}
  - {type: belt, x: 9, y: 0}
  - {type: belt, x: 10, y: 0}
start:
  - {type: miner, x: 1, y: 2, recipe: iron_ore}
  - {type: smelter, x: 4, y: 2, recipe: iron_plate}
  - {type: belt, x: 2, y: 2}
  - {type: belt, x: 3, y: 2}
  - {type: belt, x: 5, y: 2}
  - {type: belt, x: 6, y: 2}
  - {type: belt, x: 7, y: 2, dir: north}
  - {type: belt, x: 7, y: 1, dir: north}
  - {type: belt, x: 7, y: 0}

parts: [belt, miner, smelter]
recipes: [iron_plate]
targets: {iron_plate: 40}
par:
  - {name: Side-loaded, throughput: 40, cost: 714, footprint: 22, power: 6}
