id: off-the-grid
title: Off the Grid
difficulty: 3
brief: >
  The quarry has one power socket, and it is good for exactly one miner. Sunshine is clean and
  very expensive. Coal is cheap and a long way off. A line with too little power does not slow
  down: it stops.
hints:
  - >
    One miner on coal, belted to a generator, starts on the free power and then gives 30 more.
  - >
    A furnace draws less than the smelters that it replaces, once there are more than four of
    them.

targets: {brick: 60}
limits: {cost: 2100, footprint: 35, power: 24}
caps: {power: 1}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln, generator, solar]
recipes: [brick, burn_coal]

width: 14
height: 9
deposits:
  - {item: stone, x: 1, y: 3, width: 3, height: 4}
  - {item: coal, x: 13, y: 0}
fixed:
  - {type: chest, x: 8, y: 6}
