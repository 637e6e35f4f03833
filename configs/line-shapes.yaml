# The main job. Familiar shapes drift; 1,000 others are taught once, at one place, and named elsewhere.
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  grid: 3
  moves: all         # any segment that passes through no third point
  segments: [4, 9]
  familiar: 40000
  novel: 1000
training:
  rule: contiguity
  frames: 2e6   # leave it out, and training goes on until the pools stop improving
test:
  places: 5
