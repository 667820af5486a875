#!/usr/bin/env bash
# A sound that the code plays by name is silent, and says nothing, if there is no such file.
set -euo pipefail
cd "$(dirname "$0")/../.."
status=0

ids=$(grep -rhoE '(app_sound\(app,|>sound =|KIND_SOUND,) "[a-z_0-9]+"' src/app | cut -d'"' -f2 | sort -u)
for id in $ids; do
    if [ ! -f "data/sounds/$id.json" ]; then
        echo "the code plays \"$id\", which is not in data/sounds" >&2
        status=1
    fi
done
exit $status
