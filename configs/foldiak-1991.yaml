# Földiák's (1991) experiment. With his trace rule, each of four pools comes to respond to lines of one orientation
# anywhere on the retina. Without the trace, none does.
experiment: comparison
seeds: 200
network: ../networks/orientations.yaml
stimuli:
  kind: bars
  length: 8          # the lines that drift span the retina
  test-length: 3
training:
  rule: foldiak
  foldiak: {alpha: 0.02, delta: 0.2}
  path: broadside
  frames: 5750       # Földiák used 500 sweeps, which take 8 or 15 frames each
test:
  at: [0, 0]
  places: 25
factors:
  trace:
    trace: {}
    no-trace: {training: {foldiak: {delta: 1}}}
    shuffled: {training: {shuffled: true}}
    untrained: {training: {rule: none}}
