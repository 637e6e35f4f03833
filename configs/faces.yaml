# The network tells CBCL faces from other pictures, and from the same faces with their quarters rearranged.
experiment: classification
network: ../networks/faces.yaml
stimuli:
  drifting: data:cbcl/train-images-idx3-ubyte.gz
  tested: data:cbcl/test-images-idx3-ubyte.gz   # set to null to choose settings on held-out crops
  label: "1"
jumbling:
  network: ../networks/face-parts.yaml
  stages:
    parts-alone: [parts]
    with-relations: [parts, relations]
    with-overlap: [parts, overlapping, whole]
    with-both: [parts, relations, overlapping, whole]
