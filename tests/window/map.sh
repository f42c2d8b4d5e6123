#!/bin/bash
# With real keys, in a world begun at the rim: a postcard, a pin, travel to camp, a key let go under
# the map, and the map's export.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

rim=-99999999999990,99999999999990
start_game play --seed 214 --room "$rim" --record "$scratch/recording"
press p
expect "toast Saved .*postcard-1.png"

go_to map m
go_to "map places" F2
go_to "map spot" Down Return
go_to play Return

go_to map m
press minus minus minus minus
xdotool mousemove --window "$window" 100 150 click 1
expect "screen map spot"
go_to prompt Return
xdotool type "Here be herons"
go_to map Return
press F3
expect "toast Saved .*map-1.png"
go_to play x

xdotool keydown Down
expect "player walks"
go_to map m
xdotool keyup Down
go_to play m
expect "player stands"
stop_game

same "$(saved room)" 0,0
grep -q "^pin .*Here be herons" "$scratch/recording" || fail "the pin was not made"
"$game" replay "$scratch/recording" >"$scratch/state"
same "$(sed -n 's/^digest: //p' "$scratch/state")" "$(saved digest)"
arrival=$(echo | "$game" replay - --seed 214 --room "$rim" | grep '^tile')
same "$(echo | "$game" replay - --load "$saves/postcards/postcard-1.png" | grep '^tile')" "$arrival"
same "$(identify -format %m "$saves/maps/map-1.png")" PNG
