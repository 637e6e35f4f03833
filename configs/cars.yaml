# The network is taught cars from the UIUC set of cropped pictures, and then finds cars in whole scenes.
experiment: detection
network: ../networks/cars.yaml
stimuli:
  drifting: data:uiuc-cars/TrainImages
  label: pos
  scenes:   # to tune without seeing the test, set "tested" to null; scenes are then made from held-out crops
    one-size:
      tested: data:uiuc-cars/TestImages
      truth: data:uiuc-cars/trueLocations.txt
      widths: [100, 100]
    several-sizes:
      tested: data:uiuc-cars/TestImages_Scale
      truth: data:uiuc-cars/trueLocations_Scale.txt
      widths: [87, 230]
