# shellcheck shell=bash
# Drives the game in a real window, under an Xvfb of the test's own. Source it with the game's path
# as $1. Nothing here sleeps for luck: each step waits for a line of the game's verbose log, such as
# "screen map", "toast Copied 214" or "player stands tile 3,4 room 0,0".
set -eu

game=$(readlink -f "$1")
scratch=$(mktemp -d)
saves=$scratch/saves
log=$scratch/log
patience=60 # seconds, for any one wait
game_pid='' window='' helpers=() seen=0 found=''

export HOME=$scratch XDG_DATA_HOME=$scratch/data LC_ALL=C.UTF-8
export SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy WANDERSEED_VERBOSE=1
unset WAYLAND_DISPLAY XMODIFIERS XAUTHORITY
export DBUS_SESSION_BUS_ADDRESS=disabled:

clean_up() {
    local status=$?
    if ((status != 0)) && [[ -f $log ]]; then
        echo "--- the end of the game's log"
        tail -n 40 "$log"
    fi
    [[ -z $game_pid ]] || kill -KILL "$game_pid" 2>/dev/null || true
    kill "${helpers[@]}" 2>/dev/null || true
    wait 2>/dev/null
    chmod -R u+rwx "$scratch"
    rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
    echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# same ACTUAL EXPECTED
same() {
    [[ $1 == "$2" ]] || fail "got \"$1\", not \"$2\""
}

# eventually COMMAND...: until it succeeds.
eventually() {
    local deadline=$((SECONDS + patience))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never came true: $*"
        sleep 0.02
    done
}

start_display() {
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 1920x1080x24 3>"$scratch/display" \
        2>/dev/null &
    helpers+=($!)
    eventually grep -qs . "$scratch/display"
    DISPLAY=:$(<"$scratch/display")
    export DISPLAY
}

# Closing and minimising need one.
start_window_manager() {
    openbox --sm-disable --startup "touch $scratch/managed" >/dev/null 2>&1 &
    helpers+=($!)
    eventually test -e "$scratch/managed"
}

next_line_matches() {
    local alive=true match
    kill -0 "$game_pid" 2>/dev/null || alive=false
    if ! match=$(tail -n "+$((seen + 1))" "$log" | grep -anE -m 1 "^(DEBUG: )?($1)"); then
        $alive || fail "the game ended before it logged: $1"
        return 1
    fi
    seen=$((seen + ${match%%:*}))
    found=${match#*:}
    found=${found#DEBUG: }
}

# expect PATTERN: waits for a log line, after the last one expected, that starts so; it is in $found.
expect() {
    eventually next_line_matches "$1"
}

# Makes the next `expect` ignore all that has been logged so far.
forget_log() {
    seen=$(wc -l <"$log")
}

find_window() {
    window=$(xdotool search --onlyvisible --pid "$game_pid" 2>/dev/null)
}

# start_game [ARGUMENT...]: returns once the first frame is shown and the window has the focus.
start_game() {
    : >"$log"
    "$game" "$@" --saves "$saves" >"$scratch/output" 2>>"$log" &
    game_pid=$!
    seen=0
    expect shown
    seen=0
    eventually find_window
    xdotool windowfocus --sync "$window"
}

start_at_title() {
    start_game --window 1280x720
    expect "screen title"
}

game_has_ended() {
    ! kill -0 "$game_pid" 2>/dev/null
}

await_exit() {
    local status=0
    eventually game_has_ended
    wait "$game_pid" || status=$?
    game_pid=''
    same "exit status $status" "exit status 0"
}

stop_game() {
    kill -TERM "$game_pid"
    await_exit
}

# press KEY...: xdotool's names, or X keycodes.
press() {
    xdotool key "$@"
}

# go_to SCREEN KEY...: presses the keys, and waits for that screen.
go_to() {
    press "${@:2}"
    expect "screen $1\$"
}

# click X Y: in the window's pixels.
click() {
    xdotool mousemove --window "$window" "$1" "$2" click 1
}

# walk KEY PATTERN: holds a key until the log matches, then waits for the player to stand.
walk() {
    forget_log
    xdotool keydown "$1"
    expect "player .*$2"
    xdotool keyup "$1"
    [[ $found == "player stands"* ]] || expect "player stands"
}

clipboard_is() {
    [[ $(timeout 5 xclip -selection clipboard -o 2>/dev/null) == "$1" ]]
}

set_clipboard() {
    printf %s "$1" | xclip -selection clipboard >/dev/null 2>&1
    eventually clipboard_is "$1"
}

screenshot() {
    import -depth 8 -window "$window" "$1"
}

# saved KEY [FILE]: a value from `info`, of that save or of the only one.
saved() {
    local files=("${@:2}")
    (($# > 1)) || files=("$saves"/*.world)
    same "${#files[@]} saves" "1 saves"
    "$game" info "${files[0]}" | sed -n "s/^$1: //p"
}

# start_stocked SEED X Y MINUTE [foul]: plays a story world that has everything; see stock.c.
start_stocked() {
    mkdir -p "$saves"
    "$(dirname "$game")/tests/stock" "$saves/stocked.world" "$@"
    start_game play --load "$saves/stocked.world" --window 1280x720
    expect "screen play"
}

# Sets $road_seed to a seed where walking straight south from the start leaves the room.
choose_open_road() {
    echo "move s 240" >"$scratch/south"
    for ((road_seed = 214; road_seed < 500; road_seed++)); do
        if "$game" replay "$scratch/south" --seed "$road_seed" | grep -q '^room: 0,[1-9]'; then
            return
        fi
    done
    fail "no seed has an open road south"
}

start_display
