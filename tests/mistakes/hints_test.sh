#!/bin/sh
# Each program in cases.txt gets one short message, with the line to edit and the cause.
. tests/lib.sh

awk -v folder="$SCRATCH" '
    /^== / { if (count) close(file); file = folder "/" ++count ".ml"; print count " | " substr($0, 4); next }
    count { print > file }' tests/mistakes/cases.txt >"$SCRATCH/index"

# explains FILE LINE TEXT
explains() {
    message=$(outcome "$MINICAML" --types - <"$1")
    contains '[exit 2]' "$message" || return
    contains "<stdin>:$2:" "$(printf '%s\n' "$message" | grep ': error: ')" || ! echo "$message" || return
    [ "$(printf '%s\n' "$message" | grep -v '^ *[0-9]* | ' | wc -c)" -lt 600 ] || ! echo "too long: $message" || return
    if [ "$3" = 'no hint' ]; then
        ! printf '%s\n' "$message" | grep '^hint:'
    else
        contains "$3" "$message"
    fi
}

while IFS= read -r row; do
    number=${row%% | *} row=${row#* | }
    name=${row%% | *} row=${row#* | }
    check "$name" explains "$SCRATCH/$number.ml" "${row%% | *}" "${row#* | }"
done <"$SCRATCH/index"

# The measurement, on a small sample: at least 9 in 10 right, and at most 1 in 50 wrong.
mostly_right() {
    "$BUILD/tests/mistakes/measure" 1 5 "$SCRATCH/planted.ml" "$MINICAML" tests/mistakes/programs/*.ml |
        awk -F'|' '{ print } $2 ~ /^ all / { good = $3 > 80 && $5 >= 0.9 * $3 && $6 <= 0.02 * $3 } END { exit !good }'
}
check 'planted mistakes are found' mostly_right
