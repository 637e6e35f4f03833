#!/usr/bin/env bash
# Runs every command and snippet in README.md and docs/, including those marked slow, in a copy of the checkout.
# At full size that takes hours. With --quick it takes minutes, because the data sets are cut short and each command is
# made smaller or skipped, as src/test/resources/docs/small.txt says.
# It needs TESSERA_DATA, and a PYTHON that has the package's dependencies. At full size the benchmark needs that PYTHON
# to run its peers too, and a checkout of the last release in RELEASED.
# usage: src/build/docs.sh [--quick] [PAGE...]
set -euo pipefail
cd "$(dirname "$0")/../.."

checkout=$PWD
data=$(realpath "${TESSERA_DATA:?set it to the folder of outside data sets}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

bin/tessera --version
mvn --batch-mode --quiet -Dquick test-compile
mkdir "$scratch/tessera"
git ls-files -z | xargs -0 cp -a --parents -t "$scratch/tessera" target
cd "$scratch/tessera"
cp "$data/video/cockatoo.mp4" my-film.mp4

"${PYTHON:-/usr/bin/python3}" -m venv --system-site-packages "$scratch/venv"
PATH=$scratch/venv/bin:$PATH
export TESSERA_DATA=$data

# shorten FILE: keeps 300 items of a gzipped IDX file, taken evenly from all through it.
shorten() {
  python3 - "$data/$1" "$TESSERA_DATA/$1" <<'END'
import gzip, sys

whole = memoryview(gzip.open(sys.argv[1]).read())
start, count = 4 + 4 * whole[3], int.from_bytes(whole[4:8], "big")
size = (len(whole) - start) // count
items = b"".join(whole[start + k * count // 300 * size :][:size] for k in range(300))
open(sys.argv[2], "wb").write(gzip.compress(b"".join([whole[:4], (300).to_bytes(4, "big"), whole[8:start], items])))
END
}

options=(--slow)
if [ "${1:-}" = --quick ]; then
  shift
  options+=(--small)
  TESSERA_DATA=$scratch/data
  cp -rs "$data" "$TESSERA_DATA"
  chmod -R u+w "$TESSERA_DATA"
  rm -r "$TESSERA_DATA"/eth80/{cow,cup,dog,horse,pear,tomato}
  for file in "$data"/{mnist,cbcl}/*-ubyte.gz; do
    rm "$TESSERA_DATA/${file#"$data"/}"
    shorten "${file#"$data"/}"
  done
fi

OPENBLAS_NUM_THREADS=1 java @bin/jvm.options -cp "$checkout/target/test-classes:$checkout/target/tessera.jar" \
  org.tessera.docs.DocRunner "${options[@]}" "$@"
