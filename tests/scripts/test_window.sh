#!/usr/bin/env bash
# The executable in a real window on a display of its own: starting, saving, signals, resizing and sound.
set -euo pipefail
# shellcheck source=tests/scripts/common.sh
. "$(dirname "$0")/common.sh"
save=home/saves/autosave.json

# soon WHAT COMMAND...: waits until the command succeeds.
soon() {
    local what=$1
    shift
    for _ in {1..600}; do
        "$@" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "waited in vain for $what: $(cat log)"
}

Xvfb -noreset -displayfd 3 -screen 0 1024x600x24 3>display 2>log &
server=$!
playing=
trap 'kill $server $playing; rm -r "$scratch"' EXIT
soon "the display" test -s display
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11

start() {
    "$game" --home home --size 640x360 "$@" >log 2>&1 &
    playing=$!
    soon "the window" xdotool search --onlyvisible --name Meanderley
    window=$(xdotool search --onlyvisible --name Meanderley)
    xdotool mousemove --window "$window" 5 180
}

stop() {
    kill "$playing"
    wait "$playing" || fail "a signal did not end the game cleanly: $(cat log)"
    playing=
}

# press_until KEY ACTIONS: the room has to be built before it takes a key.
press_until() {
    [ "$(actions)" -ge "$2" ] || { xdotool key "$1" && sleep 0.3 && false; }
}

actions() {
    "$game" replay $save --json | jq .actions
}

has_sounded() {
    [ -n "$(tr -d '\0' <"$1" | od -An -N4)" ]
}

# Without the wind, the title has only its music: its own, and then a mod's recording.
mkdir -p home
echo '{"ambience_volume": 0}' >home/settings.json
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=score.raw start
soon "the title's music" has_sounded score.raw
stop
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=recording.raw start --mod "$cases/recordings"
soon "a mod's music" has_sounded recording.raw
stop

echo '{"ambience_volume": 0, "music_volume": 0}' >home/settings.json
SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=heard.raw start --seed window
soon "the first save" test -s $save
soon "a draft" press_until w 1
soon "a sound" test -s heard.raw
stop
has_sounded heard.raw || fail "the draft made no sound"

SDL_AUDIODRIVER=no_such_driver start --continue
xdotool windowsize "$window" 900 500
soon "a choice" press_until Return 2
stop

before=$(cksum <$save)
SDL_AUDIODRIVER=dummy start --room library
stop
[ "$(cksum <$save)" = "$before" ] || fail "--room touched the save"

# With no good backup to fall back on, a damaged save stops the game.
head -c 200 $save.previous >$save
rm $save.previous
before=$(cksum <$save)
exits 1 'autosave.json:[0-9]+:[0-9]+: ' --home home --continue
[ "$(cksum <$save)" = "$before" ] || fail "a damaged save was changed"
