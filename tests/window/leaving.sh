#!/bin/bash
# Losing the focus stops the player; signals and the close button keep their progress; a second
# copy of the game is told that the world is taken; and the window minimises and fills the display.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

close_window() {
    press alt+F4
}

choose_open_road
start_game play --seed "$road_seed"
xdotool keydown Down
expect "player walks"
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
expect "focus lost"
xdotool keyup Down
xdotool windowfocus --sync "$window"
expect "player stands"

status=0
"$game" play --seed "$road_seed" --saves "$saves" --frames 1 2>"$scratch/second" || status=$?
same "$status" 1
grep -qi "another\|open" "$scratch/second" || fail "the second copy said: $(<"$scratch/second")"
stop_game

start_window_manager
for leave in "kill -TERM" "kill -HUP" close_window; do
    rm -r "$saves"
    start_game play --seed "$road_seed"
    walk Down "tile [0-9]+,1[0-9]"
    read -r _ _ _ tile _ <<<"$found"
    $leave "$game_pid"
    await_exit
    same "$leave $(saved tile)" "$leave $tile"
done

fills_the_display() {
    xdotool getwindowgeometry "$window" | grep -q 1920x1080
}

# Full screen lasts from one run to the next, and a minimised game comes back.
start_game play --seed "$road_seed"
xdotool windowminimize "$window"
expect "window hidden"
xdotool windowactivate "$window"
expect "window restored"
xdotool windowfocus --sync "$window"
press x # puts the recap away
go_to pause Escape
press F11
eventually fills_the_display
stop_game
# What the command line asks for is not kept, even when the settings are written for a tip.
start_game play --seed "$road_seed" --window 800x600 --view follow
go_to map m
stop_game
grep -q "^tips_seen = [1-9]" "$saves/settings.txt" || fail "the tip was not remembered"
grep -q "^follow_view = off" "$saves/settings.txt" || fail "--view was kept"
start_game play --seed "$road_seed"
eventually fills_the_display
stop_game
