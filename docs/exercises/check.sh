#!/bin/sh
# check.sh NAME - checks an attempt at an exercise. The check is the block that opens with
# ```check NAME on the exercise's page, so a reader sees exactly what is asked.
. tests/lib.sh
unset MAKEFLAGS MFLAGS MAKELEVEL
fence="check $1"

if ! page=$(grep -lxF -- "\`\`\`$fence" docs/exercises/*.md); then
    echo "error: give NAME= one of these exercises:" >&2
    sed -n 's/^```check / /p' docs/exercises/*.md | fmt >&2
    exit 2
fi

block() { sed -n "/^\`\`\`$fence\$/,/^\`\`\`\$/p" | grep -v '^```'; }
block <"$page" >"$SCRATCH/wanted"
sh tests/docs/transcript.sh "$fence" "$page" | block >"$SCRATCH/yours"

if diff -U 100 -L wanted -L yours "$SCRATCH/wanted" "$SCRATCH/yours"; then
    echo "$1: solved"
else
    echo "$1: not yet; the lines with - are wanted, and those with + are yours ($page)"
    exit 1
fi
