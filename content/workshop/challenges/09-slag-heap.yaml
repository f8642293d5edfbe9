id: slag-heap
title: The Slag Heap
difficulty: 3
brief: >
  The blast recipe makes steel in a hurry, and spits out slag on the same belt. The builders next
  door want bricks, and there is no stone for miles. One trade's trash is another's living, if you
  can sort it.
hints:
  - >
    A priority splitter with a filter sends one item to its first side.
  - >
    If the filtered side is blocked, the item goes the other way. Keep that side clear.
  - >
    Two slag make a brick, so 40 steel leave just enough.

targets: {steel: 40, brick: 20}
limits: {cost: 1500, footprint: 60, power: 22}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln]
recipes: [blast_steel, slag_brick]

width: 14
height: 10
deposits:
  - {item: iron_ore, x: 1, y: 1, width: 3, height: 3}
  - {item: coal, x: 1, y: 6, width: 3, height: 2}
fixed:
  - {type: chest, x: 12, y: 5}
