# Tests whether a line shape is told from a rearrangement of its own segments, with fragments that overlap and with
# fragments that do not.
experiment: jumbling
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  familiar: 40000
  novel: 1000
training:
  frames: 3e6
taught-at: [2, 2]
criterion: 0.6
