# The CBCL faces, against other crops and against themselves with their quarters jumbled.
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
