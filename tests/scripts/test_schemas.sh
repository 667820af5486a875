#!/usr/bin/env bash
# The schemas and the reference are fresh, and an independent validator agrees with the game about the files.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

"$game" schemas --out schemas
diff -rq schemas "$root/data/schemas" || fail "data/schemas is stale: run tools/schemas"
"$game" schemas | cmp -s - "$root/docs/reference.md" || fail "docs/reference.md is stale: run tools/schemas"

# valid FOLDER FILE...: Debian's own Python is the one that has python3-jsonschema.
valid() {
    local schema=schemas/$1.schema.json
    shift
    /usr/bin/python3 -m jsonschema "${@/#/--instance=}" "$schema"
}

validated=0
for schema in $(cd schemas && find . -name '*.schema.json'); do
    folder=${schema%.schema.json}
    mapfile -t files < <(find "$root/data/$folder" -name '*.json')
    valid "$folder" "${files[@]}" || fail "a file in data/$folder does not fit its schema"
    validated=$((validated + ${#files[@]}))
done
[ $validated -eq "$(find "$root/data" -name '*.json' -not -path '*/schemas/*' | wc -l)" ] || fail "a folder has no schema"

echo '{"id": "annexe", "extends": "library"}' >heir.json
valid rooms heir.json "$cases/rooms/clean.json" || fail "the schema refuses a good room"
echo '{"id": "annexe"}' >nameless.json
for faulty in nameless.json "$cases"/rooms/{fraction,misspelt-key}.json; do
    ! valid rooms "$faulty" 2>/dev/null || fail "the schema lets $faulty through"
done
