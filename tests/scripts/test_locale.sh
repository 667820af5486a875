#!/usr/bin/env bash
# A decimal comma changes no file, and what `strings` prints is a translation that loads.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

localedef -i de_DE -f ISO-8859-1 "$scratch/de_DE"
export LOCPATH=$scratch
[ "$(LC_ALL=de_DE env printf %.1f 1)" = "1,0" ] || fail "the locale has no decimal comma"

for locale in C de_DE; do
    mkdir "in_$locale"
    LC_ALL=$locale "$game" simulate --bot careful --estate lodge --seed comma --runs 1 --record "in_$locale" >/dev/null
    LC_ALL=$locale "$game" schemas --out "in_$locale"
    LC_ALL=$locale "$game" shot --screen help --size 480x270 --out "in_$locale/help.png" >/dev/null
done
diff -r in_C in_de_DE || fail "the locale changed a file"

mkdir -p french/text
"$game" strings | jq '."rooms/library.name" = "Bibliothèque"' >french/text/french.json
exits 0 'Bibliothèque' list rooms --mod french

for key in '^trophies/.*\.name$' '^trophies/.*\.info$' '^foes/.*\.woken$' '^foes/.*\.heard$' '^dialogue/.*\.barred$' \
    '^cutscenes/flashback.*\.text$'; do
    jq -e --arg key "$key" 'keys | any(test($key))' french/text/french.json >/dev/null || fail "$key cannot be translated"
done
