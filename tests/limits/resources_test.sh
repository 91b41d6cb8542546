#!/bin/sh
# resources_test.sh - the stack, the heap, the size of types, and output that cannot be written.
. tests/limits/lib.sh

program() { printf '%s\n' "$@" >"$INPUT"; }

# stops PATTERN OPTION... - minicaml refuses to go on, and what it had printed is still there.
stops() {
    pattern=$1
    shift
    refuses "$pattern" "$MINICAML" "$@" && same kept "$(cat "$SCRATCH/output")"
}
kept='let () = print_string "kept"'

program 'let rec f n = if n = 0 then 0 else 1 + f (n - 1) in f 250000'
check 'deep recursion' gives '= 250000' "$MINICAML"
check "deep recursion, in the book's grammar" gives '= 250000' "$MINICAML" --stage=book
program "$kept" 'let rec endless n = 1 + endless n' 'let _ = endless 0'
check 'endless recursion names the exception' stops 'Stack_overflow'
check 'endless recursion names the function and its line' stops ':2:[0-9]+: .*endless'
program 'let rec f n = 1 + f n let () = try ignore (f 0) with Stack_overflow -> print_string "caught"'
check 'Stack_overflow can be caught' gives caught "$MINICAML"
program 'let rec f n = 1 + f n in f 0'
check 'endless recursion in the stepper' copes '--step --step=json' "$MINICAML"
program 'let rec deeper n = 1 + deeper n' ';; List.map deeper [1]'
check 'endless recursion within one step' refuses ':2:4: .*nesting past its limit' "$MINICAML" --step

program "$kept" 'let rec grow l = grow (0 :: l) let _ = grow []'
check 'endless allocation' stops Out_of_memory --max-heap=32M
program "$kept" 'let _ = Array.make 1_000_000_000 0'
check 'one allocation past the default heap' stops Out_of_memory
program 'print_int (Array.length (Array.make 10_000_000 0))'
check 'a heap that is too small' refuses Out_of_memory "$MINICAML" --max-heap=32M
check 'a heap that is large enough' gives 10000000 "$MINICAML" --max-heap=512M
program 'type t = Leaf | Node of t * int let rec nest n t = if n = 0 then t else nest (n - 1) (Node (t, n))' \
    'let deep = nest 250000 Leaf let same = deep = nest 250000 Leaf && Hashtbl.hash deep >= 0'
check 'a deep value is printed, compared and hashed' gives 'val same : bool = true' "$MINICAML" --echo

# ---- Types that grow ----

input 4 'let f0 x = (x, x) ' 'let f## x = f# (f# x) ' 'let () = ignore (f4 1); print_int 1'
check 'a type of 65,536 parts' gives 1 "$MINICAML"
while IFS='~' read -r name pattern count first left last; do
    input "$count" "$kept $first" "$left" "$last"
    check "$name" stops "$pattern"
done <<'END'
a type that is squared~`f5`.* limit~40~let f0 x = (x, x) ~let f## x = f# (f# x) 
a local type that is squared~`f5`.* limit~40~let _ = let f0 x = (x, x) in ~let f## x = f# (f# x) in ~1
a type that doubles~`x[0-9]+`.* limit~60~let x0 = 1 ~let x## = (x#, x#) 
a polymorphic type that doubles~`x[0-9]+`.* limit~60~let x0 = [] ~let x## = (x#, x#) 
a type whose depth doubles~`f14`.* limit~40~let f0 x = [x] ~let f## x = f# (f# x) 
a type that deepens line by line~`x[0-9]+`.* limit~20000~let x0 = 1 ~let x## = [x#] 
abbreviations that double~`f`.* limit~60~type t0 = int type u0 = int ~type t## = t# * t# type u## = u# * u# ~let f (x : t60) : u60 = x
END
input 40 'let f0 x = (x, x) ' 'let f## x = f# (f# x) '
check 'a type that is squared, in the other modes' copes '--types --echo --code --step' "$MINICAML"
input 60 'let f = function ' '(1 | 2), ' '0 -> 1 | _ -> 0 let () = print_int 1'
check 'a match with 2^60 paths' gives 1 "$MINICAML"

# ---- Output that cannot be written ----

to_full_disk() { "$@" >/dev/full; }

# The reader has gone before the program starts.
to_closed_pipe() (
    exec 3<>"$SCRATCH/pipe"
    exec >"$SCRATCH/pipe" 3<&-
    "$@"
)
mkfifo "$SCRATCH/pipe"

# notices OPTIONS PROGRAM - for check: with each option, neither failure passes as success.
notices() {
    for option in $1; do
        for failure in to_full_disk to_closed_pipe; do
            refuses 'write|written' "$failure" "$2" "$option" || ! echo "$failure with $option" || return
        done
    done
}
shared="- $VIEWS --stage=book --stages --help --version"
program '1 - 2'
check 'dentaku notices lost output' notices "$shared --lines" "$DENTAKU"
check 'minicaml notices lost output' notices "$shared --echo --code --step --step=json" "$MINICAML"
program 'let x = print_string "short"'
check "minicaml notices the loss of a program's output" notices '- --types' "$MINICAML"
program 'let () = print_string "short"; exit 0'
check 'exit 0 does not hide lost output' notices - "$MINICAML"
program 'let () = while true do print_string "more" done'
check 'an endless program stops when its output is lost' notices - "$MINICAML"
program 'let () = let file = open_out "/dev/full" in output_string file "lost"'
check 'a file that is never closed is still checked' refuses 'write|written' "$MINICAML"
program '北へ行く'
check 'game notices lost output' notices "$shared" "$GAME"
endless() { yes "$1" | "$2" "$3"; }
check 'game stops when its output is lost' refuses write to_closed_pipe endless 北へ行く "$GAME" -
check 'dentaku stops when its output is lost' refuses write to_closed_pipe endless 1 "$DENTAKU" --lines
