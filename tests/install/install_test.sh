#!/usr/bin/env bash
# install_test.sh BUILD_DIR installs the build, then builds and runs examples/embed outside the tree.
set -euo pipefail
root=$(dirname "$(realpath "$0")")/../..
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

expect() {
  [[ $2 == "$3" ]] || { echo "$1: expected '$3', got '$2'" >&2; exit 1; }
}

cmake --install "$1" --prefix "$scratch/first"
# The package must not depend on where it was installed.
prefix="$scratch/moved prefix"
mv "$scratch/first" "$prefix"

cp -r "$root/examples/embed" "$scratch"
cmake -S "$scratch/embed" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$prefix"
cmake --build "$scratch/build"
expect "the example's order" "$("$scratch/build/order_words" 'huge, tiny, big, small' | cut -f1 | xargs)" \
  "tiny small big huge"

expect "the exports of scales.so" \
  "$(nm --dynamic --defined-only --format=just-symbols "$prefix"/lib*/scales.so)" sqlite3_scales_init
