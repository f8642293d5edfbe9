id: megafactory
title: Megafactory
difficulty: 5
brief: >
  The laboratories want six kinds of science, 1,000 a minute of each. That is about 300 large
  machines, and nothing that you have not built before, only more of it.
  Power is free. Seams of oil, stone, copper
  and iron cross the whole map three times, and coal lies along its southern edge.
lesson: >
  A huge factory is a few small ones, each made right once and then copied. You have graduated:
  the challenges are waiting.
hints:
  - >-
    Take one science at a time, and start with one manufactory of it, from ore to chest. {C} shows the
    machines for each step.
  - >-
    The seams are the same all the way along, so a block that works in one place works beside it.
    {floor_select} selects, Enter copies and {floor_paste} pastes. {B} keeps a block as a blueprint.
  - >-
    Even an express belt carries only 240 a minute. Short belts straight from one machine to the
    next are easier than one great highway.
  - >-
    A refinery puts gas and tar on the same belts. A priority splitter with a filter sorts them,
    so long as the tar always has somewhere to go. Blue science needs the gas and purple needs the
    tar, so build the two as one block.
  - >-
    Crystals are slow to make from stone and quick to grow on a crystal. Let one reactor seed the
    next.

width: 180
height: 120
deposits:
  - {item: crude_oil, x: 0, y: 1, width: 180, height: 1}
  - {item: stone, x: 0, y: 3, width: 180, height: 1}
  - {item: copper_ore, x: 0, y: 5, width: 180, height: 1}
  - {item: iron_ore, x: 0, y: 7, width: 180, height: 1}
  - {item: crude_oil, x: 0, y: 41, width: 180, height: 1}
  - {item: stone, x: 0, y: 43, width: 180, height: 1}
  - {item: copper_ore, x: 0, y: 45, width: 180, height: 1}
  - {item: iron_ore, x: 0, y: 47, width: 180, height: 1}
  - {item: crude_oil, x: 0, y: 81, width: 180, height: 1}
  - {item: stone, x: 0, y: 83, width: 180, height: 1}
  - {item: copper_ore, x: 0, y: 85, width: 180, height: 1}
  - {item: iron_ore, x: 0, y: 87, width: 180, height: 1}
  - {item: coal, x: 0, y: 119, width: 180, height: 1}

parts: [belt, fast_belt, express_belt, tunnel_in, tunnel_out, splitter, priority_splitter, merger,
        buffer, miner, drill, smelter, furnace, assembler, advanced_assembler, manufactory,
        refinery, refinery_tower, chemical_plant, reactor, chest, track, station, train]
targets:
  red_science: 1000
  green_science: 1000
  gray_science: 1000
  blue_science: 1000
  purple_science: 1000
  gold_science: 1000
par:
  - {name: Science blocks, throughput: 6000, cost: 365182, footprint: 2558, power: 4770}
