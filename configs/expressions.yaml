# New people, each taught with a neutral face, are named when they smile or look surprised.
experiment: views
network: ../networks/composite-faces.yaml
stimuli: {kind: faces}
