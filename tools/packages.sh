# shellcheck shell=bash
# Sourced by the other scripts: the packages that each job needs, and how to get them.

# packages_for MANAGER JOB
packages_for() {
    case $1-$2 in
    apt-get-play)
        echo gcc libc6-dev make cmake pkg-config libsdl2{,-image,-ttf,-mixer}-dev libcjson-dev libutf8proc-dev \
            libepoxy-dev libcglm-dev libgl1 libgl1-mesa-dri libegl1 libegl-mesa0 fonts-linuxlibertine
        ;;
    apt-get-test) echo libcmocka-dev jq python3-jsonschema xvfb xdotool openbox x11-xkb-utils locales dpkg-dev file ;;
    apt-get-lint) echo clang-format clang-tidy shellcheck glslang-tools ;;
    apt-get-sheets | pacman-sheets | brew-sheets) echo imagemagick jq ;;
    apt-get-fuzz) echo clang libclang-rt-dev ;;

    dnf-play)
        echo gcc make cmake pkgconf-pkg-config SDL2{,_image,_ttf,_mixer}-devel cjson-devel utf8proc-devel \
            libepoxy-devel cglm-devel mesa-dri-drivers mesa-libEGL linux-libertine-fonts linux-libertine-biolinum-fonts
        ;;
    dnf-test) echo libcmocka-devel libasan libubsan jq python3-jsonschema xorg-x11-server-Xvfb xdotool openbox setxkbmap glibc-locale-source ;;
    dnf-lint) echo clang-tools-extra ShellCheck glslang ;;
    dnf-sheets) echo ImageMagick jq ;;
    dnf-fuzz) echo clang compiler-rt ;;

    pacman-play)
        echo gcc make cmake pkgconf sdl2-compat sdl2_{image,ttf,mixer} cjson libutf8proc libepoxy cglm mesa \
            ttf-linux-libertine
        ;;
    pacman-test) echo cmocka jq python-jsonschema xorg-server-xvfb xdotool openbox xorg-setxkbmap ;;
    pacman-lint) echo clang shellcheck glslang ;;
    pacman-fuzz) echo clang compiler-rt ;;

    brew-play) echo cmake pkgconf sdl2{,_image,_ttf,_mixer} cjson utf8proc libepoxy cglm font-linux-libertine ;;
    brew-test) echo cmocka jq ;;
    brew-lint) echo clang-format llvm shellcheck glslang ;;
    brew-fuzz) echo llvm ;;
    esac
}

# is_installed MANAGER PACKAGE
is_installed() {
    case $1 in
    apt-get) grep -qx installed <<<"$(dpkg-query -W -f '${db:Status-Status}\n' "$2")" ;;
    dnf) rpm -q --whatprovides "$2" ;;
    pacman) pacman -T "$2" ;;
    brew) brew list "$2" ;;
    esac
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1 as_root=(env)
    shift
    echo "Installing with $manager: $*"
    if [ "$manager" != brew ] && [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo here. Install them as root, then run this again."
            return 1
        fi
        as_root=(sudo env)
    fi
    case $manager in
    apt-get)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@"
        ;;
    dnf) "${as_root[@]}" dnf install -y "$@" ;;
    pacman) "${as_root[@]}" pacman -S --needed --noconfirm "$@" ;;
    brew) brew install "$@" ;;
    esac
}

# install_for play|test|lint|sheets|fuzz...
install_for() {
    local manager job package missing=()
    for manager in apt-get dnf pacman brew none; do
        if command -v $manager >/dev/null; then
            break
        fi
    done
    if [ $manager = none ]; then
        echo "There is no apt, dnf, pacman or Homebrew here, so nothing is installed. Install your system's own:" >&2
        for job in "$@"; do
            echo "  $(packages_for apt-get "$job")" >&2
        done
        return
    fi
    for job in "$@"; do
        for package in $(packages_for $manager "$job"); do
            is_installed $manager "$package" >/dev/null 2>&1 || missing+=("$package")
        done
    done
    if [ ${#missing[@]} -gt 0 ]; then
        install_packages $manager "${missing[@]}" >&2
    fi
}
