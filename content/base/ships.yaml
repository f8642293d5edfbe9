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

  # Prices and upkeep from here on are multiplied by their tier's trade_scale in ladder.yaml.
  - {type: Freighter, tier: 2, about: "A warehouse that has been talked into flying. Keep it at the back.",
     mean_price: 1000, standard_deviation: 60, depreciation_rate: 3, resale: 75,
     holdspace: 400, module_slots: 16, weaponmount: 2, speed: 90, tank: 120,
     armor: 14, cover: 40, upkeep: 80, supply: 3, industry: 5}
  - {type: Corvette, tier: 2, about: "Six lasers and a glove box. An escort that keeps up.",
     mean_price: 500, standard_deviation: 30, depreciation_rate: 6, resale: 65,
     holdspace: 10, module_slots: 1, weaponmount: 6, speed: 150, tank: 100,
     armor: 24, cover: 70, upkeep: 40, supply: 2, industry: 6}
  - {type: Barge, tier: 3, about: "A car park with an engine at one corner.",
     mean_price: 3000, standard_deviation: 180, depreciation_rate: 3, resale: 75,
     holdspace: 1200, module_slots: 20, weaponmount: 2, speed: 100, tank: 160,
     armor: 24, cover: 45, upkeep: 250, supply: 3, industry: 5}
  - {type: Clipper, tier: 3, about: "Twice as fast as is sensible, and built like a kite.",
     mean_price: 1000, standard_deviation: 60, depreciation_rate: 8, resale: 60,
     holdspace: 400, module_slots: 4, weaponmount: 1, speed: 220, tank: 160,
     armor: 8, cover: 20, upkeep: 80, supply: 2, industry: 7}
  - {type: Ironclad, tier: 3, about: "Mostly wall. Very little gets past it, including the scenery.",
     mean_price: 500, standard_deviation: 30, depreciation_rate: 1, resale: 85,
     holdspace: 20, module_slots: 0, weaponmount: 4, speed: 110, tank: 120,
     armor: 110, cover: 95, upkeep: 40, supply: 2, industry: 8}
  - {type: Ring Runner, look: tanker, tier: 4, about: "Long, thin and scratched all down one side.",
     mean_price: 3000, standard_deviation: 180, depreciation_rate: 3, resale: 75,
     holdspace: 4000, module_slots: 24, weaponmount: 4, speed: 115, tank: 200,
     armor: 36, cover: 45, upkeep: 250, supply: 3, industry: 5}
  - {type: Cruiser, tier: 4, about: "Good at everything, and sends a bill for each.",
     mean_price: 1000, standard_deviation: 60, depreciation_rate: 5, resale: 70,
     holdspace: 800, module_slots: 8, weaponmount: 16, speed: 160, tank: 240,
     armor: 90, cover: 75, upkeep: 80, supply: 2, industry: 9}
  - {type: Windjammer, look: galleon, tier: 5, about: "Forty acres of sail, and one very tired cabin boy.",
     mean_price: 6000, standard_deviation: 360, depreciation_rate: 3, resale: 75,
     holdspace: 14400, module_slots: 32, weaponmount: 6, speed: 130, tank: 300,
     armor: 56, cover: 50, upkeep: 250, supply: 3, industry: 5}
  - {type: Carrier, tier: 6, about: "Has its own weather, and a second hold for the first one's paperwork.",
     mean_price: 9000, standard_deviation: 540, depreciation_rate: 3, resale: 75,
     holdspace: 52000, module_slots: 80, weaponmount: 40, speed: 145, tank: 600,
     armor: 320, cover: 85, upkeep: 250, supply: 3, industry: 7}
  - {type: Leviathan, look: ark, tier: 7, about: "The bow and the stern keep different time zones.",
     mean_price: 12000, standard_deviation: 720, depreciation_rate: 3, resale: 75,
     holdspace: 180000, module_slots: 80, weaponmount: 40, speed: 160, tank: 800,
     armor: 400, cover: 85, upkeep: 250, supply: 3, industry: 7}
  - {type: Breadbasket, look: saucer, tier: 8, about: "Often mistaken for a moon, and once given one.",
     mean_price: 12000, standard_deviation: 720, depreciation_rate: 3, resale: 75,
     holdspace: 600000, module_slots: 80, weaponmount: 48, speed: 180, tank: 1000,
     armor: 520, cover: 90, upkeep: 250, supply: 3, industry: 7}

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
  return_percent: 5
