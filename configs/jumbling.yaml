# Line shapes and jumbles of their segments, shown to overlapping fragments and to disjoint ones.
experiment: jumbling
network: ../networks/line-shapes.yaml
stimuli:
  kind: shapes
  familiar: 40000
  novel: 1000
training:
  frames: 3e6
taught-at: [2, 2]
criterion: 0.6
