# shellcheck shell=bash
# A Wine of the test's own, in a temporary folder, $work. All that runs in it ends with the script.
# It is in memory, since no test is of the real disk and the saves' tests wait for it.
work=$(mktemp -d -p /dev/shm)
export WINEPREFIX=$work/wine WINEDEBUG=-all LC_ALL=C.UTF-8
# No offer to download Mono or Gecko, no entries in the user's own menus, and none of their gamepads.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winebus.sys='
unset DISPLAY WAYLAND_DISPLAY

stop_wine() {
    wineserver -k || true
    wineserver -w
}

# The server stays, or each program would wait for a new one. Its services must not inherit a test's
# output, since ctest waits for that to close.
start_wine() {
    mkdir -p "$WINEPREFIX"
    wineserver -p </dev/null >/dev/null 2>&1
    wine wineboot </dev/null >/dev/null 2>&1
}

# as_command PROGRAM FILE: makes FILE a script that runs that program, without Linux's driver.
as_command() {
    printf '#!/usr/bin/env bash\nexec env -u SDL_VIDEODRIVER wine %q "$@"\n' "$1" >"$2"
    chmod +x "$2"
}

trap 'stop_wine; rm -rf "$work"' EXIT
