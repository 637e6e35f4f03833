# New objects, each taught upright, are named after a turn in the plane of the picture.
experiment: views
network: ../networks/wire-frames.yaml
stimuli:
  kind: wire-frames
  change: turn
  range: [-48, 48]        # the degrees through which each familiar object is seen to turn
  taught-view: 0
  tested-views: [-45, -30, -15, 15, 30, 45]
