# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each job needs, and how to get them.

play_packages=(
    gcc libc6-dev make cmake pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev
    libcjson-dev libutf8proc-dev libepoxy-dev libcglm-dev
    libgl1 libgl1-mesa-dri libegl1 libegl-mesa0 fonts-linuxlibertine
)
test_packages=("${play_packages[@]}" libcmocka-dev jq python3-jsonschema xvfb xdotool)
lint_packages=(clang-format clang-tidy shellcheck glslang-tools)
fuzz_packages=(clang libclang-rt-dev)

# install_for play|test|lint|fuzz
install_for() {
    local wanted=() missing=() as_root=() package
    case $1 in
    play) wanted=("${play_packages[@]}") ;;
    test) wanted=("${test_packages[@]}") ;;
    lint) wanted=("${lint_packages[@]}") ;;
    fuzz) wanted=("${fuzz_packages[@]}") ;;
    esac

    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt, so nothing is installed. The build needs its own versions of:" >&2
        echo "  ${wanted[*]}" >&2
        return
    fi
    for package in "${wanted[@]}"; do
        if ! grep -qx installed <<<"$(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null)"; then
            missing+=("$package")
        fi
    done
    if [ ${#missing[@]} -eq 0 ]; then
        return
    fi

    echo "Installing with apt: ${missing[*]}" >&2
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "That needs root, and there is no sudo here. Install them as root, then run this again." >&2
            return 1
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
