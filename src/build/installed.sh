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

mvn --batch-mode --quiet -f example compile exec:java -Dexec.args="'$home/configs/tutorial.yaml' handover"
learned handover
