# Shows the network your own table of what appears before and after each eye movement. Letters are taught at the centre
# of the retina, and are tested again after each phase of the table.
experiment: exposures
network: ../networks/line-shapes.yaml
stimuli: {kind: shapes}
training:
  frames: 3e6
shown: ../docs/letters.csv
table: ../docs/exposures.csv
taught: {at: [10, 10]}
