# New objects, each taught at one size, are named at up to twice that size.
experiment: views
network: ../networks/wire-frames.yaml
stimuli:
  kind: wire-frames
  change: zoom
  range: [0.68, 1.44]     # the sizes through which each familiar object is seen to grow
  taught-view: 0.7
  tested-views: [0.84, 0.98, 1.12, 1.26, 1.4]
