# shellcheck shell=bash
# System packages and small helpers for the scripts, which source this file.

# Tools and builds. They are outside the clone, so that only a new machine pays for them.
CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/clew

BUILD_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev)
# What a window needs, and a Vulkan driver that works even without a GPU.
WINDOW_PACKAGES=(libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1 libvulkan1 mesa-vulkan-drivers)

# Installs those of the named Debian packages that are missing, and says which.
need_packages() {
    [ "$(uname)" = Linux ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "No apt-get here. If the next step fails, install your system's equivalents of: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        case $(dpkg-query -W -f='${Status}' "$package" 2>/dev/null) in
            *"ok installed"*) ;;
            *) missing+=("$package") ;;
        esac
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing with apt-get: ${missing[*]}" >&2
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

fail() {
    echo "$*" >&2
    exit 2
}

has() {
    command -v "$1" >/dev/null
}

# need_command COMMAND DEBIAN_PACKAGE
need_command() {
    has "$1" || need_packages "$2"
    has "$1" || fail "This needs $1. Install it, and run this again."
}

# Checks for Rust, and installs what it takes to build and run the game.
need_game_packages() {
    if ! command -v cargo >/dev/null; then
        echo "Clew needs Rust 1.95 or later. Install it with rustup, and run this again." >&2
        exit 2
    fi
    need_packages "${BUILD_PACKAGES[@]}" "${WINDOW_PACKAGES[@]}" "$@"
}
