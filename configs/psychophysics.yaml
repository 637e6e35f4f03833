# Tests whether a fine discrimination carries over to a new place, for one familiar kind of pattern and two novel ones,
# before and after practice.
experiment: psychophysics
network: ../networks/micro-patterns.yaml
stimuli:
  kind: pictures
  family: drawings     # the familiar family: these drift over the whole retina first
  side: 9
  familiar: 2000
  novel: 200           # pairs of target and foil; each gives one trial in each block
training:
  frames: 3e5
taught-at: [9, 9]      # the trained place
protocol:
  families: [drawings, checkerboards, dot-clouds]
  observers: 6
  displacements: [0, 1, 2, 4, 6, 9]
  places: [0, 4, 8, 16, 32]
  practice-frames: 60000
  noise: 8             # the standard deviation of the observer's noise, as a number of pools
  rival-noise: 0.03
