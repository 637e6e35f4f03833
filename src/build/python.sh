#!/usr/bin/env bash
# After "mvn package": installs the archive's Python package far from the checkout, checks its types, and runs its tests
# and its notebook against that archive. PYTHON must have the package's dependencies, mypy, pytest, matplotlib,
# nbclient and ipykernel.
set -euo pipefail
cd "$(dirname "$0")/../.."

checkout=$PWD
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT
version=$(cat target/classes/org/tessera/core/version.txt)
mkdir "$scratch/my lab"
tar -xzf "target/tessera-$version.tar.gz" -C "$scratch/my lab"
export TESSERA_HOME="$scratch/my lab/tessera-$version"
export PYDEVD_DISABLE_FILE_VALIDATION=1
cd "$scratch"

"${PYTHON:-/usr/bin/python3}" -m venv --system-site-packages venv
PATH=$scratch/venv/bin:$PATH
pip install --quiet --no-index --no-build-isolation --no-deps "$TESSERA_HOME/src/python"

{
  python -m mypy --config-file "$checkout/src/python/pyproject.toml" "$checkout/src/python/tessera"
  python -m ipykernel install --sys-prefix --name installed
  python -c 'import sys, nbclient, nbformat; nbclient.execute(nbformat.read(sys.argv[1], 4), kernel_name="installed")' \
    "$TESSERA_HOME/docs/movie.ipynb"
} &
others=$!
python -m pytest --quiet -p no:cacheprovider "$checkout/src/python/tests"
wait "$others"
