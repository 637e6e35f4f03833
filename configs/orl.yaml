# Each of the forty people in the ORL set is taught by one photograph, and must be named in the other nine.
experiment: views
network: ../networks/portraits.yaml
stimuli:
  kind: portraits
  drifting: data:orl
  people: all   # use first-half when tuning, so that the other people stay unseen
