#!/bin/sh
# run.sh [WORD...] - runs the tests (those with a WORD in their path), and counts them.
# A job is a Check suite, a folder of golden files or a script; tests/tests.mk says how to add one.
# TEST_JOBS jobs run at a time, and none for longer than TEST_SECONDS.
set -u
. tests/lib.sh

# run_job JOB LOG - runs one job, and prints a line about it, or everything if it failed.
run_job() {
    job=$1 log=$2
    case $job in
    *.c) set -- "$BUILD/${job%.c}" ;;
    *.sh) if [ -x "$job" ]; then set -- "$job"; else set -- sh "$job"; fi ;;
    *) set -- sh tests/golden.sh "$job" ;;
    esac
    started=$(date +%s)
    timeout "${TEST_SECONDS:-900}" "$@" </dev/null >"$log" 2>&1
    status=$?
    if [ $status -ne 0 ]; then
        grep -aq '^not ok ' "$log" || printf '\nnot ok %s exited with %s\n' "$job" $status >>"$log"
    elif ! grep -aEq '^(not )?ok ' "$log"; then
        printf '\nok %s\n' "$job" >>"$log"
    fi
    if grep -aq '^not ok ' "$log"; then
        printf 'FAIL %s\n%s\n' "$job" "$(grep -av '^ok ' "$log" | sed 's/^/     /')"
    else
        printf 'pass %s (%s in %s s)\n' "$job" "$(grep -ac '^ok ' "$log")" $(($(date +%s) - started))
    fi
}

if [ "${1:-}" = --job ]; then
    run_job "$3" "$2/$(echo "$3" | tr / -).log"
    exit
fi

# A test that runs make starts afresh, whatever options this make was given.
unset MAKEFLAGS MFLAGS MAKELEVEL

{
    find tests -name node_modules -prune -o -name '*_test.sh' -print | sort
    find tests/unit -name '*_test.c' | sort
    find tests/golden -name '*.in' | sed 's|/[^/]*$||' | sort -u
} | grep -F -e "$(printf '%s\n' "$@")" >"$SCRATCH/jobs" || {
    echo "no test has '$*' in its path" >&2
    exit 1
}
xargs -n 1 -P "${TEST_JOBS:-2}" sh tests/run.sh --job "$SCRATCH" <"$SCRATCH/jobs"

passed=$(cat "$SCRATCH"/*.log | grep -ac '^ok ')
failed=$(cat "$SCRATCH"/*.log | grep -ac '^not ok ')
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
