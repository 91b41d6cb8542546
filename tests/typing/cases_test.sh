#!/bin/sh
# Holds `minicaml --types` to `ocamlc -i` on small awkward programs.
#
# A .cases file has a program on each line, and under it, indented, what OCaml 4.13 makes of it:
# "refused", or its signature, after "[misses]" for each match that misses a case and "[unused]" for
# each case that cannot be reached. With RECORD=1, ocamlc writes those lines afresh.
. tests/lib.sh

ours() {
    "$MINICAML" --types "$1"
}

theirs() {
    ocamlc -i -w -a+8+11 "$1"
}

# shellcheck disable=SC2016 # this is awk
summary='
    is_signature && NF > 0 { $1 = $1; printf " %s", $0 }
    /^Warning 8|: warning: .* no case for/ { printf " [misses]" }
    /^Warning 11|: warning: .* unused/ { printf " [unused]" }
    END { print "" }'

# verdicts COMPILER FILE - FILE, with the verdicts that the compiler gives.
verdicts() {
    grep -v '^ ' "$2" | while IFS= read -r program; do
        printf '%s\n' "$program" >"$SCRATCH/case.ml"
        printf '%s\n   ' "$program"
        "$1" "$SCRATCH/case.ml" >"$SCRATCH/out" 2>"$SCRATCH/err"
        case $? in
        0) awk "$summary" "$SCRATCH/err" is_signature=1 "$SCRATCH/out" ;;
        2) echo " refused" ;;
        *) echo " crashed" ;;
        esac
    done
}

for cases in tests/typing/*.cases; do
    if [ -n "${RECORD:-}" ]; then
        verdicts theirs "$cases" >"$SCRATCH/recorded" && cp "$SCRATCH/recorded" "$cases"
    fi
    verdicts ours "$cases" >"$SCRATCH/actual"
    check "${cases##*/}" diff -U1 "$cases" "$SCRATCH/actual"
done
