id: soft-peaks
title: Soft Peaks
difficulty: 3
brief: >
  The chest is in a corner, and foam will walk six tiles and not one more. Every frother wants the
  seat by the door. So does the honey.
hints:
  - >
    Cream and clouds keep for ever. Only the last belt has to be short.
  - >
    Where two belts of foam join, all of it counts as having come the longer way.
  - >
    A tunnel saves no distance, but a frother can stand on top of it.

targets: {Storm Foam: 120}
limits: {cost: 2400, footprint: 70, power: 42}
parts: [belt, fast_belt, express_belt, splitter, priority_splitter, merger, tunnel_in, tunnel_out,
        storm_bucket, cloud_churn, frother, cyclone_frother]
recipes: [storm_cloud, storm_cream, Storm Foam]

rule: foam
legend: {c: storm_cloud}
ground: |
  ######......#
  cc...#.......
  cc...........
  cc...........
  #....#......=
  ######.......
  ######......=
fixed:
  - {type: supply, x: 12, y: 4, item: Red Honey}
  - {type: chest, x: 12, y: 6}
