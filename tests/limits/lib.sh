# shellcheck shell=sh
# lib.sh - for the tests of docs/limits.md: making large inputs, and judging what comes of them.
. tests/lib.sh

# A collection at every allocation would make these inputs take hours.
unset MINICAML_COLLECT_ALWAYS

# shellcheck disable=SC2034 # for the scripts that read this one
VIEWS='--tokens --tokens=json --trace --trace=json --cst --cst=json --cst=dot
       --ast --ast=parens --ast=ocaml --ast=json --ast=dot'
INPUT=$SCRATCH/input

# input COUNT FIRST LEFT [MIDDLE RIGHT LAST] - writes $INPUT, with LEFT and RIGHT repeated COUNT
# times. In those two, # stands for 0, 1, 2, ... and ## for the number after it.
input() {
    count=$1
    shift
    awk -v count="$count" '
        function repeat(text,   parts, pieces, i, j) {
            gsub(/##/, "#\001", text)
            parts = split(text, pieces, "#")
            for (i = 0; i < count && parts > 0; i++) {
                printf "%s", pieces[1]
                for (j = 2; j <= parts; j++)
                    if (substr(pieces[j], 1, 1) == "\001") printf "%d%s", i + 1, substr(pieces[j], 2)
                    else printf "%d%s", i, pieces[j]
            }
        }
        BEGIN { printf "%s", ARGV[1]; repeat(ARGV[2]); printf "%s", ARGV[3]; repeat(ARGV[4]); print ARGV[5] }
    ' "$@" >"$INPUT"
}

# run COMMAND... - gives it $INPUT, and keeps the end of its output, its errors and its status.
run() {
    { "$@" <"$INPUT" 2>"$SCRATCH/errors"; echo $? >"$SCRATCH/status"; } | tail -c 200 >"$SCRATCH/output"
    read -r status <"$SCRATCH/status"
}

explain() {
    echo "exit $status; the output ends with: $(cat "$SCRATCH/output")"
    head -c 600 "$SCRATCH/errors"
    false
}

# gives TEXT COMMAND... - for check: it succeeds in silence, and its output ends with TEXT.
gives() {
    text=$1
    shift
    run "$@"
    case $status:$(cat "$SCRATCH/output") in
    0:*"$text") [ ! -s "$SCRATCH/errors" ] || explain ;;
    *) explain ;;
    esac
}

has_refused() {
    [ "$status" -eq 2 ] && grep -aqE "$1" "$SCRATCH/errors" && [ "$(wc -c <"$SCRATCH/errors")" -lt 3000 ]
}

# refuses PATTERN COMMAND... - for check: it exits with 2, and its short message has the pattern.
refuses() {
    pattern=$1
    shift
    run "$@"
    has_refused "$pattern" || explain
}

# copes OPTIONS COMMAND... - for check: with each option it succeeds, or names a limit or what the stepper lacks.
copes() {
    options=$1
    shift
    for option in $options; do
        run "$@" "$option"
        [ "$status" -eq 0 ] || has_refused 'limit|stepper does not support' || { echo "with $option:" && explain; } || return
    done
}

# stages PROGRAM - an option for each of its stages.
stages() { "$1" --stages | awk '{ print "--stage=" $1 }'; }
