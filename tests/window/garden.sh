#!/bin/bash
# A furrow dug with real keys, and sown from end to end with one real click.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

mkdir -p "$saves"
"$(dirname "$game")/tests/stock" "$scratch/stocked.world" 3 17 5 720
printf '%s\n' "select 2" "select carrot seeds" "select 1" "select spade" "face e" |
    "$game" replay - --load "$scratch/stocked.world" --save "$saves/garden.world" >/dev/null
start_game play --load "$saves/garden.world" --window 1280x720 --view rooms
expect "screen play"

xdotool keydown e
walk d "tile 23,5"
xdotool keyup e
press 2
forget_log
click 752 296 # tile 19,5
expect "player walks tile 19,5"
expect "player stands"
stop_game

beds=$("$game" tiles --load "$saves/garden.world" --at 17,5 --size 13x1 | tr -cd 5 | wc -c)
((beds >= 6)) || fail "only $beds beds were dug"
same "$(saved crops) crops" "$beds crops"
