#!/bin/sh
# exercises.sh [NAME...] - in a copy of the project, each exercise's check must fail as the source
# stands, and pass with its solution. It builds a lot, so it has a goal of its own: test-exercises.
. tests/lib.sh
. tests/docs/copy.sh
unset MAKEFLAGS MFLAGS MAKELEVEL BUILD DENTAKU GAME MINICAML
export CFLAGS='-O0 -Werror'

copy_sources "$SCRATCH/project"
cd "$SCRATCH/project" || exit
git init -q
make -j2 >/dev/null || exit

fails() { contains "$1: not yet" "$(make exercise NAME="$1" 2>&1)"; }

passes() {
    git apply "docs/exercises/solutions/$1.patch" || return
    make -j2 >/dev/null && make exercise NAME="$1"
    passed=$?
    git apply --reverse "docs/exercises/solutions/$1.patch" && return $passed
}

# shellcheck disable=SC2046 # a name is one word
[ $# -gt 0 ] || set -- $(sed -n 's/^```check //p' docs/exercises/*.md)
for name in "$@"; do check "$name fails at first" fails "$name"; done
for name in "$@"; do check "$name passes with its solution" passes "$name"; done
