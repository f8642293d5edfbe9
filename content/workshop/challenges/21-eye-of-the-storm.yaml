id: eye-of-the-storm
title: The Eye of the Storm
difficulty: 5
brief: >
  It is perfectly calm in the middle, which is why the chest is there and the clouds are not. Four
  bits of deck are in reach of it. Most of the rest has blown away.
hints:
  - >
    The chest has four sides, and each can take a belt of its own.
  - >
    A tunnel crosses open sky. Its foam ages by both ends and every tile between.
  - >
    Two churns in opposite corners may be simpler than one belt of cream all the way round.

targets: {Storm Foam: 180}
limits: {cost: 3000, footprint: 90, power: 48}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        storm_bucket, cloud_churn, frother, cyclone_frother]
recipes: [storm_cloud, storm_cream, Storm Foam]

rule: foam
legend: {c: storm_cloud}
ground: |
  cc.......####
  c........####
  ###......#...
  ...###.###...
  ...##...##...
  ......=......
  ...##...##...
  ...###.###...
  ...#......###
  ####........c
  ####=......cc
fixed:
  - {type: chest, x: 6, y: 5}
  - {type: supply, x: 4, y: 10, item: Red Honey}
