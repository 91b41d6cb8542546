#!/bin/sh
# pictures.sh FOLDER - draws the guide's trees into FOLDER, with the programs' own views and Graphviz.
. tests/lib.sh
folder=$1

# draw NAME INPUT PROGRAM STAGE VIEW
draw() {
    echo "$2" | "$3" --stage "$4" "--$5=dot" >"$SCRATCH/tree.dot" &&
        dot -Tsvg -Granksep=0.25 -Nfontname=sans-serif -Nfontsize=12 -Nheight=0.4 -Efontname=sans-serif \
            -Efontsize=10 -Efontcolor=gray40 -o "$folder/$1.svg" "$SCRATCH/tree.dot" || exit
}

draw calculator '-12 * (14 - 8 * 2)' "$DENTAKU" book ast
draw shift '1 - 2 - 3' "$DENTAKU" ambiguous ast
draw reduce '1 - 2 - 3' "$DENTAKU" left-minus ast
draw sentence 'きたに行く' "$GAME" book cst
draw if 'if x = 0 then 1 else 2' "$MINICAML" book ast
draw dangling-else 'if true then if false then 1 else 2' "$MINICAML" if-then ast
draw call 'f x y + 1' "$MINICAML" app ast
draw list '[1; 2;]' "$MINICAML" list ast
