#!/usr/bin/env bash
# The example mod, the order of mods, their pictures, their bounds, and saves that name them.
set -euo pipefail
example=$(cd "$(dirname "$0")/../../examples/boot_room" && pwd)
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

exits 0 '4 files checked, 0 faults' check "$example"
"$game" list rooms --json --mod "$example" |
    jq -e 'any(.id == "boot_room" and (.props | index("boots")))' >/dev/null || fail "the example's room is not listed"
exits 0 'ramble +A Ramble' list estates --mod "$example"

# rename FOLDER NAME
rename() {
    mkdir -p "$1/rooms"
    printf '{"id": "library", "extends": "library", "name": "%s"}' "$2" >"$1/rooms/library.json"
}
rename home/mods/b Second
rename home/mods/a First
rename named Third
exits 0 '^library +Second' list rooms --home home
exits 0 '^library +Third' list rooms --home home --mod named

"$game" simulate --bot random --runs 1 --seed s --mod "$example/" --record games >/dev/null 2>&1
save=$(echo games/*.json)
cp "$save" before
exits 0 . replay "$save" --mod "$example"
exits 1 'json:[0-9]+:[0-9]+: .*the mod "boot_room", which is not loaded' replay "$save"
cmp before "$save" || fail "the save was touched"

mkdir -p pictured/{art,textures}
# picture FILE
picture() {
    printf '{"id": "trial", "size": [256, 256], "metres": [1, 1],\n"layers": [{"art": {"file": "%s"}}]}' "$1" \
        >pictured/textures/trial.json
}
echo '{"id": "trial", "size": [256, 256], "metres": [1, 1], "layers": [{"colours": ["#c04020", "#2040c0"]}]}' \
    >pictured/textures/trial.json
"$game" paint trial --mod pictured --out pictured/art/photo.png
picture photo.png
"$game" paint trial --mod pictured --out copy.png
cmp copy.png pictured/art/photo.png || fail "a PNG was altered on its way into a texture"

# A PNG's width is the four bytes from the 17th.
cp copy.png pictured/art/wide.png
printf '\0\0\x10\x01' | dd of=pictured/art/wide.png bs=1 seek=16 conv=notrunc status=none
picture wide.png
exits 1 'trial.json:2:.*4097 by 256 pixels, and the limit is 4096' check pictured

picture ../../copy.png
exits 1 'trial.json:2:.*there is no art/../../copy.png' check pictured
ln -s "$PWD/copy.png" pictured/art/linked.png
picture linked.png
exits 1 'trial.json:2:.*there is no art/linked.png' check pictured
ln -s "$PWD/home/mods/a/rooms/library.json" named/rooms/linked.json
exits 1 'linked.json:1:1: .*leads out of' check named

mkdir -p feast/rooms
cat >feast/rooms/feast.json <<'JSON'
{"id": "feast", "name": "<b>100%s & \"more\"", "info": "+90 steps", "category": "blue", "doors": ["south", "north", "east", "west"],
 "offered_by": 16, "effects": [{"when": "first_entry", "do": "give", "what": "steps", "amount": 90}]}
JSON
exits 0 Won simulate --bot careful --runs 60 --seed s --estate harsh --mod feast --report page.html
grep -qF '<tr class=new><td>&#60;b&#62;100%s &#38; &#34;more&#34;<td>' page.html || fail "the name is not there as text"
grep -Eq 'by <b>\+[0-9.]+ points.*more than chance' page.html || fail "90 free steps made no difference"
! grep -Eq 'https?:|src=|<script' page.html || fail "the page is not self-contained"
# Wilson's interval for no wins in n ends at 1.96^2 / (n + 1.96^2).
exits 0 Won simulate --bot random --runs 20 --seed s --report page.html
grep -qF '<td>0.0%<td>0.0 to 16.1%' page.html || fail "the interval is wrong"

# A slip of the pen, a prop that holds itself and a scene with no slots are found by different passes.
mkdir -p faulty/{rooms,props,scenes}
echo '{"id": "slip", "extends": "library",}' >faulty/rooms/slip.json
echo '{"id": "heir", "extends": "slip"}' >faulty/rooms/heir.json
echo '{"id": "nest", "parts": [{"prop": "nest"}]}' >faulty/props/nest.json
echo '{"id": "bare", "parts": []}' >faulty/scenes/bare.json
echo '{"id": "cell", "extends": "library", "scene": "bare"}' >faulty/rooms/cell.json
exits 1 'slip.json:1:.*comma' check faulty
grep -q 'nest.json:1:.*itself' said || fail "the prop was passed over: $(cat said)"
grep -q 'bare.json:1:.*loose1' said || fail "the scene was passed over: $(cat said)"
! grep -q heir.json said || fail "a good file was blamed: $(cat said)"
