# What ports ask for. docs/contracts.md has the rules, and docs/packs.md explains each field.

contracts:
  tier: 2
  offer_percent: 30
  offer_minutes: 20
  signings: 3
  signing_minutes: 15
  bonus_permille: 25
  goods_percent: 130
  stake_percent: 5
  present_percent: 40
  rate_percent: 35
  least_lot_percent: 60
  most_lot_percent: 200
  least_minutes: 8
  most_minutes: 20
  rate_minutes: 10
  lead_minutes: 6
  ahead_minutes: 5
  lots:
    - {title: A wedding at six}
    - {title: The mayor's surprise}
    - {title: A clerical error}
    - {title: Before the auditors}
    - {title: A very large raffle}
    - {title: To settle a bet}
    - {title: The school play}
    - {title: No questions asked}
    - {title: A monument of sorts}
    - {title: The last lot melted}
  rates:
    - {title: Pillow treats}
    - {title: A telethon}
    - {title: The conveyor is on}
    - {title: A long parade}
    - {title: While stocks last}
    - {title: Keeping up a front}
