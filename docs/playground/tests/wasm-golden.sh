#!/bin/sh
# wasm-golden.sh RUNNER SITE - runs the three programs' golden files through the site's .wasm files.
. tests/lib.sh

for program in dentaku game minicaml; do
    printf '#!/bin/sh\nexec node "%s" "%s" "$@"\n' "$1" "$2/$program.wasm" >"$SCRATCH/$program"
    chmod +x "$SCRATCH/$program"
done
DENTAKU=$SCRATCH/dentaku GAME=$SCRATCH/game MINICAML=$SCRATCH/minicaml \
    sh tests/run.sh tests/golden/calc tests/golden/game tests/golden/minicaml
