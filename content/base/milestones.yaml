# Rates are items delivered to chests in one minute, over all of a captain's plots.
# Nothing can be made on Saturn without trains, so ready-made lines alone must unlock them.

milestone:
  - {name: A Trickle, rate: 10, energy: 2, unlocks: [fast_belt]}
  - {name: One a Second, rate: 60, energy: 3, unlocks: [advanced_assembler, track, station, train],
     construction_bots: true}
  - {name: A Proper Racket, rate: 300, energy: 5}
  - {name: Visible from Orbit, rate: 1000, energy: 8, unlocks: [express_belt]}
  - {name: Complaints from Orbit, rate: 6000, energy: 12, unlocks: [sun_mirror]}

machine:
  - {name: sun_mirror, look: mirror, kind: solar, cost: 12000, power: 200,
     about: Gives 200 power from a single tile. Do not look at it.}
