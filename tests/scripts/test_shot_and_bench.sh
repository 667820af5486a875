#!/usr/bin/env bash
# `shot` and `bench`, and playing with no display.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER

# From the PNG's header.
size_of() {
    od -An -j16 -N8 -tu4 --endian=big "$1" | xargs
}

exits 1 'Every command but edit and replay --watch' --home home
[ ! -e home ] || fail "a game that could not start wrote to its home"

exits 1 'no screen "nowhere"' shot --screen nowhere --out x.png
mapfile -t screens < <(sed -n 's/^Choose from: //p' said | tr -d , | tr ' ' '\n')
[ "${#screens[@]}" -ge 10 ] || fail "too few screens: ${screens[*]}"
for screen in "${screens[@]}"; do
    "$game" shot --screen "$screen" --size 512x300 --out "$screen.png" --home home 2>said || fail "$(cat said)"
    [ ! -s said ] || fail "$screen: $(cat said)"
    [ "$(size_of "$screen.png")" = "512 300" ] || fail "$screen has the wrong size"
done
[ -z "$(cksum ./*.png | cut -d' ' -f1 | sort | uniq -d)" ] || fail "two screens look the same"
[ ! -e home ] || fail "shot wrote to the home"

"$game" shot --puzzle jigsaw --seed a --out a.png
"$game" shot --puzzle jigsaw --seed a --out again.png
"$game" shot --puzzle jigsaw --seed b --out b.png
[ "$(size_of a.png)" = "1280 720" ] || fail "the usual size is wrong"
cmp -s a.png again.png || fail "one seed gave two pictures"
! cmp -s a.png b.png || fail "two seeds gave one picture"

echo '{"format": ' >broken.json
exits 1 '^broken.json:[0-9]+:[0-9]+: ' shot --save broken.json --out x.png
exits 1 'no room "attick"' shot --room attick --out x.png
exits 1 'no estate "x"' shot --room library --estate x --out x.png
exits 1 'sideways' shot --room library --facing sideways --out x.png
exits 1 'no page "x"' shot --screen help:x --out x.png
exits 1 'cannot write' shot --screen notice --out no/such/folder.png
exits 2 'needs --room' shot --out x.png
exits 2 'needs --out' shot --room library
exits 2 'cannot be given with' shot --room library --puzzle jigsaw --out x.png
exits 2 'cannot be given with' --continue --seed a
[ ! -e x.png ] || fail "a refused shot left a picture"

"$game" bench --only map --size 640x360 --json |
    jq -e '.floor_ms > 0 and (.cases | keys) == ["map"] and .cases.map.size == [640, 360]
           and .cases.map.worst_ms >= .cases.map.median_ms and .cases.map.median_ms > 0' >/dev/null
# A case that saves does so in a folder of its own, and leaves nothing behind.
mkdir scratch
TMPDIR=$PWD/scratch "$game" bench --only new_game --size 512x300 --home home --json |
    jq -e '.cases.new_game.median_ms > 0 and .peak_mib > 0' >/dev/null
[ ! -e home ] || fail "bench wrote to the home"
rmdir scratch
TMPDIR=$PWD/scratch exits 1 'cannot make this folder' bench --only new_game
exits 0 '^floor .* 1280x720' bench --only floor
exits 1 'no case "x"' bench --only x
