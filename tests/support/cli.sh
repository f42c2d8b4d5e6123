# shellcheck shell=bash
# Sourced by the tests in cli/, which get the game's path as their argument. A test runs in a folder
# of its own, with no display and no usable SDL driver. Each call leaves its output in `out` and
# `err`.
set -euo pipefail

game=$(realpath "$1")
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
unset DISPLAY WAYLAND_DISPLAY
export SDL_VIDEODRIVER=none SDL_AUDIODRIVER=none XDG_DATA_HOME=$folder/data

fail() {
    echo "${BASH_SOURCE[-1]}:${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# ok ARGUMENT...: it succeeds, and says nothing on standard error.
ok() {
    "$game" "$@" >out 2>err || fail "'$*' gave status $?: $(cat err)"
    [[ ! -s err ]] || fail "'$*' complained: $(cat err)"
}

# refused STATUS TEXT ARGUMENT...: it gives that status, no result and one line that holds the text.
refused() {
    local status=0
    timeout 20 "$game" "${@:3}" >out 2>err || status=$?
    [[ $status == "$1" ]] || fail "'${*:3}' gave status $status, not $1: $(cat err)"
    [[ $(wc -l <err) == 1 && ! -s out ]] || fail "'${*:3}' did not give just one line: $(cat out err)"
    grep -qF -- "$2" err || fail "'${*:3}' did not mention '$2': $(cat err)"
}

same() {
    [[ $1 == "$2" ]] || fail "got '$1', not '$2'"
}

# value KEY: from the last call's `key: value` lines.
value() {
    sed -n "s/^$1: //p" out
}
