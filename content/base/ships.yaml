# Ships, what ports fit them with, and how fleets work. docs/packs.md explains each field.

ship:
  - {type: Runabout, about: "Slow, small and paid for. Its captain does the upkeep with tape.",
     mean_price: 12000, standard_deviation: 600, depreciation_rate: 5, resale: 50,
     holdspace: 50, module_slots: 4, weaponmount: 1, speed: 100, tank: 60,
     armor: 8, cover: 30, upkeep: 0, supply: 3, industry: 2}
  - {type: Scout, about: "An engine with a chair on it. Outruns most pirates, and carries a lunch.",
     mean_price: 6000, standard_deviation: 400, depreciation_rate: 4, resale: 75,
     holdspace: 20, module_slots: 2, weaponmount: 2, speed: 180, tank: 80,
     armor: 5, cover: 20, upkeep: 600, supply: 4, industry: 2}
  - {type: Tug, about: "The cheapest hold there is. Unarmed, and never in a hurry.",
     mean_price: 15000, standard_deviation: 900, depreciation_rate: 2, resale: 80,
     holdspace: 120, module_slots: 6, weaponmount: 0, speed: 70, tank: 60,
     armor: 12, cover: 50, upkeep: 1500, supply: 3, industry: 4}
  - {type: Freighter, about: "A warehouse that has been talked into flying. Keep it at the back.",
     mean_price: 90000, standard_deviation: 5000, depreciation_rate: 3, resale: 75,
     holdspace: 400, module_slots: 16, weaponmount: 2, speed: 90, tank: 120,
     armor: 14, cover: 40, upkeep: 8000, supply: 2, industry: 5}
  - {type: Corvette, about: "Six lasers and a glove box. An escort that keeps up.",
     mean_price: 160000, standard_deviation: 11000, depreciation_rate: 6, resale: 65,
     holdspace: 10, module_slots: 1, weaponmount: 6, speed: 150, tank: 100,
     armor: 24, cover: 70, upkeep: 14000, supply: 2, industry: 6}
  - {type: Clipper, about: "Twice as fast as is sensible, and built like a kite.",
     mean_price: 450000, standard_deviation: 35000, depreciation_rate: 8, resale: 60,
     holdspace: 160, module_slots: 4, weaponmount: 1, speed: 220, tank: 160,
     armor: 8, cover: 20, upkeep: 40000, supply: 2, industry: 7}
  - {type: Ironclad, about: "Mostly wall. Very little gets past it, including the scenery.",
     mean_price: 1200000, standard_deviation: 70000, depreciation_rate: 1, resale: 85,
     holdspace: 20, module_slots: 0, weaponmount: 4, speed: 85, tank: 120,
     armor: 110, cover: 95, upkeep: 60000, supply: 2, industry: 8}
  - {type: Cruiser, about: "Good at everything, and sends a bill for each.",
     mean_price: 14000000, standard_deviation: 900000, depreciation_rate: 5, resale: 70,
     holdspace: 200, module_slots: 8, weaponmount: 16, speed: 140, tank: 240,
     armor: 90, cover: 75, upkeep: 900000, supply: 2, industry: 9}
  - {type: Carrier, about: "Has its own weather, and a second hold for the first one's paperwork.",
     mean_price: 800000000, standard_deviation: 40000000, depreciation_rate: 2, resale: 80,
     holdspace: 3000, module_slots: 80, weaponmount: 40, speed: 110, tank: 600,
     armor: 320, cover: 85, upkeep: 30000000, supply: 1, industry: 9}

port:
  module_price: 1500
  module_supply: 20
  module_space: 15
  laser_price: 5000
  laser_supply: 16
  laser_upkeep: 200
  warehouse_price: 4000
  warehouse_supply: 20
  warehouse_space: 500
  resale_percent: 80
  restock_seconds: 1200
  repair_percent: 10

fleet:
  turnaround_seconds: 40
  retry_seconds: 60
  reserve_percent: 50
  losing_laps: 10
