# The checklist for new players. On the first tier, the next step follows it in order.

goal:
  - name: Sell some jars
    kind: sell_jars
    hint: "In the Kitchen ({career_kitchen}), click the jar, then sell what you made."
  - name: Buy an upgrade
    kind: buy_upgrade
    hint: "Sell jars until you can raise their price in the Kitchen ({career_kitchen})."
  - name: Buy cargo
    kind: buy_goods
    hint: "Grain is cheap on Earth. Buy some at the Market ({career_market})."
  - name: Sell it on another world
    kind: sell_goods_elsewhere
    hint: "Luna pays well for Grain. Fly there on the Map ({career_map}), and sell it."
  - name: Lease a plot
    kind: lease_plot
    hint: "Lease Earth's first plot in the Factory ({career_factory})."
  - name: Make peanut paste
    kind: make_goods
    hint: "In the Factory ({career_factory}): a miner on peanuts, belt, assembler, belt, chest."
  - name: Fill a shelf
    kind: stock_pantry
    hint: "A shelf in the Kitchen ({career_kitchen}) takes its good from the warehouse at home."
  - name: Ship salt from Luna
    kind: order_fleet
    hint: "In the Fleet tab ({career_fleet}), have a ship keep the Moon Salt shelf supplied."
  - name: Reach the next tier
    kind: buy_tier
    hint: "Save up for Honey Roast in the Kitchen ({career_kitchen}): ten times the price."
