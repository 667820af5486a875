#!/usr/bin/env bash
# The table in docs/fairness.md holds, on seeds that nothing was tuned on.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

# play BOT ESTATE RUNS
play() {
    "$game" simulate --bot "$1" --estate "$2" --runs "$3" --seed fairness --json >"$1-$2.json" 2>/dev/null
    holds "$1-$2" "no game is stuck" '.losses.stuck == 0'
}

# holds REPORT CLAIM FILTER
holds() {
    jq -e "$3" "$1.json" >/dev/null || fail "for $1 it is not so that $2: $(jq -c 'del(.rooms)' "$1.json")"
}

play oracle standard 1000
holds oracle-standard "every seed is won" '.wins == 1000'
play random standard 1000
holds random-standard "under 1% are won" '.wins < 10'
play careful standard 1000
holds careful-standard "55% to 75% are won" '.wins >= 550 and .wins <= 750'
holds careful-standard "a median win has 70 to 120 rooms" '.median_rooms >= 70 and .median_rooms <= 120'
holds careful-standard "a median win has 100 to 200 steps" '.median_steps >= 100 and .median_steps <= 200'
dull=$(jq -c '.rooms | with_entries(select(.value
    | .offered == 0 or (.offered >= 50 and (.picked == 0 or .picked == .offered))))' careful-standard.json)
[ "$dull" = "{}" ] || fail "never offered, or always or never taken: $dull"

for estate in lodge gentle harsh; do
    play oracle $estate 100
    holds oracle-$estate "every seed is won" '.wins == 100'
    play careful $estate 300
done
jq -se 'map(.wins / .runs) | .[0] > .[1] + 0.1 and .[1] > .[2] + 0.1' careful-{gentle,standard,harsh}.json >/dev/null ||
    fail "the estates are not clearly gentler and harsher than the standard one"
