# The experiment of line-shapes.yaml, with shapes that change direction and speed as they drift.
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  grid: 3
  moves: all         # a segment may join any two points that have no point between them
  segments: [4, 9]
  familiar: 40000
  novel: 1000
training:
  path: wandering
  frames: 3e6
test:
  places: 5
