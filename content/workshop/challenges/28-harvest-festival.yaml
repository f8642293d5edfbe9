id: harvest-festival
title: Harvest Festival
difficulty: 3
brief: >
  For one minute in five there are more pods than anyone knows what to do with. For the other
  four there is a raffle. The customer would like the same amount every day.
hints:
  - >
    A vine gives 120 pods in its minute, which is 24 a minute in the long run. A buffer holds 100.
  - >
    Water comes in a rush too. A miner that fills a buffer all night can do the work of a drill.
  - >
    Whatever dries during the flowering needs no room in a buffer.

targets: {dried_vanilla: 60}
limits: {cost: 1400, footprint: 50, power: 18}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        buffer, gate, miner, drill, vanilla_vine, drying_rack, drying_loft]
recipes: [vanilla_pod, dried_vanilla]

rule: seasons
legend: {w: meltwater}
ground: |
  ##......###
  .....#....#
  ...........
  w.........=
  ...........
  .....#....#
  ##......###
fixed:
  - {type: chest, x: 10, y: 3}
