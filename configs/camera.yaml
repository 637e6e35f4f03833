# Pools are learned from a simulated camera, which pans over still pictures by fractions of a pixel and adds noise.
# Patches of other pictures are taught at one place, and then photographed again and shown at other places.
network: ../networks/film.yaml
stimuli:
  kind: photographs   # random overlapping discs ("dead leaves") stand in for them, unless you add "drifting: FOLDER"
  patch: 12
  novel: 1000
training:
  camera: {step: 2, noise: 0.008}
test:
  camera: {noise: 0.008}
  at: [0, 0]
  curve-points: 1
  controls: [untrained, no-trace, wrong-order, wrong-motion, template, wired]
