#!/bin/sh
# compare_test.sh [FIRST COUNT] - random well-typed programs print the same here as under OCaml.
# Each program comes from its seed alone: `generate full SEED 1 FOLDER` writes it again.
. tests/lib.sh

agrees() {
    "$MINICAML" "$1" >"$SCRATCH/actual" 2>"$SCRATCH/errors" || ! tail -n 20 "$SCRATCH/errors" || return
    if ocaml -w -a "$1" >"$SCRATCH/expected" 2>"$SCRATCH/errors"; then
        diff -a "$SCRATCH/expected" "$SCRATCH/actual"
    else
        # OCaml 4.13's own compiler fails on about one in a hundred. Up to there, we must agree.
        grep 'Fatal error: Matching' "$SCRATCH/errors" &&
            cmp -n "$(wc -c <"$SCRATCH/expected")" "$SCRATCH/expected" "$SCRATCH/actual"
    fi
}

"$BUILD/tests/random/generate" full "${1:-1}" "${2:-150}" "$SCRATCH" || exit
for file in "$SCRATCH"/*.ml; do check "random program ${file##*/}" agrees "$file"; done
