# Achievements. They pay nothing. A save knows each by its name, so a released one is never renamed.
# Counts are of one run. They name no place, since a later run has other places.

words: [outbuild]
achievement:
  - {name: Elbow Grease, group: Kitchen, about: "Click the jar 1,000 times.",
     when: {measure: clicks, at_least: 1000}}
  - {name: See a Doctor About That, group: Kitchen, about: "Click the jar 25,000 times.",
     when: {measure: clicks, at_least: 25000}}
  - {name: Hummingbird, group: Kitchen, about: Click 12 times in one second.,
     when: {measure: click_record, at_least: 12}}
  - {name: Enough for the Street, group: Kitchen, about: Make a million jars.,
     when: {measure: jars, at_least: 1_000_000}}
  - {name: "One Each, and Seconds", group: Kitchen, about: Make 20 billion jars.,
     when: {measure: jars, at_least: 20_000_000_000}}
  - {name: Mostly Lids by Weight, group: Kitchen, about: Make a trillion jars.,
     when: {measure: jars, at_least: 1_000_000_000_000}}
  - {name: All Mod Cons, group: Kitchen, about: Have 30 upgrade levels on one tier.,
     when: {measure: upgrades, at_least: 30}}
  - {name: A Rolling Boil, group: Kitchen, about: Boost the kitchen 25 times.,
     when: {measure: boosts, at_least: 25}}
  - {name: A Watched Pot, group: Kitchen, about: Reach the second tier without clicking the jar.,
     when: [{measure: tier, at_least: 2}, {measure: clicks, at_most: 0}]}
  - {name: Just a Wooden Spoon, group: Kitchen, about: Reach the fourth tier without a boost.,
     when: [{measure: tier, at_least: 4}, {measure: boosts, at_most: 0}]}
  - {name: Popping Out for a Minute, group: Kitchen,
     about: "Come back after eight hours away, and do something. Aunt Marge took longer.",
     when: {measure: minutes_away, at_least: 480}}

  - {name: By Consent of the Bees, group: Story, about: Reach the second tier.,
     when: {measure: tier, at_least: 2}}
  - {name: Audible Next Door, group: Story, about: Reach the fourth tier.,
     when: {measure: tier, at_least: 4}}
  - {name: Proved by Mathematicians, group: Story, about: Reach the sixth tier.,
     when: {measure: tier, at_least: 6}}
  - {name: Serves Two or More, group: Story, about: Reach the eighth tier.,
     when: {measure: tier, at_least: 8}}
  - {name: Properly Filled In, group: Story, about: Finish the tasks of three chapters.,
     when: {measure: tasks, at_least: 3}}
  - {name: "Did Nobody Think to Wipe It?", group: Story,
     about: "Finish the task of every chapter, letting none lapse.",
     when: {measure: tasks, at_least: 8}}
  - {name: Quick Lunch, group: Story, about: Reach the third tier within 30 minutes.,
     when: [{measure: tier, at_least: 3}, {measure: minutes, at_most: 29}]}
  - {name: Home by Teatime, group: Story, about: Reach the eighth tier within four hours.,
     when: [{measure: tier, at_least: 8}, {measure: minutes, at_most: 239}]}

  - {name: Something in the Cupboard, group: Shelves, about: Have three shelves running at once.,
     when: {measure: shelves_running, at_least: 3}}
  - {name: Well Stocked, group: Shelves, about: Have six shelves running at once.,
     when: {measure: shelves_running, at_least: 6}}
  - {name: No Room for the Mugs, group: Shelves, about: Have all ten shelves running at once.,
     when: {measure: shelves_running, at_least: 10}}
  - {name: Better than Shop-Bought, group: Shelves,
     about: Raise a shelf past what bought goods can reach.,
     when: {measure: shelves_home_made, at_least: 1}}
  - {name: From Scratch, group: Shelves,
     about: Have six shelves at once past what bought goods can reach.,
     when: {measure: shelves_home_made, at_least: 6}}
  - {name: Fetch the Stepladder, group: Shelves, about: Raise a shelf to level 5.,
     when: {measure: shelf_level, at_least: 5}}
  - {name: Mind Your Head, group: Shelves, about: Raise a shelf to level 8.,
     when: {measure: shelf_level, at_least: 8}}
  - {name: Load-Bearing Jam, group: Shelves, about: Have 50 shelf levels at once.,
     when: {measure: shelf_levels, at_least: 50}}
  - {name: Old Mother Hubbard, group: Shelves,
     about: Reach the second tier before any shelf has run.,
     when: [{measure: tier, at_least: 2}, {measure: shelves_running, at_most: 0}]}

  - {name: Barrow Boy, group: Trade, about: "Sell 1,000 goods.",
     when: {measure: sold, at_least: 1000}}
  - {name: A Noticeable Share of Everything, group: Trade, about: Sell a million goods.,
     when: {measure: sold, at_least: 1_000_000}}
  - {name: General Store, group: Trade, about: Sell 15 different goods.,
     when: {measure: kinds_sold, at_least: 15}}
  - {name: Postcards from All Over, group: Trade, about: Know the prices of 12 ports.,
     when: {measure: ports, at_least: 12}}
  - {name: "Are We There Yet?", group: Trade, about: Make 50 flights yourself.,
     when: {measure: flights, at_least: 50}}
  - {name: Mind the Aerial, group: Trade, about: Rush 20 flights.,
     when: {measure: rushes, at_least: 20}}
  - {name: Making It Up in Volume, group: Trade, about: "Sell at a loss five times, by hand.",
     when: {measure: losing_sales, at_least: 5}}
  - {name: The Long Way Home, group: Trade, about: "Be towed, with no fuel and no money for any.",
     when: {measure: tows, at_least: 1}}
  - {name: "The Usual, Please", group: Trade, about: Have five standing orders at once.,
     when: {measure: standing_orders, at_least: 5}}
  - {name: It Was Here a Minute Ago, group: Trade,
     about: Lose 100 goods to collapse in your holds.,
     when: {measure: collapsed, at_least: 100}}
  - {name: Not for Resale, group: Trade, about: Reach the third tier without selling any goods.,
     when: [{measure: tier, at_least: 3}, {measure: sold, at_most: 0}]}

  - {name: Two-Ship Family, group: Fleets, about: Own two ships.,
     when: {measure: ships, at_least: 2}}
  - {name: Nowhere to Park, group: Fleets, about: Own 25 ships.,
     when: {measure: ships, at_least: 25}}
  - {name: "One of Each, Please", group: Fleets, about: Own eight kinds of ship at once.,
     when: {measure: ship_kinds, at_least: 8}}
  - {name: Three by Three, group: Fleets,
     about: Fill all nine places of one fleet's formation.,
     when: {measure: largest_fleet, at_least: 9}}
  - {name: Delegation, group: Fleets, about: Have five fleets with orders.,
     when: {measure: fleets_with_orders, at_least: 5}}
  - {name: Rush Hour, group: Fleets, about: Have 20 fleets with orders.,
     when: {measure: fleets_with_orders, at_least: 20}}
  - {name: It Answers to Gerald, group: Fleets, about: Give a fleet a name of your own.,
     when: {measure: fleets_renamed, at_least: 1}}
  - {name: Purely Decorative, group: Fleets, about: Have 40 lasers fitted.,
     when: {measure: lasers, at_least: 40}}
  - {name: Coat Hanger and All, group: Fleets,
     about: Reach the third tier with no ship but the one that you were left.,
     when: [{measure: tier, at_least: 3}, {measure: ships_bought, at_most: 0}]}

  - {name: It Goes By Itself, group: Factories, about: Make 60 items in one minute.,
     when: {measure: rate, at_least: 60}}
  - {name: "Can't Hear You, Speak Up", group: Factories, about: "Make 1,000 items in one minute.",
     when: {measure: rate, at_least: 1000}}
  - {name: A Letter from the Neighbors, group: Factories, about: "Make 6,000 items in one minute.",
     when: {measure: rate, at_least: 6000}}
  - {name: Landed Gentry, group: Factories, about: Lease ten plots.,
     when: {measure: plots, at_least: 10}}
  - {name: Spaghetti, group: Factories, about: "Lay 1,000 belts.",
     when: {measure: built, part: belt, at_least: 1000}}
  - {name: Moles in the Lawn, group: Factories, about: Build 50 tunnel entrances.,
     when: {measure: built, part: tunnel_in, at_least: 50}}
  - {name: Mind the Gap, group: Factories, about: Build five trains.,
     when: {measure: built, part: train, at_least: 5}}
  - {name: Make Hay, group: Factories, about: Build 50 solar panels.,
     when: {measure: built, part: solar, at_least: 50}}
  - {name: A Bit of Everything, group: Factories, about: Make 20 different goods.,
     when: {measure: kinds_made, at_least: 20}}
  - {name: Rag and Bone Man, group: Factories, about: "Let 10,000 goods go as scrap.",
     when: {measure: scrapped, at_least: 10_000}}
  - {name: Keep to Your Own Lane, group: Factories,
     about: "Make 1,000 items in one minute, having built no splitter or merger.",
     when: [{measure: rate, at_least: 1000},
            {measure: built, part: splitter, at_most: 0},
            {measure: built, part: priority_splitter, at_most: 0},
            {measure: built, part: merger, at_most: 0}]}
  - {name: Window Box, group: Factories,
     about: "Make 300 items in one minute, with only one plot leased.",
     when: [{measure: rate, at_least: 300}, {measure: plots, at_most: 1}]}
  - {name: No Visible Means of Transport, group: Factories,
     about: "Make 60 items in one minute, having laid no belt.",
     when: [{measure: rate, at_least: 60}, {measure: built, part: belt, at_most: 0}]}
  - {name: Cottage Industry, group: Factories, about: Reach the third tier without leasing a plot.,
     when: [{measure: tier, at_least: 3}, {measure: plots, at_most: 0}]}

  - {name: Under Glass, group: Worlds,
     about: "Make 320 Moon Salt in one minute, inside the domes.",
     when: {measure: best_minute, good: Moon Salt, at_least: 320}}
  - {name: The Bees Have Counted, group: Worlds,
     about: "Make 320 Red Honey in one minute, among the flower beds.",
     when: {measure: best_minute, good: Red Honey, at_least: 320}}
  - {name: Stiff Peaks, group: Worlds,
     about: "Make 240 Storm Foam in one minute, before it collapses.",
     when: {measure: best_minute, good: Storm Foam, at_least: 240}}
  - {name: Island Hopping, group: Worlds,
     about: "Make 240 Ring Brittle in one minute, across the islands.",
     when: {measure: best_minute, good: Ring Brittle, at_least: 240}}
  - {name: Lateral Thinking, group: Worlds,
     about: "Make 240 Sideways Cocoa in one minute, going sideways.",
     when: {measure: best_minute, good: Sideways Cocoa, at_least: 240}}
  - {name: Keeping Your Cool, group: Worlds,
     about: "Make 240 Diamond Sugar in one minute, despite the heat.",
     when: {measure: best_minute, good: Diamond Sugar, at_least: 240}}
  - {name: Worth the Wait, group: Worlds,
     about: "Make 150 Midnight Vanilla in one minute, whatever the season.",
     when: {measure: best_minute, good: Midnight Vanilla, at_least: 150}}
  - {name: Dragged Through a Hedge, group: Worlds,
     about: "Make 80 Star Jam in one minute, in the maze.",
     when: {measure: best_minute, good: Star Jam, at_least: 80}}
  - {name: Good Fences, group: Worlds, about: Build five gates.,
     when: {measure: built, part: gate, at_least: 5}}
  - {name: A Shed on Every World, group: Worlds, about: Lease plots on nine worlds.,
     when: {measure: worlds, at_least: 9}}

  - {name: "Eureka, Probably", group: Research, about: Research anything.,
     when: {measure: research, at_least: 1}}
  - {name: Peer Reviewed, group: Research, about: Research 12 different things.,
     when: {measure: research, at_least: 12}}
  - {name: Running Out of Blackboard, group: Research, about: Research 30 different things.,
     when: {measure: research, at_least: 30}}
  - {name: Further Study Is Needed, group: Research, about: Take one piece of research to level 6.,
     when: {measure: research_level, at_least: 6}}
  - {name: When You Come to a Fork, group: Research, about: Take one way at each of three forks.,
     when: {measure: forks, at_least: 3}}
  - {name: Never Did Me Any Harm, group: Research, about: Reach the fifth tier without research.,
     when: [{measure: tier, at_least: 5}, {measure: research, at_most: 0}]}

  - {name: Comes with the Job, group: Perks, about: Keep a perk.,
     when: {measure: perks, at_least: 1}}
  - {name: Fringe Benefits, group: Perks, about: Keep seven perks.,
     when: {measure: perks, at_least: 7}}
  - {name: One-Track Mind, group: Perks, about: Keep five perks that suit the same way of playing.,
     when: {measure: perks_alike, at_least: 5}}
  - {name: A Finger in Every Pie, group: Perks,
     about: Keep perks for five different ways of playing.,
     when: {measure: perk_ways, at_least: 5}}
  - {name: "No, Thank You", group: Perks, about: Reach the fifth tier without keeping a perk.,
     when: [{measure: tier, at_least: 5}, {measure: perks, at_most: 0}]}

  - {name: Paid in Full, group: Banks, about: Pay off a loan.,
     when: {measure: loans_cleared, at_least: 1}}
  - {name: A Valued Customer, group: Banks, about: Pay off ten loans.,
     when: {measure: loans_cleared, at_least: 10}}
  - {name: Such Nice Gentlemen, group: Banks, about: Borrow from the Syndicate.,
     when: {measure: mafia_loans, at_least: 1}}
  - {name: Several Baskets, group: Banks, about: Have deposits in three banks at once.,
     when: {measure: banks_saved_with, at_least: 3}}
  - {name: Robbing Peter, group: Banks, about: Owe three banks at once.,
     when: {measure: banks_owed, at_least: 3}}
  - {name: It's in the Post, group: Banks, about: Go about your business with a loan overdue.,
     when: {measure: loans_overdue, at_least: 1}}
  - {name: On the Never-Never, group: Banks, about: Buy three tiers while in debt.,
     when: {measure: tiers_in_debt, at_least: 3}}
  - {name: Neither a Borrower, group: Banks, about: Reach the eighth tier without a loan.,
     when: [{measure: tier, at_least: 8}, {measure: loans, at_most: 0}]}

  - {name: "Sign Here, and Here", group: Contracts, about: Fill a contract.,
     when: {measure: contracts_filled, at_least: 1}}
  - {name: By Appointment, group: Contracts, about: Fill 25 contracts.,
     when: {measure: contracts_filled, at_least: 25}}
  - {name: Regular as Clockwork, group: Contracts, about: Fill three contracts for a rate.,
     when: {measure: rates_filled, at_least: 3}}
  - {name: Spinning Plates, group: Contracts, about: Have three contracts open at once.,
     when: {measure: contracts_open, at_least: 3}}
  - {name: The Wedding Went Ahead, group: Contracts, about: Miss a contract.,
     when: {measure: contracts_missed, at_least: 1}}
  - {name: As Good as Your Word, group: Contracts, about: Fill ten contracts without missing one.,
     when: [{measure: contracts_filled, at_least: 10}, {measure: contracts_missed, at_most: 0}]}

  - {name: How Bracing, group: Mrs. Grout, about: Undercut Mrs. Grout.,
     when: {measure: rival_undercut, at_least: 1}}
  - {name: A Taste of Yours, group: Mrs. Grout, about: Outbuild Mrs. Grout.,
     when: {measure: rival_outbuilt, at_least: 1}}
  - {name: Not at Home to Callers, group: Mrs. Grout,
     about: Wait until Mrs. Grout leaves a market by herself.,
     when: {measure: rival_outwaited, at_least: 1}}
  - {name: Like a Drawer Closing, group: Mrs. Grout, about: Beat Mrs. Grout five times.,
     when: {measure: rival_beaten, at_least: 5}}
  - {name: Three Ways to Say No, group: Mrs. Grout,
     about: "Undercut her, outbuild her and wait her out, all in one run.",
     when: [{measure: rival_undercut, at_least: 1},
            {measure: rival_outbuilt, at_least: 1},
            {measure: rival_outwaited, at_least: 1}]}

  - {name: Repel Boarders, group: Pirates, about: Win a fight.,
     when: {measure: wins, at_least: 1}}
  - {name: They Tell Stories About You, group: Pirates, about: Win 50 fights.,
     when: {measure: wins, at_least: 50}}
  - {name: "Was That It?", group: Pirates, about: Win a fight in its first turn.,
     when: {measure: wins_at_once, at_least: 1}}
  - {name: Back-Seat Gunner, group: Pirates, about: Win five fights in which you gave orders.,
     when: {measure: wins_with_orders, at_least: 5}}
  - {name: Season Ticket, group: Pirates, about: Pay ten tolls.,
     when: {measure: tolls, at_least: 10}}
  - {name: The Better Part of Valor, group: Pirates, about: Escape from pirates three times.,
     when: {measure: escapes, at_least: 3}}
  - {name: Conscientious Objector, group: Pirates,
     about: Reach the sixth tier without winning a fight.,
     when: [{measure: tier, at_least: 6}, {measure: wins, at_most: 0}]}

  - {name: Knock Knock, group: Bases, about: Bring down a pirate base.,
     when: {measure: bases, at_least: 1}}
  - {name: Spring Cleaning, group: Bases, about: Bring down five different bases.,
     when: {measure: bases, at_least: 5}}
  - {name: And Stay Down, group: Bases, about: Bring down the same base three times.,
     when: {measure: falls_of_a_base, at_least: 3}}
  - {name: "You and Whose Army?", group: Bases, about: Bring down a base with a single ship.,
     when: {measure: lone_storms, at_least: 1}}

  - {name: Needs Milk, group: Milk Run, about: Start a second run.,
     when: {measure: run, at_least: 2}}
  - {name: Forgot the Bread, group: Milk Run, about: Start a fifth run.,
     when: {measure: run, at_least: 5}}
  - {name: It Was Your Aunt's, group: Milk Run, about: Own an heirloom.,
     when: {measure: heirlooms, at_least: 1}}
  - {name: The Attic Is Full, group: Milk Run, about: Own 20 heirlooms.,
     when: {measure: heirlooms, at_least: 20}}
  - {name: Back in a Minute, group: Milk Run,
     about: Reach the eighth tier within three hours.,
     when: [{measure: tier, at_least: 8}, {measure: minutes, at_most: 179}]}
  - {name: Hand Luggage Only, group: Milk Run, about: Finish a run under the handicap One Ship.,
     when: {measure: handicaps, handicap: One Ship, at_least: 1}}
  - {name: A Small Holding, group: Milk Run, about: Finish a run under the handicap One Plot.,
     when: {measure: handicaps, handicap: One Plot, at_least: 1}}
  - {name: Closed for Lunch, group: Milk Run, about: Finish a run under the handicap No Markets.,
     when: {measure: handicaps, handicap: No Markets, at_least: 1}}
  - {name: Undivided Attention, group: Milk Run,
     about: Finish a run under the handicap No Splitters.,
     when: {measure: handicaps, handicap: No Splitters, at_least: 1}}
  - {name: A Pinch of This, group: Milk Run, about: Finish a run under the handicap No Science.,
     when: {measure: handicaps, handicap: No Science, at_least: 1}}
  - {name: Like Mother Used to Make, group: Milk Run,
     about: Finish a run under the handicap Home-Made.,
     when: {measure: handicaps, handicap: Home-Made, at_least: 1}}
  - {name: Glutton for Punishment, group: Milk Run,
     about: Finish runs under six different handicaps.,
     when: {measure: handicaps, at_least: 6}}
