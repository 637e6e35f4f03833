# The main experiment. Random line shapes drift across the retina. Then 1,000 new ones are each taught once, at one
# place, and must be named at other places.
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  grid: 3
  moves: all         # a segment may join any two points that have no point between them
  segments: [4, 9]
  familiar: 40000
  novel: 1000
training:
  rule: contiguity
  frames: 2e6   # leave it out, and training goes on until the pools stop improving
test:
  places: 5
