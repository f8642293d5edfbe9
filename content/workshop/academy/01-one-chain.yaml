id: one-chain
title: One Chain
difficulty: 1
brief: >
  Every jar needs a lid, and every lid starts as a rock. There is iron ore on the left and an
  empty chest on the right. The chest would like iron plates.
lesson: >
  Every factory is this chain, repeated: dig, carry, make, carry, deliver. Your miner rests a
  third of the time. The next stage asks why.
hints:
  - >-
    A miner digs whatever it stands on. Press {floor_miner} or click Miner, and put one on the ore.
  - >-
    Machines pass nothing to their neighbors. A belt ({floor_belt}) must lead away from one and point into
    the next. Drag to lay it, or press {floor_build}, steer with the arrows and press {floor_build} again.
  - >-
    A smelter ({floor_smelter}) turns ore into plates. It needs a belt in and a belt out. {floor_remove} removes a part and {floor_undo}
    undoes.

width: 9
height: 5
deposits:
  - {item: iron_ore, x: 0, y: 1, width: 2, height: 3}
fixed:
  - {type: chest, x: 8, y: 2}

parts: [belt, miner, smelter]
recipes: [iron_plate]
targets: {iron_plate: 20}
par:
  - {name: Straight line, throughput: 20, cost: 170, footprint: 8, power: 3}
