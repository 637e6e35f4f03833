# ORL. Forty people are each taught by one photograph, and named in the other nine.
experiment: views
network: ../networks/portraits.yaml
stimuli:
  kind: portraits
  drifting: data:orl
  people: all   # settings are chosen on first-half
