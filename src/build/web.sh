#!/bin/sh
# Checks the format of the explorer's page, and lints it. With --write, it makes the fixes that are safe.
set -eu
cd "$(dirname "$0")/../.."

exec npx --yes @biomejs/biome@2.6.12 check --config-path=src/build --error-on-warnings "$@" \
  src/main/resources/org/tessera/web
