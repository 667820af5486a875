# shellcheck shell=bash
# Sourced by a script test: sets `game` and `cases`, and moves to an empty folder that goes when the test ends.
game=$(readlink -f "$1")
# shellcheck disable=SC2034
cases=$(cd "$(dirname "$0")/../cases" && pwd)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch" || exit

fail() {
    echo "$1" >&2
    exit 1
}

# exits STATUS PATTERN ARGUMENT...: the game ends so, and says that. All that it said is left in `said`.
exits() {
    local wanted=$1 pattern=$2 status=0
    shift 2
    "$game" "$@" >said 2>&1 || status=$?
    [ $status -eq "$wanted" ] || fail "$* exited with $status: $(cat said)"
    grep -Eq -- "$pattern" said || fail "$* did not say /$pattern/ but: $(cat said)"
}
