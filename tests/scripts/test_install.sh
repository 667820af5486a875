#!/usr/bin/env bash
# An installed tree works after a move and through a link, and the scripts know each system's packages.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$(dirname "$game")" --prefix first --strip >/dev/null
mv first "moved é"
ln -s "$PWD/moved é/bin/meanderley" link
for file in lib/meanderley/fonts/LICENSE share/{applications/meanderley.desktop,man/man6/meanderley.6} \
    share/icons/hicolor/scalable/apps/meanderley.svg; do
    [ -s "moved é/$file" ] || fail "$file is not installed"
done
[ -z "$(find "moved é/lib" -type l)" ] || fail "the installed game leans on a link"
./link shot --screen title --size 640x360 --out title.png 2>said
[ -s title.png ] || fail "the moved game draws no title"
[ ! -s said ] || fail "the moved game complains: $(cat said)"

for command in $("$game" --help | sed -n '/^Commands/,/^$/s/^  \([a-z]*\) .*/\1/p'); do
    grep -qx ".B $command" "$root/packaging/meanderley.6" || fail "the manual page lacks $command"
done

# on_system MANAGER: what install_for does where that is the only manager, and nothing is installed.
on_system() {
    mkdir "$1"
    printf '#!/bin/sh\necho 0\n' >"$1/id"
    ln -s "$(command -v env)" "$1/env"
    # shellcheck disable=SC2016 # for the stand-in to expand
    printf '#!/bin/sh\ncase $1 in -T | list) exit 1 ;; esac\necho "ran ${0##*/} $*"\n' >"$1/$1"
    chmod +x "$1/id" "$1/$1"
    PATH=$PWD/$1 "$BASH" -c "source '$root/tools/packages.sh'; install_for play" 2>&1
}
grep -q 'ran dnf install -y .*SDL2_ttf-devel' <<<"$(on_system dnf)" || fail "dnf is not used"
grep -q 'ran pacman -S .*sdl2_ttf' <<<"$(on_system pacman)" || fail "pacman is not used"
grep -q 'ran brew install .*sdl2_ttf' <<<"$(on_system brew)" || fail "Homebrew is not used"
grep -q 'libsdl2-ttf-dev' <<<"$(on_system unheard_of)" || fail "another system is not told what to install"
