id: circuits-60
title: Sixty Circuits
difficulty: 2
brief: >
  The classic. Plates and cable are on tap, and the order is for a circuit every second. Six cheap
  assemblers will do it, and so will two costly ones, but each circuit takes three cables and a
  plain belt carries only sixty.
hints:
  - >
    Sixty circuits take 180 cables a minute: three plain belts, or one express.
  - >
    A supply has four sides, and each can start a belt.
  - >
    A priority splitter beside a machine feeds it with no belt between them.

targets: {circuit: 60}
limits: {cost: 2000, footprint: 50, power: 30}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        assembler, advanced_assembler, treadle]
recipes: [circuit]

width: 11
height: 9
fixed:
  - {type: supply, x: 2, y: 4, item: iron_plate}
  - {type: supply, x: 5, y: 4, item: copper_cable}
  - {type: chest, x: 8, y: 4}
