# Compares three ways to choose 200 fragments from pictures of digits. A fifth of the 10,000 digits are kept for the
# test.
experiment: comparison
seeds: 3
network: ../networks/parts.yaml
stimuli:
  kind: files
  drifting: data:mnist/t10k-images-idx3-ubyte.gz
training:
  frames: 2e6
test:
  at: [6, 6]
  places: 1
factors:
  choice:
    informative: {network: {stages: {parts: {f1: {choice: informative}}}}}
    common: {network: {stages: {parts: {f1: {choice: common}}}}}
    random: {network: {stages: {parts: {f1: {choice: random}}}}}
