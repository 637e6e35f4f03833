# A simulated camera pans over still pictures by fractions of a pixel, with noise.
# Patches of other pictures are taught at one place, and are seen afresh, with new noise and off the pixel grid, at others.
network: ../networks/film.yaml
stimuli:
  kind: photographs   # generated dead leaves; for your own, add "drifting: FOLDER"
  patch: 12
  novel: 1000
training:
  camera: {step: 2, noise: 0.008}
test:
  camera: {noise: 0.008}
  at: [0, 0]
  curve-points: 1
  controls: [untrained, no-trace, wrong-order, wrong-motion, template, wired]
