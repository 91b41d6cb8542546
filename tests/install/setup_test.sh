#!/bin/sh
# `make setup`'s script, given a made-up list of packages and a PATH whose apt-get only takes notes.
. tests/lib.sh

bin=$SCRATCH/bin
mkdir "$bin"
for tool in dirname env grep sort xargs echo; do
    ln -s "$(which "$tool")" "$bin/$tool"
done
cp .ci/setup "$SCRATCH/setup"
cat >"$SCRATCH/packages" <<'END'
# group  package  is it here?
small    present  has grep
small    absent   has no-such-command
large    heavy    false
whole    present  true
END

# pretend COMMAND BODY
pretend() {
    printf '#!/bin/sh\n%s\n' "$2" >"$bin/$1"
    chmod +x "$bin/$1"
}
setup() {
    outcome env PATH="$bin" /bin/sh "$SCRATCH/setup" "$@"
}

pretend id 'echo 0'
check "without apt, it names the packages" contains "Debian's): absent heavy" "$(setup small large)"
check "without apt, it fails" contains "[exit 1]" "$(setup small)"

pretend apt-get 'echo "apt-get $*"'
check "with nothing missing, apt is not run" same "setup: nothing is missing (whole)" "$(setup whole)"
check "only what is missing from the group is installed" \
    same "apt-get -qq install --no-install-recommends absent" "$(setup small | tail -n 1)"

pretend id 'echo 1000'
check "a user without sudo is told the packages" contains "Debian's): absent" "$(setup small)"
pretend sudo 'printf "sudo: "; "$@"'
check "a user installs through sudo" contains "sudo: apt-get -qq install" "$(setup small)"

pretend apt-get 'exit 100'
check "a failed installation fails" contains "[exit 100]" "$(setup small)"

check "the demo needs only the group build" \
    same "sh .ci/setup build" "$(make -s -n setup ALL_GOALS='setup demo')"
