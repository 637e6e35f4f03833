# The main job, with drift that turns and changes speed. The rule reads the motion from the frames.
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  grid: 3
  moves: all         # any segment that passes through no third point
  segments: [4, 9]
  familiar: 40000
  novel: 1000
training:
  path: wandering
  frames: 3e6
test:
  places: 5
