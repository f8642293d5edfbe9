id: hairpins
title: Hairpins
difficulty: 3
brief: >
  The ore is at the top of the hill and the chest is at the bottom. On any other planet you would
  point a belt downhill. The locals regard this idea as showing off.
hints:
  - >
    A tunnel can run straight from one machine to another, with no belt at all.
  - >
    A belt costs a tenth of what a tunnel does, so let each machine pass its goods along a row.
  - >
    Thirty gears take two miners and three smelters.

targets: {gear_wheel: 30}
limits: {cost: 2200, footprint: 45, power: 36}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln, assembler, advanced_assembler, treadle]
recipes: [iron_plate, gear_wheel]

rule: sideways
legend: {i: iron_ore}
ground: |
  i......#...
  i......#...
  i..........
  ....####...
  ...........
  ...........
  ...####....
  ...........
  =..........
fixed:
  - {type: chest, x: 0, y: 8}
