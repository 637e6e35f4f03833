# Compares the four learning rules on line shapes, on a movie and on bars. Hand-wired pools show the best possible
# result, and no learning the worst.
experiment: comparison
seeds: 5
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
training:
  frames: 1e6
test:
  at: [0, 0]
factors:
  task:
    shapes:
      network: {retina: [12, 12]}   # small, as the textbook rules have a weight from every F1 unit to every pool
    movie:                          # a simulated camera pans over generated pictures in small, noisy steps
      network:
        retina: [16, 16]
        stages: {lines: {f1: {kind: patches, count: 64, samples: 5, spacing: 2, threshold: 0}}}
      stimuli: {kind: photographs, patch: 10, novel: 200}
      training: {frames: 50000, camera: {step: 2}}
    bars:
      network: ../networks/orientations.yaml
      stimuli: {kind: bars, length: 5}
      training: {frames: 20000}
      test: {places: 25}
    broadside-bars:                 # as in Földiák's experiment, bars span the retina and move along one axis
      network: ../networks/orientations.yaml
      stimuli: {kind: bars}
      training: {frames: 20000, path: broadside}
      test: {places: 25}
  rule:
    contiguity: {training: {rule: contiguity}}
    local-trace: {training: {rule: local-trace}}
    foldiak: {training: {rule: foldiak}}
    lagged-trace: {training: {rule: lagged-trace}}
    wired: {training: {rule: wired}}
    none: {training: {rule: none}}
