#!/bin/sh
# golden.sh FOLDER - runs the program that the folder is named for on each of its inputs.
#
#   NAME.in         standard input
#   NAME.args       the options, if there are any, on one line
#   NAME.expected   standard output and standard error together, then `[exit N]` unless N is 0
#
# With RECORD=1, writes each .expected file in place of comparing it. Read what changed.
. tests/lib.sh

folder=${1%/}
case ${folder##*/} in
calc | dentaku) program=$DENTAKU ;;
adventure | game) program=$GAME ;;
minicaml) program=$MINICAML ;;
*) program=$BUILD/examples/${folder##*/} ;;
esac

for input in "$folder"/*.in; do
    name=${input%.in}
    options=
    [ ! -e "$name.args" ] || read -r options <"$name.args"
    # shellcheck disable=SC2086 # the options are several words
    outcome "$program" $options <"$input" >"$SCRATCH/actual"
    [ -z "${RECORD:-}" ] || cp "$SCRATCH/actual" "$name.expected"
    check "${name##*/}" diff -u "$name.expected" "$SCRATCH/actual"
done
