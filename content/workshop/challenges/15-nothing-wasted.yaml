id: nothing-wasted
title: Nothing Wasted
difficulty: 5
brief: >
  Blue science needs the gas and purple needs the tar. There is no cracking and no flaring, so if
  either half of the works hiccups, the refinery chokes and takes the other half with it. Two
  factories, one heartbeat.
hints:
  - >
    One refinery, flat out, gives just the gas for 40 blue science and just the tar for 40 purple.
  - >
    Tar that finds its way blocked goes down the gas belt and stays there. Keep the tar side
    moving, or give it a buffer.

targets: {blue_science: 40, purple_science: 40}
limits: {cost: 7000, footprint: 140, power: 120}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, assembler, advanced_assembler, treadle, refinery, chemical_plant, still, buffer]
recipes: [gear_wheel, copper_cable, circuit, motor, refining, plastic, battery, blue_science,
          purple_science]

width: 18
height: 16
deposits:
  - {item: crude_oil, x: 14, y: 12, width: 3, height: 3}
fixed:
  - {type: supply, x: 4, y: 4, item: iron_plate}
  - {type: supply, x: 4, y: 10, item: copper_plate}
  - {type: chest, x: 13, y: 5}
