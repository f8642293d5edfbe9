# What each kind of bank offers and risks. Rates and risks are for a game year.
# The more of your wealth a bank will lend, the more it charges.

banking:
  loan_seconds: 900
  interest_ceiling_percent: 100
  overdue_percent: 50
  closed_percent: 30
  capital_percent: 35
  branch_open_percent: 75
  war_permille: 3
  war_reach_percent: 50
  rumors_per_disaster: 3

  mafia_deposit_permille: 10
  mafia_loan_permille: 1800
  mafia_fee_percent: 20
  mafia_wealth_percent: 35
  mafia_deposit_limit: 1_000_000
  mafia_loan_limit: 2_000
  mafia_war_low: 100
  mafia_war_high: 100

  system_deposit_permille: 30
  system_loan_permille: 600
  system_fee_percent: 5
  system_wealth_percent: 15
  system_deposit_limit: 500_000
  system_loan_limit: 1_000
  system_war_low: 50
  system_war_high: 90

  capital_deposit_permille: 50
  capital_loan_permille: 400
  capital_fee_percent: 4
  capital_wealth_percent: 20
  capital_deposit_limit: 500_000
  capital_loan_limit: 1_000
  capital_failure_permille: 3
  capital_bailout_low: 75
  capital_bailout_high: 95

  planetary_deposit_permille: 60
  planetary_loan_permille: 200
  planetary_fee_percent: 2
  planetary_wealth_percent: 10
  planetary_deposit_limit: 250_000
  planetary_loan_limit: 1_500
  planetary_failure_permille: 5
  planetary_bailout_low: 0
  planetary_bailout_high: 50
