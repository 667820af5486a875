#!/usr/bin/env bash
# A mod's own sound files, as `check` sees them on a machine with no sound device.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
export SDL_AUDIODRIVER=no_such_driver

cp -r "$cases/recordings" mod
exits 0 '2 files checked, 0 faults' check mod --home home

echo "this is not a recording at all" >mod/audio/tap.ogg
exits 1 'sounds/press.json:1:1: .*tap.ogg cannot be read as WAV, Ogg Vorbis or FLAC' check mod --home home

mv mod/audio/hum.flac hum.flac
exits 1 'scores/title.json:1:1: there is no audio/hum.flac' check mod --home home

echo '{"id": "title", "during": "title", "file": "../../hum.flac"}' >mod/scores/title.json
exits 1 'scores/title.json:1:1: there is no audio/../../hum.flac' check mod --home home
