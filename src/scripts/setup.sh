# shellcheck shell=bash
# Installing what is missing and building, for the scripts here, tests/run and .ci/run to source.
# It writes only to standard error, and leaves standard input and the current folder alone.

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
root=${root%/src/scripts}

# What the caller needs: the Debian packages, and the same in words for other systems. Callers add
# to both.
packages=(gcc libc6-dev cmake ninja-build pkg-config libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev
    libsdl2-mixer-dev libsqlite3-dev libpng-dev libutf8proc-dev libxxhash-dev zlib1g-dev
    libfribidi-dev libunibreak-dev fonts-unifont)
needs="a C compiler, CMake, Ninja, pkg-config, awk, the GNU Unifont fonts, and the development files
of SDL2, SDL2_image, SDL2_ttf, SDL2_mixer, SQLite, libpng, utf8proc, xxHash, zlib, FriBidi and
libunibreak"

# The game's own needs, on two other families of Linux.
fedora="sudo dnf install gcc cmake ninja-build pkgconf-pkg-config gawk SDL2-devel SDL2_image-devel \
SDL2_ttf-devel SDL2_mixer-devel sqlite-devel libpng-devel utf8proc-devel xxhash-devel zlib-devel \
fribidi-devel libunibreak-devel unifont-fonts"
arch="sudo pacman -S --needed gcc cmake ninja pkgconf gawk sdl2-compat sdl2_image sdl2_ttf sdl2_mixer \
sqlite libpng libutf8proc xxhash zlib fribidi libunibreak"

say() {
    printf '%s\n' "$*" >&2
}

is_debian() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null
}

# Their names and the names they provide, with a space on either side of each.
installed_packages() {
    dpkg-query --show --showformat '${db:Status-Status} ${Package} ${Provides}\n' |
        sed -n 's/^installed//p' | tr ',\n' '  '
}

# Becomes root only if a package is missing. Other systems hear what they need if CMake fails.
install_packages() {
    is_debian || return 0
    local installed package missing=()
    installed=$(installed_packages)
    for package in "${packages[@]}"; do
        [[ $installed == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing ${missing[*]}"
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        apt=(sudo "${apt[@]}")
    fi
    if ((EUID == 0)) || { command -v sudo >/dev/null && sudo true; }; then
        # One unreachable source fails the update, though the others may have all that is needed.
        "${apt[@]}" update </dev/null >&2 || true
        "${apt[@]}" install -y --no-install-recommends "${missing[@]}" </dev/null >&2 && return
    fi
    say "Could not install them. As root, run: apt-get update && apt-get install ${missing[*]}"
    return 1
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
    local folder=$1 generator=()
    shift
    # CMake's cache names the checkout by its full path, so a moved or copied one starts afresh.
    if ! grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt"; then
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
        generator=(-G Ninja)
    fi
    cmake -S "$root" -B "$folder" "${generator[@]}" "$@" </dev/null >/dev/null && return
    is_debian || say "Install $needs, then try again. For the game alone:
  on Fedora, $fedora
  on Arch, $arch
    and ttf-unifont, from the AUR"
    return 1
}

# quietly COMMAND...: shows its words, less Ninja's progress, only if it fails.
quietly() {
    local output
    output=$("$@" </dev/null 2>&1) && return
    sed '/^\[[0-9]*\/[0-9]*\] /d' <<<"$output" >&2
    return 1
}

# compile FOLDER [TARGET...]
compile() {
    (($# > 1)) || set -- "$1" all
    quietly cmake --build "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" --target "${@:2}"
}
