#!/usr/bin/env bash
# An installed game, started by name from an unrelated folder, plays, saves to the per-user folder
# and replays what it recorded.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

mkdir "$scratch/bin" "$scratch/elsewhere"
ln -s "$game" "$scratch/bin/wanderseed"
PATH=$scratch/bin:$PATH
cd "$scratch/elsewhere"
prefix=${game%/bin/wanderseed}
installed=$(find "$prefix")

# Not start_game, which names a folder for the saves.
: >"$log"
wanderseed play --seed 214 --record walk.txt 2>>"$log" &
game_pid=$!
expect shown
eventually find_window
xdotool windowfocus --sync "$window"
walk Down "tile"
stop_game

save=$(find "$XDG_DATA_HOME" -name '*.world')
same "$(saved seed "$save")" 214
grep -q '^move s ' walk.txt || fail "the walk was not recorded"
same "$(wanderseed replay walk.txt | grep digest)" "digest: $(saved digest "$save")"
wanderseed play --replay walk.txt --frames 5 --screenshot watched.png 2>>"$log"
(($(identify -format %k watched.png) > 20)) || fail "the picture is nearly blank"

same "$(find "$prefix")" "$installed"
same "$(echo *)" "walk.txt watched.png"
