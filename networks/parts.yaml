# For small grey pictures. It has only 200 fragments, which are pieces cut from the examples.
retina: [40, 40]
stages:
  parts:
    f1:
      kind: parts
      choice: common      # or informative, or random
      count: 200
      sizes: [5, 7, 9, 11]
      spacing: 2
      match: 0.85
      shared-by: 100      # how many of the 3,000 examples must contain a part for it to count as common
