#!/usr/bin/env bash
# `deal`, `solve` and `check` on jigsaws, paintings and packing files.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
packings=$cases/packing

# holds FILTER ARGUMENT...: the command's JSON satisfies a jq filter, on every line.
holds() {
    local filter=$1
    shift
    "$game" "$@" --json | jq -es "length > 0 and all($filter)" >/dev/null || fail "$* does not give $filter"
}

# Every cell is covered once, and the cable goes a step at a time, through every piece, without crossing itself.
# shellcheck disable=SC2016
holds '. as $deal | .width == 32 and .height == 20 and (.pieces | length) == 64
    and ([.pieces[].cells[]] | unique | length) == 640
    and (.cable | unique | length) == (.cable | length)
    and ([.cable[:-1], .cable[1:]] | transpose
        | all((.[0][0] - .[1][0] | fabs) + (.[0][1] - .[1][1] | fabs) == 1))
    and (.pieces | all((.cells - $deal.cable | length) < 10))' deal jigsaw --seed s --count 3
holds '.width == 16 and .height == 10' deal jigsaw:lodge --seed s

"$game" deal jigsaw --seed s --count 2 --json >two
[ "$(tail -n 1 two)" = "$("$game" deal jigsaw --seed s-2 --json)" ] || fail "--count does not number the seed"
[ "$(sort -u two | wc -l)" -eq 2 ] || fail "two seeds dealt the same board"

holds '.solved and .moves == 64' solve jigsaw:standard --seed s
holds '.count == 9356' solve "$packings/pentominoes-6x10.json" --count
holds '.count == 8' solve "$packings/pentominoes-3x20.json" --count
holds '.count == 520' solve "$packings/pentominoes-8x8-hole.json" --count
holds '.count == 36' solve "$packings/decominoes-8x10.json" --count
"$game" check "$packings"/*.json | grep -q '4 files checked, 0 faults' || fail "check refused sound packings"

# packing NAME BOARD SHAPE COUNT
packing() {
    printf '{\n"kind": "packing",\n"board": [%s],\n"pieces": [{"shape": [%s], "count": %s}]\n}\n' "${@:2}" >"$1"
}

packing ragged.json '"####", "###"' '"##"' 4
packing short.json '"####", "####"' '"##"' 3
packing mutilated.json '".###", "####", "####", "###."' '"##"' 7
for command in check solve; do
    exits 1 '^ragged.json:3:[0-9]+: ' "$command" ragged.json
    exits 1 '^short.json:1:1: the board has 8 cells, but the pieces have 6' "$command" short.json
done
exits 1 '^mutilated.json:1:1: there is no way to cover' check mutilated.json
exits 1 '"solved":false' solve mutilated.json --json

mkdir -p mod/levels/jigsaw
jq '.picture = "nowhere"' "$cases/../../data/levels/jigsaw/lodge.json" >mod/levels/jigsaw/lodge.json
exits 1 'lodge.json:1:1: the picture art/nowhere.svg' check mod

exits 1 'nothing.json' solve nothing.json
exits 1 'Choose from: .*lodge' deal jigsaw:attic --seed s
exits 1 'no puzzle "chess"' deal chess --seed s
exits 2 'seed' deal jigsaw

# A painting's rectangles fill it, and no two that share a length of edge have one colour.
# shellcheck disable=SC2016
holds '([.rectangles[] | .w * .h] | add) == .width * .height and
    ([.rectangles, .solution] | transpose | map(.[0] + {paint: .[1]}) | [combinations(2) | . as [$a, $b] |
        select(($a.x + $a.w == $b.x and $a.y < $b.y + $b.h and $b.y < $a.y + $a.h) or
               ($a.y + $a.h == $b.y and $a.x < $b.x + $b.w and $b.x < $a.x + $a.w)) | $a.paint != $b.paint] |
        length > 0 and all)' deal mondrian:12 --seed s --count 10
holds '.solved' solve mondrian:3
holds '.runs == 3 and .wins == 3' simulate --bot careful --puzzle mondrian:1 --runs 3 --seed s
exits 2 'goes with mondrian' simulate --bot careful --puzzle jigsaw --runs 1 --seed s

holds '.size == [7, 7] and .blocks == 16 and .walls == 11 and .moves_to_solve <= 100' deal tailor:11 --seed s --count 5
holds '.solved and .score > 15000 and .grade != "basic"' solve tailor:4
holds '.solved' solve "$cases/../../data/levels/tailor/1.json"
