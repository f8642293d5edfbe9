# The numbers that tests lean on, laid over the base game so that tuning it breaks none of them.

tier:
  - {name: Honey Roast, opens: purchase, price: 100000, multiplier: 10,
     trade_scale: 40, factory_scale: 100}
  - {name: Storm Whipped, opens: purchase, price: 8000000, multiplier: 100,
     trade_scale: 6000, factory_scale: 10000, delivery: {honey_crate: 60}}
  - {name: Extra Crunchy, opens: purchase}
  - {name: Cocoa Swirl, opens: purchase}
  - {name: Diamond Smooth, opens: purchase}
  - {name: Midnight Vanilla, opens: purchase}
  - {name: Starjar, opens: purchase}

banking: {mafia_loan_limit: 20000, system_loan_limit: 4000, capital_loan_limit: 6000,
          planetary_loan_limit: 8000, loan_seconds: 7200, overdue_percent: 25,
          mafia_loan_permille: 600, mafia_fee_percent: 0, mafia_wealth_percent: 0,
          system_loan_permille: 200, system_fee_percent: 0, system_wealth_percent: 0,
          capital_loan_permille: 200, capital_fee_percent: 0, capital_wealth_percent: 0,
          planetary_loan_permille: 100, planetary_fee_percent: 0, planetary_wealth_percent: 0}

combat: {order_seconds: 0, cleared_seconds: 0}
pirate:
  - {name: Skiff, least_rating: 1, most_rating: 3, armor: 4, cover: 30, lasers: 1, speed: 90, loot: 4000}
  - {name: Cutter, least_rating: 2, most_rating: 5, armor: 8, cover: 40, lasers: 2, speed: 120, loot: 20000}
  - {name: Raider, least_rating: 4, most_rating: 7, armor: 16, cover: 50, lasers: 4, speed: 140, loot: 250000}
  - {name: Hulk, least_rating: 5, most_rating: 10, armor: 44, cover: 90, lasers: 3, speed: 70, loot: 900000}
  - {name: Corsair, least_rating: 7, most_rating: 10, armor: 34, cover: 60, lasers: 10, speed: 160, loot: 8000000}
  - {name: Galleon, least_rating: 9, most_rating: 10, armor: 100, cover: 80, lasers: 20, speed: 110, loot: 60000000}

kitchen: {pantry_capacity: 150, pantry_seconds: 4, pantry_factor: 1.25, pantry_room_per_percent: 25,
          shelf_levels: 10, shelf_growth: 2, shelf_factor: 1.1, shelf_minutes: 3,
          shelf_wait_minutes: 15, shelf_bought_levels: 2, shelf_made_minutes: 10,
          till_tier: 2, hands_tier: 3, buyers_tier: 4, dispatcher_tier: 5,
          buyer_percent: 50, buyer_payback_seconds: 3600}

# Every peg is filled, with a lot that the first ship could carry.
contracts: {tier: 2, offer_percent: 100, offer_minutes: 20, signings: 2, signing_minutes: 15,
            bonus_permille: 40, goods_percent: 130, stake_percent: 50, rate_percent: 0,
            least_lot_percent: 3, most_lot_percent: 6, least_minutes: 10, most_minutes: 20,
            rate_minutes: 10, lead_minutes: 6, ahead_minutes: 5}

rival: {tier: 3, rest_minutes: 15, warning_minutes: 4, stay_minutes: 30, cut_percent: 20,
        undercut_percent: 30, quota_percent: 60, outbuild_levels: 3, plot_percent: 400}

# Open from the start, for the tests of fleets and fights.
ship:
  - {type: Scout, tier: 1, mean_price: 6000, standard_deviation: 400, depreciation_rate: 4, resale: 75,
     holdspace: 20, module_slots: 2, weaponmount: 2, speed: 180, tank: 80,
     armor: 5, cover: 20, upkeep: 600, supply: 4, industry: 2}
  - {type: Tug, tier: 1, mean_price: 15000, standard_deviation: 900, depreciation_rate: 2, resale: 80,
     holdspace: 120, module_slots: 6, weaponmount: 0, speed: 70, tank: 60,
     armor: 12, cover: 50, upkeep: 1500, supply: 3, industry: 4}
  - {type: Freighter, tier: 1, mean_price: 90000, standard_deviation: 5000, depreciation_rate: 3, resale: 75,
     holdspace: 400, module_slots: 16, weaponmount: 2, speed: 90, tank: 120,
     armor: 14, cover: 40, upkeep: 8000, supply: 2, industry: 5}
  - {type: Corvette, tier: 1, mean_price: 160000, standard_deviation: 11000, depreciation_rate: 6, resale: 65,
     holdspace: 10, module_slots: 1, weaponmount: 6, speed: 150, tank: 100,
     armor: 24, cover: 70, upkeep: 14000, supply: 2, industry: 6}
  - {type: Clipper, tier: 1, mean_price: 450000, standard_deviation: 35000, depreciation_rate: 8, resale: 60,
     holdspace: 160, module_slots: 4, weaponmount: 1, speed: 220, tank: 160,
     armor: 8, cover: 20, upkeep: 40000, supply: 2, industry: 7}
  - {type: Ironclad, tier: 1, mean_price: 1200000, standard_deviation: 70000, depreciation_rate: 1, resale: 85,
     holdspace: 20, module_slots: 0, weaponmount: 4, speed: 85, tank: 120,
     armor: 110, cover: 95, upkeep: 60000, supply: 2, industry: 8}
  - {type: Cruiser, tier: 1, mean_price: 14000000, standard_deviation: 900000, depreciation_rate: 5, resale: 70,
     holdspace: 200, module_slots: 8, weaponmount: 16, speed: 140, tank: 240,
     armor: 90, cover: 75, upkeep: 900000, supply: 2, industry: 9}
