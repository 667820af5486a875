#!/usr/bin/env bash
# The shipped rooms and items are many, varied and all within a player's reach.
# The dollars in single quotes are jq's.
# shellcheck disable=SC2016
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
data=$cases/../../data

"$game" list rooms --json | jq 'map(select(.draftable))' >listed.json
jq -s . "$data"/rooms/*.json >rooms.json
jq -s . "$data"/items/*.json >items.json

# ask FILTER: its input is the draftable rooms as listed, and the files are $rooms, $items and $estate.
ask() {
    jq -c --slurpfile r rooms.json --slurpfile i items.json --slurpfile e "$data/estates/standard.json" \
        'def count(f): map(select(f)) | length; $r[0] as $rooms | $i[0] as $items | $e[0] as $estate | '"$1" \
        listed.json
}

# holds CLAIM FILTER
holds() {
    [ "$(ask "$2")" = true ] || fail "it is not so that $1"
}

# none WHAT FILTER: the filter lists the offenders.
none() {
    local found
    found=$(ask "$2")
    [ "$found" = "[]" ] || fail "$1: $found"
}

holds "there are 120 rooms" 'length >= 120'
none "too few rooms of a category" '. as $all
    | {blue: 46, bedroom: 8, hallway: 8, green: 8, shop: 8, red: 8, black: 3} | to_entries
    | map(select(.key as $key | .value > ($all | count(.category == $key))))'
none "too few rooms in a pool" '. as $all | {studio: 8, plan: 9, outer: 8} | to_entries
    | map(select(.key as $key | .value > ($all | count(.pool == $key))))'
none "a layout is over 15% off its share" '. as $all
    | {dead_end: 5, straight: 2, corner: 4, t: 3, cross: 1.5} | add as $sum | to_entries
    | map(.key as $key | .value = ($all | count(.layout == $key) / length) / (.value / $sum))
    | map(select(.value < 0.85 or .value > 1.15))'
holds "fewer than half allow a straight line" 'count(any(.doors[]; . == "north")) * 2 < length'
holds "about one in ten is long" 'count(.long) / length | . > 0.08 and . < 0.12'
holds "left and right corners are about as many" 'map(select(.layout == "corner"))
    | count(any(.doors[]; . == "east")) / length | . > 0.4 and . < 0.6'
none "a red room has poor doors" 'map(select(.category == "red" and (.doors | length) < 3).id)'
none "a dead end does nothing" 'map(select(.layout == "dead_end" and .effects == []).id)'
holds "rank brings new rooms" '$rooms | count(.rank > 1) >= 8'
holds "there are 12 tools" '$items | count(.kind == "tool") >= 12'

none "a shop has no stock that follows rank" \
    '$rooms | map(select(.category == "shop" and (any(.stock[]?; .rank > 1) | not)).id)'
none "shops sell the same things" '$rooms | map(select(.stock)) | group_by([.stock[].what] | unique)
    | map(select(length > 1) | map(.id))'
none "rooms differ only in numbers or a currency" '$rooms | map(select(.effects))
    | group_by([.effects, .kept, .stock]
               | walk(if type == "object" then del(.amount, .times, .lasts, .up_to, .at_most, .every)
                      elif IN("steps", "keys", "gems", "coins") then "purse" else . end))
    | map(select(length > 1) | map(.id))'

none "a card is missing or too long" 'map(select(.info | length == 0 or length > 80).id)'
none "a card leaves out a number of its effects" '($rooms + $items)
    | map(([.info // "" | scan("[0-9]+") | tonumber] + [1]) as $said
          | select([.effects[]? | .times, .lasts, .each, (.up_to // empty) * (.price.amount // 1),
                    (select(.do | IN("give", "take", "place", "top_up", "exchange")) | .amount)
                    | numbers] - $said != []).id)'
none "a food misstates its steps" \
    '$items | map(select(.kind == "food" and (.steps as $n | .info | startswith("+\($n) step") | not)).id)'

none "a room to be found has no plan" 'map(select(.pool == "plan").id)
    - [$items[] | select(.kind == "plan").effects[] | select(.do == "add_to_pool").rooms.ids[]]'
none "an item can be neither found nor bought" '[$items[] | select(.kind | IN("food", "tool", "plan")).id]
    - [$estate[] | objects | .finds[]?.what] - [$rooms[] | .stock[]?.what]
    - [$rooms[] | .effects[]? | select(.do | IN("give", "place", "spread")).what]'
none "an item would be invisible in a room" '$items | map(select(.prop | not).id)'
for icon in $(jq -r '.[].icon' items.json); do
    [ -f "$data/../assets/icons/$icon.svg" ] || fail "there is no icon $icon"
done
