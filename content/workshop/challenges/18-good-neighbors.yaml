id: good-neighbors
title: Good Neighbors
difficulty: 2
brief: >
  Flowers cost a fortune on Mars, and the bees will not be fobbed off. They have no objection,
  however, to a flower that is also seeing another hive.
hints:
  - >
    Six beds fill a hive. A seventh does nothing.
  - >
    A bed between two hives counts for both. Set the hives a step apart, and it can count for three.
  - >
    A hive with four beds gives 70%. One more hive may be cheaper than the last few flowers.

targets: {Red Honey: 80}
limits: {cost: 2000, footprint: 70, power: 26}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        hive, tower_hive, flower_bed, honey_spinner]
recipes: [nectar, Red Honey]

rule: meadows
legend: {n: nectar}
ground: |
  #nnnnnnnn####
  nnnnnnnnnn..#
  nnnnnnnnnn...
  nnnnnnnnnn..=
  nnnnnnnnnn...
  nnnnnnnnnn..#
  nnnnnnnnnn###
  #nnnnnnnn####
fixed:
  - {type: chest, x: 12, y: 3}
