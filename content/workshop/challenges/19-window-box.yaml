id: window-box
title: The Window Box
difficulty: 4
brief: >
  The only soil for miles is a ledge halfway up Olympus Mons. There is room on it for hives, or for
  flowers, or for a belt. The order calls for all three.
hints:
  - >
    A tunnel takes nectar past a hive without taking its flowers' ground.
  - >
    A hive gives to a tunnel entrance that points away from it, and a belt may feed either end of a
    tunnel from the side.
  - >
    Nothing says that the spinner must stand by the chest.

targets: {Red Honey: 120}
limits: {cost: 3000, footprint: 95, power: 40}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        hive, tower_hive, flower_bed, honey_spinner]
recipes: [nectar, Red Honey]

rule: meadows
legend: {n: nectar}
ground: |
  #nnnnnn#nnnnnnnn##
  nnnnnnnnnnnnnnnn..
  nnnnnnnnnnnnnnnn.=
  nnnnnnnnnnnnnnnn..
  ##nnnnnnnnn#nnnn##
fixed:
  - {type: chest, x: 17, y: 2}
