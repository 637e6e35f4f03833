#!/usr/bin/env bash
# After "mvn install": unpacks the archive far from the checkout, and runs its launcher and its example project.
set -euo pipefail
cd "$(dirname "$0")/../.."

scratch=$(mktemp -d)
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
version=$(cat target/classes/org/tessera/core/version.txt)
mkdir "$scratch/my lab"
tar -xzf "target/tessera-$version.tar.gz" -C "$scratch/my lab"
cd "$scratch"
home="$scratch/my lab/tessera-$version"
cp -r "$home/docs/example" .
chmod -R a-w "$home"

fail() {
  echo "installed.sh: $1" >&2
  exit 1
}

# learned FOLDER
learned() {
  awk -F, '$1 == "main" && $2 > 0.8 || ($1 == "untrained" || $1 == "shuffled") && $2 < 0.1 { met++ } END { exit met != 3 }' \
    "$1/conditions.csv" || fail "$1 did not beat its controls"
}

[ "$(ls "my lab")" = "tessera-$version" ] || fail "the archive has not one top folder"
[ -z "$(find "$home/lib" -name 'spark*' -o -name 'scala*')" ] || fail "Spark is in the archive"
grep -q "<version>$version</version>" example/pom.xml || fail "the example depends on another version"

[ "$("$home/bin/tessera" --version 2>&1)" = "tessera $version" ] || fail "the launcher does not start quietly"
"$home/bin/tessera" run "$home/configs/tutorial.yaml" --out "first run"
learned "first run"

mvn --batch-mode --quiet -f example package exec:java -Dexec.args="'$home/configs/tutorial.yaml' handover"
learned handover

# Its kind of F1 and its rule, from a jar. No shape has 10 active places, so with that many nothing is learned.
TESSERA_PLUGINS=example/target/handover-1.jar "$home/bin/tessera" sweep example/stars.yaml --out stars --seeds 1 --jobs 1 \
  --vary network.stages.stars.f1.arms=1,2 --vary training.handover.least=3,10 --set 'test.controls=[]'
awk -F, '$2 == 3 && $5 > 0.9 || $2 == 10 && $5 < 0.3 { met++ } END { exit met != 4 }' stars/headline.csv ||
  fail "the example's keys did not reach its sweep"
