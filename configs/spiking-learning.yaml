# Pools learned from the times of noisy spikes alone, then tested with the same noise on the shapes of line-shapes.yaml.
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
    frame-ms: 50         # the rule is not told this
    eligibility-ms: 50   # when a spike's trace peaks
  frames: 12e6
test:
  places: 5
  controls: [untrained, shuffled, no-trace]   # no-trace has an eligibility too short to span frames
