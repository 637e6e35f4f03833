# The search of attention.yaml, with random checkerboards in place of line shapes.
experiment: attention
network: ../networks/micro-patterns-wide.yaml
stimuli:
  kind: pictures
  family: checkerboards
  side: 9
  familiar: 2000
  novel: 1000
training:
  frames: 5e5
taught-at: [2, 2]
shapes: 5
scenes: 100
curves:
  clutter: [0, 20, 80]
  overlay: [0, 10, 20, 40]
  window: [3, 5, 7, 9, 12]
  window-clutter: 20
  occlusion: [0, 0.15, 0.3, 0.45, 0.6]
