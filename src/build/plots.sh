#!/usr/bin/env bash
# Redraws the figures in plots/: all of them, or those of the parts that are named.
#
# usage: [RESULTS=results] [JOBS=2] src/build/plots.sh [PART...]
#
# A run that is already in RESULTS is drawn again from its tables, so delete it first if the model has changed. Each
# part's messages go to RESULTS/PART.log. Several parts need TESSERA_DATA. The part "field" needs ImageMagick, and
# "explorer" needs chromium and chromedriver.
set -euo pipefail
script=$(realpath "$0")
cd "$(dirname "$script")/../.."
results=${RESULTS:-results}

# The slowest come first, so that the jobs end at about the same time.
parts=(looming digits hierarchy spiking-learning swap psychophysics paper pose explorer attention lesion jumbling
  line-shapes spiking-shapes evans-stringer-trace field recording foldiak-1991)

# run NAME COMMAND...: gives a command whose output is RESULTS/NAME, unless that has already finished.
run() {
  local folder=$results/$1
  shift
  if [ -f "$folder/summary.json" ]; then bin/tessera plot "$folder" --force; else bin/tessera "$@" --out "$folder"; fi
}

# keep NAME PREFIX FIGURE...: copies figures from RESULTS/NAME to plots/PREFIXFIGURE.png.
keep() {
  local name=$1 prefix=$2 figure
  shift 2
  for figure; do install -D -m 644 "$results/$name/plots/$figure.png" "plots/$prefix$figure.png"; done
}

# config NAME PREFIX FIGURE...: runs a shipped config, and keeps some of its figures.
config() {
  run "$1" run "configs/$1.yaml"
  keep "$@"
}

paper() {
  run paper reproduce --images "$TESSERA_DATA/photos"
  keep paper paper/ figure-{4,5,6a,6b} sigma coverage incremental occlusion
}

recording() {
  run recorded run configs/line-shapes.yaml --set 'test.controls=[]'
  run recording record "$results"/recorded/{network.tessera,shapes.csv} --first 50 --step 1
  keep recording recording- similarity
}

# The README's figure. A simulated camera films some photographs, and small copies of others are taught and mapped.
field() {
  local photos=$TESSERA_DATA/photos small=$results/small-photos
  mkdir -p "$small"/{filmed,new}
  mogrify -path "$small/filmed" -thumbnail 96x96 "$photos"/gb82-*.png
  mogrify -path "$small/new" -thumbnail '28x28^' -gravity center -extent 28x28 \
    "$photos"/{astronaut,camera,chelsea,coffee,coins,rocket}.png "$photos"/wesaturate-*.png
  run field run configs/camera.yaml --set 'network.retina=[44,44]' --set training.frames=6e4 \
    --set "stimuli={kind: files, drifting: $small/filmed, taught: $small/new}" \
    --set test.camera=null --set 'test.controls=[]'
  cp "$results"/field/plots/{response-maps.png,pools-growing.gif} plots
}

explorer() {
  local network=$results/explorer.tessera
  # Without these, Maven would skip the picture and still succeed.
  hash chromium chromedriver
  [ -f "$network" ] || bin/tessera train configs/line-shapes.yaml --out "$network"
  mvn --batch-mode --quiet -Dquick -Dtest=ExplorerPicture -Dpicture.network="$network" test
}

draw() {
  case $1 in
    paper | recording | field | explorer) "$1" ;;
    line-shapes) config "$1" '' learning-curve pool-growth distance stimuli fragments ;;
    foldiak-1991) config "$1" foldiak- orientation-pools ;;
    digits) config "$1" digits- fragments ;;
    hierarchy) config "$1" hierarchy/ rivals ;;
    looming) config "$1" size/ response-maps ;;
    pose) config "$1" objects/pose- stimuli by-change pools-pieces ;;
    attention) config "$1" attention/ curves scenes ;;
    jumbling) config "$1" attention/ jumbles ;;
    psychophysics) config "$1" psychophysics/ stimuli forced-choice-{displacement,practice} ;;
    swap) config "$1" experience/swap- selectivity ;;
    lesion) config "$1" experience/lesion- recovery ;;
    spiking-shapes) config "$1" spiking/shapes- time-course ;;
    spiking-learning) config "$1" spiking/learning- rasters timing-window ;;
    evans-stringer-trace) config "$1" spiking/trace- responses ;;
  esac
}

# Each job is this script again, for one part.
if [ "${1:-}" = --job ]; then
  trap 'if [ $? = 0 ]; then echo "$2: drawn"; else echo "$2: failed; see $results/$2.log"; fi' EXIT
  (draw "$2") >"$results/$2.log" 2>&1
  exit
fi

[ $# -gt 0 ] || set -- "${parts[@]}"
for part; do
  [[ " ${parts[*]} " == *" $part "* ]] || { echo "There is no part '$part'. The parts are: ${parts[*]}" >&2 && exit 2; }
done
mkdir -p "$results"
# Builds the program, if need be, before several jobs try to.
bin/tessera --version >/dev/null
printf '%s\n' "$@" | xargs -n 1 -P "${JOBS:-2}" "$script" --job
