# The network is taught 1,000 line shapes at one place, and then names and locates them in scenes of five.
experiment: attention
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  familiar: 40000
  novel: 1000
training:
  frames: 3e6
taught-at: [2, 2]
shapes: 5            # in a scene
scenes: 500          # for each condition, and each point of a curve
tolerance: 1
curves:
  clutter: [0, 5, 10, 20, 40, 80]      # numbers of pieces of other shapes, placed beside the five
  overlay: [0, 5, 10, 20, 40, 80]      # the same, placed anywhere, even on top of the five
  window: [1, 2, 3, 4, 6, 8, 12, 16, 24]
  window-clutter: 40
  window-subset: true
  occlusion: [0, 0.1, 0.2, 0.3, 0.4, 0.5]
