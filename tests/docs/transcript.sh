#!/bin/sh
# transcript.sh FENCE PAGE - prints a Markdown page, with the true output of its commands.
#
# In a block that opens with ```FENCE, a line that starts with `$ ` is a command. It goes on over
# the next line after a backslash, or over a here-document. Its standard output and standard error
# replace the lines below it. A block has a shell of its own, in the current folder, with no input.
# Spaces at the end of a line are dropped, since editors drop them too.
set -u
output=$(mktemp)
trap 'rm -f "$output"' EXIT

# The script that awk writes calls these two.
say() { printf '%s\n' "$1" | sed 's/ *$//'; }
run() {
    (exit "${status:-0}")
    eval "$1" >"$output" 2>&1 </dev/null
    status=$?
    awk -v indent="$2" '{ $0 = indent $0; sub(/ +$/, ""); print }' "$output"
}

eval "$(awk -v fence="$1" '
    function quoted(text) { gsub(/\047/, "\047\"\047\"\047", text); return "\047" text "\047" }
    function flush() { if (held != "") print "say " quoted(substr(held, 2)); held = "" }
    function finish() { flush(); print "run " quoted(command) " " quoted(indent); command = "" }

    !inside {
        held = held "\n" $0
        if ($0 ~ "^ *```" fence " *$") {
            inside = 1
            indent = substr($0, 1, index($0, "`") - 1)
            print "("
        }
        next
    }
    { line = substr($0, length(indent) + 1) }
    command == "" && line ~ /^```/ { flush(); print ")"; inside = 0; held = "\n" $0; next }
    command == "" && line !~ /^\$ / { next }
    {
        held = held "\n" $0
        command = command == "" ? substr(line, 3) : command "\n" line
        if (marker != "") {
            if (line == marker) marker = ""
        } else if (match(line, /<< *[\047"]?[A-Z]+/)) {
            marker = substr(line, RSTART, RLENGTH)
            gsub(/[^A-Z]/, "", marker)
        }
        if (marker == "" && line !~ /\\$/) finish()
    }
    END { flush() }
' "$2")"
