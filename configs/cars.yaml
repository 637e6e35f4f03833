# The UIUC cars. A class is taught by crops, and found in scenes.
experiment: detection
network: ../networks/cars.yaml
stimuli:
  drifting: data:uiuc-cars/TrainImages
  label: pos
  scenes:   # set a set's "tested" to null to choose settings on scenes pieced from held-out crops
    one-size:
      tested: data:uiuc-cars/TestImages
      truth: data:uiuc-cars/trueLocations.txt
      widths: [100, 100]
    several-sizes:
      tested: data:uiuc-cars/TestImages_Scale
      truth: data:uiuc-cars/trueLocations_Scale.txt
      widths: [87, 230]
