# Amalgamated Paste. docs/contracts.md has the rules, and docs/packs.md explains each field.

rival:
  tier: 3
  name: Mrs. Grout
  ship: Beige
  face: grout
  rest_minutes: 15
  warning_minutes: 4
  stay_minutes: 30
  cut_percent: 20
  undercut_percent: 30
  quota_percent: 60
  outbuild_levels: 3
  plot_percent: 400
  bid_percent: 25
  bid_bonus_percent: 125
  at_once: 3
  says_idle: Do pick a little job, dear. I like to know what a thing is good for before I own it.
  says_coming: What a sweet little route. Did you find it all by yourself?
  says_selling: Nobody likes mine, dear. They just find that they have bought it.
  says_fighting: A price war. How bracing. I have not noticed money in years.
  says_left: That was restful. Do let me know when you find another.
  says_undercut: Keep it. I have just remembered that I never wanted it.
  says_outbuilt: Somebody has been given a taste of yours. I must go and have a word with them.
  friend_after: 7
  friend_idle: Take whichever you like, dear. I only come for the company.
  friend_selling: I am so sorry, dear. The board insists, and I am the board. Lunch on Sunday?
  friend_gone: There, it is all yours again. I have kept you the crust.
