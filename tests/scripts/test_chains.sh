#!/usr/bin/env bash
# `check` finds each way of breaking a chain of locks or a task, at its line.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

# breaks FOLDER ID MEMBERS FAULT: the members go on the second line of a file that extends the shipped one.
breaks() {
    rm -rf mod
    mkdir -p "mod/$1"
    printf '{"id": "%s", "extends": "%s",\n%s}' "$2" "$2" "$3" >"mod/$1/$2.json"
    exits 1 "$4" check mod
}

breaks locks menagerie '"needs": {"item": "bell_hammer"}' \
    'menagerie.json:2:[0-9]+: broken chain: no lock or task is sure to give "bell_hammer"'
breaks locks dispatch_box '"clues": [{"name": "A", "prop": "clue_case"}, {"name": "B", "inside": "dispatch_box"}]' \
    'dispatch_box.json:2:[0-9]+: broken chain: this clue is inside "dispatch_box"'
breaks locks china_casket '"timing": {"from": 0, "to": 4, "least_pace": 40}' \
    'longcase.json:[0-9]+:[0-9]+: broken chain: .*"winding_key"'
breaks locks strongbox '"needs": {"item": "fuse"}' 'strongbox.json:2:[0-9]+: broken chain: there is one "fuse"'
breaks locks strongbox '"needs": {"item": "gems"}' 'strongbox.json:2:[0-9]+: "gems" is not a token'
breaks locks strongbox '"riddle": "grille"' 'strongbox.json:1:[0-9]+: the riddle "grille" has 2 clues, not 3'
breaks locks strongbox '"hints": [{"xp": 1, "wheels": 2}]' 'strongbox.json:1:[0-9]+: the last hint must show all 3'

station='"text": "T", "prop": "station_tube", "name": "N", "label": "L", "done": "D", "waiting": "W"'
breaks tasks post "\"steps\": [{$station, \"needs\": \"unsent_letter\"}, {$station, \"after\": 1, \"gives\": [{\"what\": \"unsent_letter\"}]}]" \
    'post.json:2:[0-9]+: broken chain: no lock or task is sure to give "unsent_letter"'
breaks tasks post "\"steps\": [{$station, \"after\": 2}, {$station, \"after\": 1}]" \
    'post.json:2:[0-9]+: "after" must name an earlier step'
breaks tasks post "\"steps\": [{\"text\": \"T\", \"find\": \"unsent_letter\", \"rooms\": {\"categories\": [\"red\"]}}, {$station, \"after\": 1}]" \
    'post.json:2:[0-9]+: none of these rooms can hold'
