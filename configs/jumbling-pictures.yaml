# The test of jumbling.yaml, with checkerboards whose sixteen 3×3 tiles are shuffled.
experiment: jumbling
network: ../networks/micro-patterns.yaml
stimuli:
  kind: pictures
  family: checkerboards
  side: 12
  familiar: 2000
  novel: 1000
training:
  frames: 5e5
taught-at: [2, 2]
criterion: 0.6
