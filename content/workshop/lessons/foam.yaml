id: lesson-foam
title: A Small Sigh
difficulty: 1
brief: >
  The frother is working beautifully, and nothing is reaching the chest. Watch the belt. When you
  have stopped the sighing, the order is for two frothers' worth.
lesson: >
  Foam lasts six tiles, and clouds and cream last for ever, so frothers belong by the chest. Foam
  sinks in a hold too: carry it home in the fastest ship that you have.
hints:
  - >-
    Foam collapses as it enters its seventh tile. This belt has eight.
  - >-
    Take the frother down, build it near the chest, and let the cream do the walking.
  - >-
    A splitter on the cream can feed two frothers.

rule: foam
legend: {c: storm_cloud}
ground: |
  #...###.........
  c..............=
  =...............
  #...###.........
  #######.......##
fixed:
  - {type: storm_bucket, x: 0, y: 1, recipe: storm_cloud}
  - {type: belt, x: 1, y: 1}
  - {type: cloud_churn, x: 2, y: 1, recipe: storm_cream}
  - {type: chest, x: 15, y: 1}
  - {type: supply, x: 0, y: 2, item: Red Honey}
  - {type: belt, x: 1, y: 2}
start:
  - {type: belt, x: 4, y: 1}
  - {type: frother, x: 5, y: 1, recipe: Storm Foam}
  - {type: belt, x: 7, y: 1}
  - {type: belt, x: 8, y: 1}
  - {type: belt, x: 9, y: 1}
  - {type: belt, x: 10, y: 1}
  - {type: belt, x: 11, y: 1}
  - {type: belt, x: 12, y: 1}
  - {type: belt, x: 13, y: 1}
  - {type: belt, x: 14, y: 1}

parts: [belt, splitter, frother]
recipes: [storm_cloud, storm_cream, Storm Foam]
targets: {Storm Foam: 60}
