id: tar-pit
title: The Tar Pit
difficulty: 4
brief: >
  Three wells, and no more. Refining gives gas with a helping of tar, and one lump of tar in the
  wrong place stops the whole works. Flaring is clean, and wastes half the oil. Get every drop you
  can.
hints:
  - >
    Filter the tar off straight after the refinery, and crack it into more gas.
  - >
    Refining with cracking turns each crude oil into one gas. Flaring needs two.

targets: {plastic: 30}
limits: {cost: 1900, footprint: 50, power: 35}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        miner, refinery, chemical_plant, still]
recipes: [refining, flaring, cracking, plastic]

width: 15
height: 9
deposits:
  - {item: crude_oil, x: 1, y: 1}
  - {item: crude_oil, x: 0, y: 4}
  - {item: crude_oil, x: 2, y: 7}
fixed:
  - {type: chest, x: 13, y: 4}
