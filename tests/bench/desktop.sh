#!/bin/bash
# desktop.sh GAME: launch time, resident memory, frame times, and CPU while minimised, in a real
# window on the software renderer. Linux only.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"
export SDL_RENDER_DRIVER=software

# Microseconds from starting the process until its first frame is on the display.
launch_time() {
    local began=${EPOCHREALTIME/./} line
    "$game" "$@" --saves "$saves" --frames 1 2>&1 | while read -r line; do
        [[ $line != *shown ]] || echo $((${EPOCHREALTIME/./} - began))
    done
}

# launches NAME ARGUMENT...: a % in an argument becomes the number of the run.
launches() {
    local run arguments=("${@:2}")
    for run in {1..21}; do
        launch_time "${arguments[@]//%/$run}"
    done | sort -n | awk -v name="$1" '{ ms[NR] = $1 / 1000 }
        END { printf "launch, %s: median %.0f ms, best %.0f ms\n", name, ms[11], ms[1] }'
}

cpu_nanoseconds() {
    cat "/proc/$game_pid"/task/*/schedstat | awk '{ sum += $1 } END { printf "%.0f", sum }'
}

# cpu_share NAME SECONDS
cpu_share() {
    local before
    before=$(cpu_nanoseconds)
    sleep "$2"
    echo "$before $(cpu_nanoseconds)" |
        awk -v name="$1" -v seconds="$2" '{ printf "cpu, %s: %.2f%% of a core\n", name, ($2 - $1) / seconds / 1e7 }'
}

launches "title"
launches "new world" play --seed "launch %"
launches "saved world" play --seed "launch 1"
for run in {1..479}; do
    cp "$saves"/launch-1-*.world "$saves/$(printf 'copy-%04x_%08x.world' "$run" "$run")"
done
launches "new world, 500 saves" play --seed "later %"
launches "title, 500 saves"
launches "saved world, 500 saves" play --seed "launch 1"
# An upper bound that other load on the machine hardly changes.
TIMEFORMAT='cpu, from launch through one frame to exit: %3U s user, %3S s system'
time "$game" play --seed "launch 1" --saves "$saves" --frames 1 2>/dev/null

for size in 1280x720 1920x1080; do
    start_game play --seed "launch 1" --window $size --stats
    cpu_share "playing at $size" 5
    awk -v size=$size '/VmHWM/ { printf "peak resident at %s: %.1f MiB\n", size, $2 / 1024 }' \
        "/proc/$game_pid/status"
    stop_game
    cat "$scratch/output"
done

start_window_manager
start_game play --seed "launch 1"
xdotool windowminimize "$window"
expect "window hidden"
sleep 1
cpu_share minimised 10
stop_game
