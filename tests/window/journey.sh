#!/bin/bash
# With real keys: a new world from a typed seed, across a room's edge, a checkpoint, quitting, and
# coming back to the same place.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

choose_open_road
start_at_title
[[ $(xdotool getwindowname "$window") == Wanderseed* ]] || fail "the window is misnamed"
# As on a stalled machine: the keys all arrive at once, before the field that they are meant for.
kill -STOP "$game_pid"
xdotool type "n$road_seed"
kill -CONT "$game_pid"
expect "screen seed"
go_to play Return
grep -q "^seed: $road_seed (" "$log" || fail "the seed was not logged"

walk Down "room 0,[1-9]"
read -r _ _ _ tile _ room <<<"$found"

go_to saves z
go_to prompt Return
xdotool type "Zigzag fox"
go_to saves Return
go_to play x
press x # puts the opening words away, as Esc would before it paused
go_to pause Escape
press Up Return
await_exit

same "$(find "$saves" -name '*.world' | wc -l)" 2
checkpoint=$(find "$saves" -iname 'zigzag*.world')
same "$(saved name "$checkpoint")" "Zigzag fox"
same "$(saved tile "$checkpoint")" "$tile"
explored=$(saved explored "$checkpoint")
((explored >= 2)) || fail "only $explored rooms were explored"
rm "$checkpoint"
tick=$(saved tick)

start_at_title
go_to play Return
press x # puts the recap away
go_to pause Escape
press F2
eventually clipboard_is "$road_seed"
stop_game
(($(saved tick) >= tick)) || fail "Continue did not go on with the same world"
same "$(saved room) $(saved tile) $(saved explored)" "$room $tile $explored"
