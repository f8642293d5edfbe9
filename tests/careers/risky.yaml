# Laid over steady.yaml, for the tests of credit that follows wealth.

banking: {loan_seconds: 900, mafia_fee_percent: 20, mafia_wealth_percent: 50,
          system_fee_percent: 5, system_wealth_percent: 20}
