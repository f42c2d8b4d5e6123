#!/usr/bin/env bash
# An installed game plays, saves to the user's folder when its window is closed, and records what
# replays to the same state.
# shellcheck source=tests/windows/window.sh
source "$(dirname "$0")/window.sh"
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

cd "$scratch"
start_window_manager
# Not start_game, which names a folder for the saves.
: >"$log"
"$game" play --seed 日本 --record 散歩.txt --window 1280x720 2>>"$log" &
game_pid=$!
expect shown
eventually find_window
xdotool windowactivate --sync "$window"
walk Down "tile"
screenshot shown.png
(($(identify -format %k shown.png) > 20)) || fail "the window is nearly blank"
wmctrl -i -c "$window"
await_exit

save=$(echo "$WINEPREFIX"/drive_c/users/*/AppData/Roaming/wanderseed/日本-*.world)
grep -q '^move s ' 散歩.txt || fail "the walk was not recorded"
same "$("$game" replay 散歩.txt | grep digest)" "digest: $(saved digest "$save")"
