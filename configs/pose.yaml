# New objects, each taught in one view, are named after a turn in depth.
experiment: views
network: ../networks/wire-frames.yaml
stimuli:
  kind: wire-frames
  change: depth
  range: [-50, 50]        # the degrees through which each familiar object is seen to turn
  taught-view: 0
  tested-views: [-45, -30, -15, 15, 30, 45]
