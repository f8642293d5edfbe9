id: circuits-100
title: A Hundred Circuits
difficulty: 4
brief: >
  A hundred a minute, and this time you draw your own cable: three hundred of it, more than any
  belt can carry. The grid gives 50 power, which is just enough for twenty-five plain assemblers
  and a headache. Anything grander needs solar panels.
hints:
  - >
    Three cable assemblers feed two circuit assemblers. Belt them straight across, and the cable
    never needs a main line.
  - >
    A manufactory does the work of twelve assemblers on three tiles, for 30 power.

targets: {circuit: 100}
limits: {cost: 9500, footprint: 240, power: 80}
caps: {power: 50}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        assembler, advanced_assembler, manufactory, treadle, solar]
recipes: [copper_cable, circuit]

width: 20
height: 20
fixed:
  - {type: supply, x: 5, y: 9, item: copper_plate}
  - {type: supply, x: 11, y: 9, item: iron_plate}
  - {type: chest, x: 15, y: 12}
