#!/bin/sh
# behaviour_test.sh - each program here prints the same under minicaml as under `ocaml`, and exits
# with the same status. samples.ml says how they call the library.
. tests/lib.sh

# run NAME FOLDER COMMAND... - runs the program in a folder of its own, where it may make files.
run() {
    name=$1 folder=$SCRATCH/$1.$2
    shift 2
    mkdir "$folder"
    cp tests/library/samples.ml "tests/library/$name" "$folder"
    printf 'word 12\n-3\n2.5\nx\n1e3' | (cd "$folder" && SAMPLE=value outcome "$@" "$name" one "t w o") >"$folder.out"
}

for program in tests/library/*.ml; do
    name=${program##*/}
    [ "$name" != samples.ml ] || continue
    run "$name" ocaml ocaml -w -a -alert -all
    run "$name" ours "$MINICAML"
    check "$name behaves as in OCaml" diff -a "$SCRATCH/$name.ocaml.out" "$SCRATCH/$name.ours.out"
    check "$name runs its cases" test "$(wc -l <"$SCRATCH/$name.ocaml.out")" -gt 200
done
