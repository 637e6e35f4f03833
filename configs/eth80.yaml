# ETH-80. Forty objects are watched as they turn; the other forty are each taught in one view.
experiment: views
network: ../networks/objects.yaml
stimuli:
  kind: files
  drifting: data:eth80
  turns: [45, 90]
  reserved: true      # "tessera train" sees only the familiar objects, too
  validating: false   # true leaves the test objects out, for choosing settings
