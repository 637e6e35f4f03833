#!/usr/bin/env bash
# Redraws the figures in plots/. A run that is in RESULTS already is drawn again from its tables, with no training.
# Several need TESSERA_DATA. The response maps need ImageMagick, and the picture of a report needs chromium.
# usage: src/build/plots.sh [RESULTS]
set -euo pipefail
cd "$(dirname "$0")/../.."
results=${1:-results}

# draw NAME COMMAND...
draw() {
  local folder=$results/$1
  shift
  if [ -d "$folder" ]; then bin/tessera plot "$folder" --force; else bin/tessera "$@" --out "$folder"; fi
}

# take CONFIG PREFIX FIGURE...
take() {
  local config=$1 prefix=$2
  shift 2
  draw "$config" run "configs/$config.yaml"
  mkdir -p "$(dirname "plots/${prefix}x")"
  for figure in "$@"; do cp "$results/$config/plots/$figure.png" "plots/$prefix$figure.png"; done
}

take line-shapes '' learning-curve pool-growth distance information stimuli fragments
take digits digits- fragments
take foldiak-1991 foldiak- orientation-pools
take rules rules- conditions
take hierarchy hierarchy/ rivals fragments-5x5
take parts hierarchy/ fragments-common fragments-informative
take pose objects/pose- stimuli by-change pools-pieces
take expressions objects/faces- explanation
take looming size/ response-maps
take attention attention/ curves scenes
take attention-pictures attention/pictures- curves
take attention-digits attention/digits- scenes
take jumbling attention/ jumbling jumbles
take psychophysics psychophysics/ stimuli {forced-choice,same-different}-{displacement,practice}
take swap experience/swap- selectivity
take swap-size experience/size- selectivity
take lesion experience/lesion- recovery
take spiking-shapes spiking/shapes- degradation time-course
take spiking-digits spiking/digits- degradation
take spiking-learning spiking/learning- rasters voltages timing-window learning-curve
take evans-stringer-trace spiking/trace- information responses rasters voltages
take evans-stringer-ct spiking/ct- information responses

draw recording record "$results/line-shapes/network.tessera" "$results/line-shapes/shapes.csv" --first 50 --step 1
cp "$results/recording/plots/similarity.png" plots/recording-similarity.png

# A camera films some photographs, and small copies of others are taught and mapped.
photos=${TESSERA_DATA:-}/photos
mkdir -p "$results"/small-photos/{filmed,new}
mogrify -path "$results/small-photos/filmed" -thumbnail 96x96 "$photos"/gb82-*.png
mogrify -path "$results/small-photos/new" -thumbnail '28x28^' -gravity center -extent 28x28 \
  "$photos"/{astronaut,camera,chelsea,coffee,coins,rocket}.png "$photos"/wesaturate-*.png
draw field run configs/camera.yaml --set 'network.retina=[44,44]' --set training.frames=6e4 \
  --set "stimuli={kind: files, drifting: $results/small-photos/filmed, taught: $results/small-photos/new}" \
  --set test.camera=null --set 'test.controls=[]'
cp "$results"/field/plots/{response-maps.png,pools-growing.gif} plots

# A sweep keeps its finished runs, so the same command only draws it again.
bin/tessera sweep configs/line-shapes.yaml --out "$results/drift" --seeds 3 \
  --vary training.frames=2e3,5e3,1e4,5e4 --vary training.path=straight,wandering \
  --set 'network.retina=[10,10]' --set stimuli.moves=king --set stimuli.familiar=2000 --set stimuli.novel=50 \
  --set 'test.controls=[]' --set test.curve-points=1
cp "$results/drift/plots/means-accuracy.png" plots/sweep-means.png
cp "$results/drift/plots/differences-accuracy.png" plots/sweep-differences.png

draw paper reproduce --images "${TESSERA_DATA:-}/photos"
for figure in plots/paper/*.png; do cp "$results/paper/plots/${figure##*/}" "$figure"; done

profile=$(mktemp -d)
trap 'rm -rf "$profile"' EXIT
browser=(chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
  --disable-component-update --disable-sync --user-data-dir="$profile" --hide-scrollbars --window-size=1200,1290)
[ "$(id -u)" != 0 ] || browser+=(--no-sandbox)
"${browser[@]}" --screenshot="$PWD/plots/report.png" "file://$(realpath "$results/line-shapes/report.html")"
