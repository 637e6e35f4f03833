# The network watches forty ETH-80 objects turn. It is taught each of the other forty in one view, and tested in others.
experiment: views
network: ../networks/objects.yaml
stimuli:
  kind: files
  drifting: data:eth80
  turns: [45, 90]
  reserved: true      # keeps the test objects from "tessera train" as well
  validating: false   # true leaves the test objects out, for choosing settings
