#!/usr/bin/env bash
# Holds the code to its layers, and the core to being bytes in, bytes out.
set -euo pipefail
core_library=$(dirname "$(readlink -f "$1")")/libmeanderley_core.a
cd "$(dirname "$0")/../.."
status=0

refuse() {
    if [ -n "$2" ]; then
        printf '%s:\n%s\n' "$1" "$2" >&2
        status=1
    fi
}

# check_order ROOT FOLDER...: a folder includes only itself, those before it and the core's public headers.
check_order() {
    local root=$1 allowed=meanderley folder
    shift
    for folder in "$@"; do
        allowed+="|$folder"
        refuse "$root/$folder includes a later layer" \
            "$(grep -rsn '#include "' "$root/$folder" | grep -Ev "#include \"($allowed)/" || true)"
    done
    refuse "$root has a folder that is in no layer" \
        "$(find "$root" -mindepth 1 -maxdepth 1 -type d | grep -Ev "/($allowed)$" || true)"
}

check_order src/core base puzzles content game bot audit
check_order src/app platform paint geometry gfx ui scene puzzles screens commands

refuse "A public header includes something private" \
    "$(grep -rn '#include' include | grep -Ev '"meanderley/|<(std[a-z]*|assert)\.h>' || true)"
refuse "The core uses SDL or GL" "$(grep -rnE '#include <(SDL|epoxy|GL)' src/core || true)"
refuse "GL is used outside gfx/ and the window" \
    "$(grep -rn '#include <epoxy' src/app | grep -Ev '^src/app/(gfx/|platform/window)' || true)"
refuse "A system's own header is used outside platform/" \
    "$(grep -rnE '#include <(unistd|fcntl|dirent|glob|ftw|pthread|strings|windows|sys/[a-z]+)\.h>' src | grep -v '^src/app/platform/' || true)"
refuse "A puzzle knows the estate" \
    "$(grep -rnE '#include "meanderley/(game|content|estate|room|torus_map)' src/core/puzzles || true)"
refuse "The core opens a file, reads a clock, prints or exits" \
    "$(nm -A -u "$core_library" |
        grep -E ' (f?open|f?read|f?write|f?printf|f?puts|putchar|time|clock|clock_gettime|s?rand|getenv|exit)$' || true)"
refuse "The core has a mutable global" \
    "$(objdump -t "$core_library" | grep -E ' O \.(bss|data|data\.rel|data\.rel\.local)\s' | grep -v __compound_literal || true)"
refuse "Two files define one name, and the linker would quietly take the first" \
    "$(nm -g --defined-only "$core_library" "${core_library/_core.a/_app.a}" | awk 'NF == 3 {print $3}' | sort | uniq -d)"

exit $status
