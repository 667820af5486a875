#!/usr/bin/env bash
# The executable in a real window on a display of its own: signals, sound, keyboards, and what a desk may lack.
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
runner=()
trap 'kill $server $playing; rm -r "$scratch"' EXIT
soon "the display" test -s display
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11

start() {
    "${runner[@]}" "$game" --home home --size 640x360 "$@" >log 2>&1 &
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

# Letters count only once a field has the focus, so the game must have caught up before they are typed.
is_idle() {
    for _ in 1 2 3 4 5; do
        [ "$(cut -d ' ' -f 3 "/proc/$playing/stat")" = S ] && sleep 0.05 || return
    done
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

quit_after() {
    soon "$@"
    stop
}

# Keycode 25 lies where W does in English; 11 is é in French, and 47 is ж in Russian.
for layout in fr:11:é ru:47:ж; do
    IFS=: read -r name code letter <<<"$layout"
    rm -r home
    setxkbmap "$name"
    LC_ALL=C.UTF-8 start
    soon "the title" is_idle
    xdotool key Return mousemove --window "$window" 280 260 click 1
    soon "the seed's field" is_idle
    xdotool key "$code" key Return
    soon "a new game" test -s $save
    [ "$(jq -r .snapshot.setup.seed $save)" = "$letter" ] || fail "$letter could not be typed: $(jq .snapshot.setup $save)"
    quit_after "a draft on the $name keyboard" press_until 25 1
done
setxkbmap us

# A window remembered from a larger screen.
echo '{"window_width": 3000, "window_height": 2000}' >home/settings.json
"$game" --home home >log 2>&1 &
playing=$!
soon "the window" xdotool search --onlyvisible --name Meanderley
xdotool search --onlyvisible --name Meanderley getwindowgeometry | grep -q 1024x600 || fail "the window does not fit"
stop

# Root may write anywhere, until it gives that right up.
chmod -R a-w home
[ "$(id -u)" -ne 0 ] || runner=(setpriv --bounding-set=-dac_override --inh-caps=-dac_override)
start --seed unwritable
quit_after "word that it cannot save" grep -q "not saved.*denied" log
chmod -R u+w home
runner=()

MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1 exits 1 'cannot start OpenGL 3.3' --home home
grep -q 'Update the graphics driver' said || fail "no remedy was named"
DISPLAY='' exits 1 'no display.*set DISPLAY' --home home

# Full screen is the window manager's doing. The hall's north door is in the middle of the view.
openbox >/dev/null 2>&1 &
server+=" $!"
soon "the window manager" xdotool get_num_desktops
fills_the_screen() {
    xdotool search --onlyvisible --name Meanderley getwindowgeometry | grep -q 1024x600
}
click_until_drafted() {
    [ "$(actions)" -ge 1 ] || { xdotool mousemove 512 310 sleep 0.1 click 1 sleep 0.3 && false; }
}
rm -r home
mkdir home
echo '{"full_screen": true}' >home/settings.json
"$game" --home home --size 640x360 --seed whole >log 2>&1 &
playing=$!
soon "full screen" fills_the_screen
soon "a click on the door" click_until_drafted
xdotool key F11
soon "the window again" jq -e '.full_screen | not' home/settings.json
stop
