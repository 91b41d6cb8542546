#!/bin/sh
# Runs programs for which OCaml 4.13's answers are recorded. Beside NAME.ml stand:
#   NAME.out      what it prints, given NAME.in; NAME.status is its exit status, if that is not 0
#   NAME.types    what `ocamlc -i` prints
#   NAME.echo     what the toplevel answers
. tests/lib.sh
cd tests/programs || exit

prints_its_output() (
    cd "${1%/*}" || exit
    name=${1##*/} input=/dev/null status=0
    [ ! -e "$name.in" ] || input=$name.in
    [ ! -e "$name.status" ] || status=$(cat "$name.status")
    "$MINICAML" "$name.ml" <"$input" >"$SCRATCH/out" 2>"$SCRATCH/errors"
    same "$status" $? && diff -a "$name.out" "$SCRATCH/out" || ! cat "$SCRATCH/errors" || exit
    [ "$status" -eq 0 ] || grep -aq "^$name.ml:[0-9]*:[0-9]*: error: " "$SCRATCH/errors"
)

# answers OPTION NAME SUFFIX
answers() {
    "$MINICAML" "$1" "$2.ml" >"$SCRATCH/out" && diff -B "$2.$3" "$SCRATCH/out"
}

for file in */*.out; do check "${file%.*} runs" prints_its_output "${file%.*}"; done
for file in */*.types; do check "${file%.*} has its types" answers --types "${file%.*}" types; done
for file in */*.echo; do check "${file%.*} is echoed" answers --echo "${file%.*}" echo; done
