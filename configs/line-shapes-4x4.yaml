# The experiment of line-shapes.yaml, with larger shapes and with fragments that tell four kinds of joint apart.
network: ../networks/four-joints.yaml
stimuli:
  kind: shapes
  grid: 4
  moves: all
  segments: [6, 12]
  familiar: 40000
  novel: 1000
training:
  rule: contiguity
  frames: 12e6
test:
  places: 5
