# The workshop stands alone: nothing in content/base can change a score.
# Raise the version with any change to a part, a recipe or a challenge's rules. Scores of
# different versions are never compared.
version: 3

commodity_type:
  - {name: ore}
  - {name: fuel}
  - {name: metal}
  - {name: mineral}
  - {name: chemical}
  - {name: component}
