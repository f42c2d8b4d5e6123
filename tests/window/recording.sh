#!/bin/bash
# What real keys and clicks did, new or resumed, replays with no window to the state that was saved.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

for session in new resumed; do
    start_game play --seed 'C# "major"' --room 3,-2 --record "$scratch/$session.txt"
    xdotool keydown Down
    expect "player "
    xdotool keyup Down
    click 400 300
    go_to map 5 space m
    stop_game
    same "$("$game" replay "$scratch/$session.txt" | sed -n 's/^digest: //p')" "$(saved digest)"
done
grep -q '^state ' "$scratch/resumed.txt" || fail "the second session did not resume the first"
