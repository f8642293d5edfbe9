# Jupiter's rule and chain. The career has its own copy, in base/worlds/jupiter.yaml.

words: [frother, frothers]

rule:
  - {name: foam, kind: foam, item: Storm Foam,
     about: "Storm Foam collapses after 6 tiles of belt, with a small sigh."}

commodity:
  - {name: storm_cloud, type: fuel, mean_price: 8, shape: storm, color: C8553D, half_made: true}
  - {name: storm_cream, type: chemical, mean_price: 16, shape: bowl, color: FBE9D7, half_made: true}
  - {name: Storm Foam, type: chemical, mean_price: 40, shape: foam, color: FFB3CB}

machine:
  - {name: storm_bucket, kind: miner, look: bucket, cost: 60, power: 1,
     about: Goes down empty and comes up with 30 storm clouds a minute.}
  - {name: cloud_churn, look: churn, cost: 200, power: 5, length: 2, width: 2,
     about: Calms clouds with a spoonful of Red Honey. Makes 120 storm cream a minute.}
  - {name: frother, look: whipper, cost: 100, power: 3, length: 2, width: 2, upgrade: cyclone_frother,
     about: Beats storm cream into 30 Storm Foam a minute.}
  - {name: cyclone_frother, look: cyclone, color: C8553D, cost: 420, power: 4, length: 2, width: 2, batch: 2,
     runs: frother, about: Does the work of 2 frothers. Visible from Earth as a small red spot.}

recipe:
  - {name: storm_cloud, rule: foam, machine: storm_bucket, seconds: 2, outputs: {storm_cloud: 1}}
  - {name: storm_cream, rule: foam, machine: cloud_churn, seconds: 6,
     inputs: {storm_cloud: 6, Red Honey: 1}, outputs: {storm_cream: 12}}
  - {name: Storm Foam, rule: foam, machine: frother, seconds: 2, inputs: {storm_cream: 1}, outputs: {Storm Foam: 1}}
