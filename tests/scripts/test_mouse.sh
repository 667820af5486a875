#!/usr/bin/env bash
# Mouse levels on the command line.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"

exits 0 '"solved":true,"moves":3,"par":3' solve mouse:staircase --json
exits 0 'lift the wedge at \[2, 1\].*\[4, 0\], facing southwest' solve mouse:first_corner
exits 0 '"par":2,"solution":\[\{' deal mouse:dog_leg --seed s --json

mkdir -p mod/levels/mouse
level() {
    printf '{"id": "mine", "name": "Mine", "table": ["%s"], "things": [\n%s\n%s]}\n' "$1" \
        '{"is": "mouse", "at": [0, 0], "facing": "east"},' "$2" >mod/levels/mouse/mine.json
}
level '....' '{"is": "cheese", "at": [3, 0]}, {"is": "cube", "at": [2, 0]}'
exits 0 '0 faults' check mod
exits 0 '"par":1' solve mod/levels/mouse/mine.json --json
level '....' '{"is": "cheese", "at": [3, 0]}, {"is": "cube", "at": [2, 0], "height": 1}'
exits 1 'mine.json:3:33: the cube at \[2, 0\] floats' check mod
level '....' '{"is": "cube", "at": [2, 0]}'
exits 1 'mine.json:1:1: this level has no cheese' check mod
level '..1.' '{"is": "cheese", "at": [3, 0]}'
exits 1 'mine.json:1:1: this level has no solution' check mod
exits 1 '"solved":false' solve mod/levels/mouse/mine.json --json
