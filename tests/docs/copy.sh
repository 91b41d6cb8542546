# shellcheck shell=sh
# copy.sh - for tests that change the project, or run commands that might.

# copy_sources FOLDER - copies everything but build/ into a new folder. The files keep their times.
copy_sources() {
    mkdir -p "$1"
    tar -cf - --format=posix --exclude=node_modules README.md Makefile .ci calc adventure minicaml \
        common docs tests | tar -xf - -C "$1"
}
