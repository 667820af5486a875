#!/usr/bin/env bash
# `simulate` and `replay`, as scripts use them.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

one=$("$game" simulate --bot careful --runs 40 --seed s --jobs 1 --json)
[ "$("$game" simulate --bot careful --runs 40 --seed s --jobs 3 --json)" = "$one" ] || fail "threads change the report"
jq -e '.runs == 40 and .wins + .losses.out_of_steps + .losses.stuck == 40 and ([.ran_out[]] | add) == .losses.out_of_steps
       and ([.rooms[].picked] | add) == .rooms_drafted and all(.rooms[]; .picked <= .offered)' <<<"$one" >/dev/null ||
    fail "the report does not add up: $one"
exits 0 'Won +[0-9]+' simulate --bot random --runs 3 --seed s --estate lodge
exits 2 'random, careful, oracle' simulate --bot lucky --runs 1 --seed s
exits 1 'no estate "moon"' simulate --bot random --runs 1 --seed s --estate moon

"$game" simulate --bot oracle --runs 2 --seed a/b --record new/games --json >/dev/null
[ "$(find new/games -type f | wc -l)" -eq 2 ] || fail "not one save a game"
save=new/games/oracle-2.json
jq -e '.snapshot.setup.seed == "a/b-2"' $save >/dev/null || fail "the second game has another seed"
"$game" replay $save --json | jq -e '.outcome == "won" and .progress == 100 and .actions > .rooms' >/dev/null ||
    fail "the oracle's game does not replay as a win"
exits 1 "^$save" simulate --bot random --runs 1 --seed s --record $save

jq '.snapshot.purse[0] += 1' $save >richer.json
exits 1 'richer.json:.*does not end at the snapshot' replay richer.json
jq '.journal[0] = {"do": "exit"}' $save >hasty.json
exits 1 'action 1 of the journal, "exit", is refused' replay hasty.json
head -n 40 $save >cut.json
exits 1 '^cut.json:[0-9]+:[0-9]+: ' replay cut.json
mkdir -p mod/rooms
cp "$cases/rooms/clean.json" mod/rooms
exits 1 'can be continued, but not replayed' replay $save --mod mod
exits 2 'cannot be given with --report' simulate --bot careful --runs 1 --seed a --puzzle mondrian --report x.html
