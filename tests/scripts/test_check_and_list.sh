#!/usr/bin/env bash
# `check` and `list`, on room files as designers really save them.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
cases+=/rooms

# refused PATH PATTERN
refused() {
    exits 1 "$2" check "$1"
}

# as_listed CASE: the room as `list` shows it from a mod whose path has a space and an accent.
as_listed() {
    mkdir -p "mön mod/rooms"
    cp "$cases/$1.json" "mön mod/rooms/room.json"
    "$game" list rooms --json --mod "mön mod" | jq -ce '.[] | select(.id == "case_boot_room")'
}

"$game" check
"$game" check "$cases"/{clean,notepad,capitals,accents}.json

clean=$(as_listed clean)
jq -e '.doors == ["south", "east"] and .category == "blue" and .draftable and (.long | not)
       and .effects[0].amount == 2 and (.props | length > 0)' <<<"$clean" >/dev/null || fail "misread: $clean"
[ "$(as_listed notepad)" = "$clean" ] || fail "a byte-order mark and CRLF change the room"
[ "$(as_listed capitals)" = "$clean" ] || fail "capitals change the room"
[ "$(as_listed accents | jq -r .name)" = "Salle à manger d’Été, 100%s <b>" ] || fail "the name was altered"

refused "$cases/utf16.json" 'utf16.json:1:1: .*not UTF-8'
refused "$cases/trailing-comma.json" 'trailing-comma.json:6:[0-9]+: .*comma'
refused "$cases/misspelt-key.json" 'misspelt-key.json:7:[0-9]+: .*did you mean "rarity"'
refused "$cases/misspelt-value.json" 'misspelt-value.json:9:[0-9]+: .*did you mean "steps"'
refused "$cases/duplicate-key.json" 'duplicate-key.json:9:[0-9]+: "gems" is given twice'
refused "$cases/fraction.json" 'fraction.json:9:[0-9]+: .*whole number'
refused "$cases/extra-brace.json" 'extra-brace.json:11:[0-9]+: text after the end'
refused missing.json 'missing.json'

# A file outside any mod is known by its keys; in a mod, a misnamed folder is not passed over.
cp "$cases/clean.json" loose.json
"$game" check loose.json
mkdir -p odd/room
cp loose.json odd/room/
refused odd 'odd/room/loose.json:1:1: .*did you mean "rooms"'

mkdir -p two/rooms
cp "$cases/fraction.json" "$cases/trailing-comma.json" two/rooms/
refused two 'fraction.json:9:'
grep -q 'trailing-comma.json:6:' said || fail "one run did not report both files"

for what in items props materials textures sounds levels estates; do
    "$game" list "$what" --json | jq -e 'length > 0 and all(.id)' >/dev/null || fail "list $what"
done
"$game" list levels --json | jq -e 'any(.kind == "jigsaw" and .id == "standard")' >/dev/null || fail "no jigsaw"
exits 0 '^rug_kilim +picture +2.1 x 2.8 m$' list textures
exits 0 '^brass +metal$' list materials
exits 0 '^owl +recurs$' list sounds
status=0
"$game" list wardrobes 2>/dev/null || status=$?
[ $status -eq 2 ] || fail "listing nothing known exited with $status"
