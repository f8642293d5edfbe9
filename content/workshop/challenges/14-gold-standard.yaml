id: gold-standard
title: The Gold Standard
difficulty: 5
brief: >
  The last of the sciences needs a little of everything: circuits, a crystal loop and an oil
  works, all in one yard and all in step. Each of them you have built before. They have never had
  to share.
hints:
  - >
    Work backward: 20 processors and 20 plastic, so 20 circuits, 40 crystals and 40 gas.
  - >
    Flaring saves sorting the tar, if you can spare the oil and the power.

targets: {gold_science: 60}
limits: {cost: 5500, footprint: 110, power: 95}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, drill, assembler, advanced_assembler, treadle, refinery, chemical_plant, still]
recipes: [copper_cable, circuit, processor, refining, flaring, cracking, plastic, seed_crystal,
          grow_crystal, gold_science]

width: 18
height: 14
deposits:
  - {item: stone, x: 1, y: 9, width: 2, height: 3}
  - {item: crude_oil, x: 14, y: 11, width: 3, height: 2}
fixed:
  - {type: supply, x: 2, y: 2, item: copper_plate}
  - {type: supply, x: 7, y: 1, item: iron_plate}
  - {type: chest, x: 12, y: 6}
