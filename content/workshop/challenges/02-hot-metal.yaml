id: hot-metal
title: Hot Metal
difficulty: 1
brief: >
  A miner digs 30 and a smelter takes 20, so something is always left over, until you find the
  right numbers. Or you could buy one enormous furnace and stop counting.
hints:
  - >
    Two miners feed exactly three smelters.
  - >
    A furnace does the work of six smelters on two tiles, and one drill keeps it fed.

targets: {iron_plate: 60}
limits: {cost: 1500, footprint: 35, power: 21}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, miner, drill, smelter,
        furnace, kiln]
recipes: [iron_plate]

width: 10
height: 7
deposits:
  - {item: iron_ore, x: 0, y: 1, width: 3, height: 5}
fixed:
  - {type: chest, x: 9, y: 3}
