#!/usr/bin/env bash
# The paint command, and what a designer is told about a mod's drawings.
# shellcheck disable=SC2016 # a $ in a drawing names a palette colour
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

exits 0 '^wallpaper_fans wallpaper_fans_coral$' paint 'wallpaper_fans*' --out sheet.png
[ -s sheet.png ] || fail "no sheet was written"
exits 1 'no texture "nothing"' paint nothing --out none.png
exits 1 'cannot write' paint wood --out missing/wood.png

mkdir -p mod/textures mod/art
recipe() {
    printf '{"id": "trial", "size": [32, 32], "metres": [1, 1], "palette": {"ink": "#ff0000"},\n"layers": [{"art": %s}]}' \
        "$1" >mod/textures/trial.json
}
# The drawing's one element stands on its second line.
draw() {
    printf '<svg viewBox="0 0 32 32">\n%s\n</svg>\n' "$1" >mod/art/trial.svg
}
refused() {
    exits 1 "$1" paint trial --mod mod --out refused.png
    [ ! -e refused.png ] || fail "a picture was written in spite of: $1"
}

recipe '{"file": "trial.svg"}'
draw '<rect width="4" height="9" fill="#ff0000"/><rect x="8" width="4" height="9" fill="#ff0000"/>'
"$game" paint trial --mod mod --out plain.png
draw '<defs><rect id="bar" width="4" height="9"/></defs><use href="#bar" fill="$ink" data-repeat="2" data-step="translate(8 0)"/>'
"$game" paint trial --mod mod --out repeated.png
cmp plain.png repeated.png || fail "a repeated part in a palette colour differs from the same drawn out"

twice='data-repeat="2" data-step="translate(8 0)"'
for element in "<rect width=\"4\" height=\"9\" fill=\"\$ink\" $twice/>" \
    "<g $twice fill=\"\$ink\"><rect width=\"4\" height=\"9\"/></g>" \
    '<rect transform="scale(2 1)" width="2" height="9" fill="$ink" data-repeat="2" data-step="translate(4 0)"/>'; do
    draw "$element"
    "$game" paint trial --mod mod --out repeated.png
    cmp plain.png repeated.png || fail "$element differs from the same drawn out"
done
draw '<text y="20" stroke="$ink">I</text><text x="8" y="20" stroke="$ink">I</text>'
"$game" paint trial --mod mod --out plain.png
draw "<text y=\"20\" stroke=\"\$ink\" $twice>I</text>"
"$game" paint trial --mod mod --out repeated.png
cmp plain.png repeated.png || fail "repeated lettering differs from the same drawn out"

draw '<circle r="4" data-repeat="3"/>'
refused 'trial.svg:2:1: .*needs a data-step'
draw '<rect width="4" height="9" fill="$inc"/>'
refused 'trial.svg:2:34: .*no colour "inc"'
draw '<use href="ornament.svg#dragon"/>'
refused 'trial.svg:2:1: .*"dragon"'
draw '<g id="loop"><use href="#loop"/></g>'
refused 'trial.svg:2:.*lead back to itself'
draw '<image href="photo.png"/>'
refused 'trial.svg:2:1: <image> cannot be drawn'
draw '<text>50%</text>'
refused 'trial.svg:2:9: .*no letter'
draw '<g>'
refused 'trial.svg:1:1: .*every tag closed'
echo '<svg></svg>' >mod/art/trial.svg
refused 'trial.svg:1:1: expected viewBox'
recipe '{"file": "title.svg", "scale": 16}'
refused 'trial.json:2:.*pixels long'
recipe '{"file": "absent.svg"}'
refused 'trial.json:2:.*there is no art/absent.svg'
exits 1 'trial.json:2:.*there is no art/absent.svg' check --mod mod

mkdir -p fruit/items
echo '{"id": "pear", "name": "pear", "plural": "pears", "kind": "food", "steps": 2, "info": "+2 steps", "icon": "no_such_pear"}' \
    >fruit/items/pear.json
exits 1 'pear.json:1:.*there is no icons/no_such_pear.svg' check --mod fruit
