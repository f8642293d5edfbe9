# The kitchen, and the checklist for new players.

kitchen:
  clicks_per_second: 20
  price_each: 1
  batch_size: 1
  batch_rate: 1
  price_each_cost: 100
  batch_size_cost: 200
  batch_rate_cost: 300
  max_batch_rate: 10
  price_factor: 4
  third_price_factor: 5
  # A shelf's first level takes a unit every 4 seconds, 15 a minute, and holds ten minutes' worth.
  pantry_capacity: 150
  pantry_seconds: 4
  pantry_factor: 1.25
  pantry_room_per_percent: 25
  shelf_levels: 10
  shelf_growth: 2
  shelf_factor: 1.1
  shelf_goods: [peanut_paste, empty_jar]
  shelves_last: true
  shelf_minutes: 3
  shelf_wait_minutes: 15
  shelf_bought_levels: 2
  shelf_made_minutes: 10
  till_tier: 2
  hands_tier: 3
  buyers_tier: 4
  dispatcher_tier: 5
  buyer_percent: 50
  buyer_payback_seconds: 3600
  boost_seconds: 60
  boost_factor: 2
  boost_energy: 1

goal:
  - name: Sell some jars
    kind: sell_jars
    hint: "In the Kitchen (F1), click the jar, then sell what you made."
  - name: Buy an upgrade
    kind: buy_upgrade
    hint: "Sell jars until you can raise their price in the Kitchen (F1)."
  - name: Buy cargo
    kind: buy_goods
    hint: "Grain is cheap on Earth. Buy some at the Market (F2)."
  - name: Sell it on another world
    kind: sell_goods_elsewhere
    hint: "Luna pays well for Grain. Fly there on the Map (F3), then sell (F2)."
  - name: Lease a plot
    kind: lease_plot
    hint: "Lease Earth's first plot in the Factory (F4)."
  - name: Make iron plates
    kind: make_goods
    hint: "In the Factory (F4): a miner on iron, then belt, smelter, belt, chest."
  - name: Sell what you made
    kind: sell_made_goods
    hint: "With your ship at Earth, sell your plates at the Market (F2)."
  - name: Put a ship to work
    kind: order_fleet
    hint: "Buy a Tug in the Fleet tab's Shipyard (F5), then give it a route."
  - name: Reach the next tier
    kind: buy_tier
    hint: "Save up for Honey Roast in the Kitchen (F1): ten times the price."
  - name: Stock the pantry
    kind: stock_pantry
    hint: "Fly your recipe's ingredient home and stock the pantry (F1)."
