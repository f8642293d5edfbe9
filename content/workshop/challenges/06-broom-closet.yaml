id: broom-closet
title: The Broom Closet
difficulty: 3
brief: >
  The university has found a room for your laboratory. It is six tiles by six, and the doors take
  up three of them. Please leave the mop where it is.
hints:
  - >
    Forty red science take 20 gears and 20 copper plates.
  - >
    Turn a machine to change which tiles touch it. One belt between two machines is enough.

targets: {red_science: 40}
limits: {cost: 1400, footprint: 36, power: 22}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        assembler, advanced_assembler, treadle]
recipes: [gear_wheel, red_science]

width: 6
height: 6
fixed:
  - {type: supply, x: 0, y: 1, item: iron_plate}
  - {type: supply, x: 5, y: 1, item: copper_plate}
  - {type: chest, x: 2, y: 5}
