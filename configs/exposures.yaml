# Your own table of what appears where. Letters are taught at the centre, and tested after each phase of the table.
experiment: exposures
network: ../networks/line-shapes.yaml
stimuli: {kind: shapes}
training:
  frames: 3e6
shown: ../docs/letters.csv
table: ../docs/exposures.csv
taught: {at: [10, 10]}
