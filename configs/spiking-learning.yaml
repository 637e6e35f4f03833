# Pools are learned from nothing but the times of noisy spikes. The test is that of line-shapes.yaml, on spiking cells
# with the same noise.
network: ../networks/line-shapes.yaml
units: spiking
spiking:
  duration-ms: 150
  jitter-ms: 5
  loss: 0.1
stimuli:
  kind: shapes
training:
  rule: local-trace
  units: spiking
  spiking:
    jitter-ms: 5
    loss: 0.1
    frame-ms: 50         # how long each frame is shown, which the rule is not told
    eligibility-ms: 50   # the lag between two spikes that links them most strongly
  frames: 12e6
test:
  places: 5
  controls: [untrained, shuffled, no-trace]   # in no-trace, that lag is much shorter than a frame
