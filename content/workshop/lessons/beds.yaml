id: lesson-beds
title: Say It with Flowers
difficulty: 1
brief: >
  Two hives are working to rule. Each wants six flower beds along its edges before it will do a full
  day. That makes twelve, and there is money for ten.
lesson: >
  A bed serves every hive that it touches, so hives do best one tile apart. A belt takes an edge
  that could have had a flower, and a tunnel can give most of that ground back.
hints:
  - >-
    Each bed along an edge adds 15% to a hive. Corners count for nothing.
  - >-
    There are two tiles where one bed would touch both hives.

rule: meadows
legend: {n: nectar}
ground: |
  nnnnnnn#####
  nnnnnnn...##
  nnnnnnn....#
  nnnnnnn.....
  nnnnnnn....=
  #nnnnn......
fixed:
  - {type: hive, x: 1, y: 1, recipe: nectar}
  - {type: hive, x: 4, y: 1, recipe: nectar}
  - {type: belt, x: 1, y: 3, dir: south}
  - {type: belt, x: 5, y: 3, dir: south}
  - {type: honey_spinner, x: 7, y: 3, recipe: Red Honey}
  - {type: belt, x: 1, y: 4}
  - {type: belt, x: 2, y: 4}
  - {type: belt, x: 3, y: 4}
  - {type: belt, x: 4, y: 4}
  - {type: belt, x: 5, y: 4}
  - {type: belt, x: 6, y: 4}
  - {type: belt, x: 10, y: 4}
  - {type: chest, x: 11, y: 4}
start:
  - {type: flower_bed, x: 1, y: 0}
  - {type: flower_bed, x: 2, y: 0}
  - {type: flower_bed, x: 4, y: 0}
  - {type: flower_bed, x: 5, y: 0}
  - {type: flower_bed, x: 0, y: 1}
  - {type: flower_bed, x: 6, y: 1}

parts: [flower_bed]
recipes: [nectar, Red Honey]
targets: {Red Honey: 40}
limits: {cost: 750}
