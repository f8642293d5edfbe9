id: hedge-trimmers
title: Hedge Trimmers
difficulty: 5
brief: >
  Bramble has ordered thirty motors a minute, for hedge trimmers. Until they arrive, you will have
  to build the factory in the hedge.
hints:
  - >
    Thirty motors take 30 gears and 60 cables, and so 60 iron ore and 30 copper ore.
  - >
    Two plates make one gear, and one plate makes two cables. Carry whichever there is less of.
  - >
    A machine can stand in a gap, and be the way through it.

targets: {motor: 30}
limits: {cost: 3400, footprint: 75, power: 56}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, smelter, furnace, kiln, assembler, advanced_assembler, manufactory, treadle]
recipes: [iron_plate, copper_plate, gear_wheel, copper_cable, motor]

rule: hedges
legend: {i: iron_ore, c: copper_ore}
ground: |
  i...%.....%...c
  ....%.....%....
  i.......%......
  ....%...%.%%%..
  %.%%%.....%....
  ....%%%.%%%....
  ..........%.%%%
  .%%%...........
  .......%....%.=
fixed:
  - {type: chest, x: 14, y: 8}
