#!/bin/sh
# count.sh COMMAND... - runs a command that prints `ok` and `not ok` lines, and ends on their count
# as tests/run.sh does. It is for the suites that are too slow or need too much for `make test`.
. tests/lib.sh

{ "$@" 2>&1 || touch "$SCRATCH/failed"; } | tee "$SCRATCH/log"
passed=$(grep -ac '^ok ' "$SCRATCH/log")
failed=$(grep -ac '^not ok ' "$SCRATCH/log")
if [ "$failed" -eq 0 ] && { [ -e "$SCRATCH/failed" ] || [ "$passed" -eq 0 ]; }; then failed=1; fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
