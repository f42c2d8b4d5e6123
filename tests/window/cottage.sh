#!/bin/bash
# A furnished cottage with a jetty and a garden bed, built once with real keys and once with a real mouse. Given a
# folder as a second argument, it leaves a picture of each there.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"
pictures=${2:-}

# Each is a row and column of the build book, how far it is stretched from tile 7,6,
# and what the game should then log. A lone piece goes where its stretch ends.
STROKES=(
    "0 5 -5 0 4 by jetty"
    "1 0 5 4 18 by timber wall"
    "1 8 1 4 1 by window"
    "2 0 5 4 13 by boards"
    "5 2 1 1 1 by bed"
    "5 3 4 1 1 by table"
    "5 4 4 2 1 by chair"
)

begin() {
    rm -rf "$saves"
    start_stocked 214 7 5 600
    began=$SECONDS
}

finish() {
    local took=$((SECONDS - began)) built
    ((took < 150)) || fail "it took $took seconds"
    echo "built by $1 in $took seconds"
    [[ -z $pictures ]] || { sleep 2 && screenshot "$pictures/cottage-by-$1.png"; }
    stop_game
    built=$("$game" tiles --load "$saves/stocked.world" --at 2,6 --size 11x5 | tr -c '5\n' . | xargs)
    same "$built" "5555.555555 .....55..55 .....5...55 .....5....5 .....555555"
    same "$(saved crops) crops" "1 crops"
}

# repeat TIMES KEY
repeat() {
    local left
    for ((left = $1; left > 0; left--)); do
        press "$2"
    done
}

# steer ACROSS DOWN: a tile at a time.
steer() {
    local x=0 y=0
    while ((y != $2)); do
        press Down
        expect "stretch $x,$((++y))\$"
    done
    while ((x != $1)); do
        if ((x < $1)); then press Right; else press Left; fi
        x=$((x < $1 ? x + 1 : x - 1))
        expect "stretch $x,$y\$"
    done
}

# With the bridge in hand, the inventory opens on the first box of the build book.
begin
for stroke in "${STROKES[@]}"; do
    read -r row column across down result <<<"$stroke"
    press 4
    go_to inventory i
    repeat "$row" Down
    repeat "$column" Right
    go_to play Return
    xdotool keydown e
    expect "stretch 0,0"
    steer "$across" "$down"
    xdotool keyup e
    expect "laid $result\$"
done
press 1
go_to inventory i
repeat 6 Right
go_to play Return
walk Right "tile 8,5"
press e
expect used
press 1 e # with the spade put away, seeds come to hand
expect used
finish keys

# point_at X Y: a tile of room 0,0.
point_at() {
    xdotool mousemove --window "$window" $((144 + 32 * $1)) $((136 + 32 * $2))
}

begin
for stroke in "${STROKES[@]}"; do
    read -r row column across down result <<<"$stroke"
    click 1158 692
    expect "screen inventory"
    click 260 30
    click $((180 + 58 * column)) $((108 + 58 * row))
    expect "screen play"
    point_at 7 6
    xdotool mousedown 1
    expect "stretch 0,0"
    point_at $((7 + across)) $((6 + down))
    expect "stretch $across,$down\$"
    xdotool mouseup 1
    expect "laid $result\$"
done
click 1158 692
expect "screen inventory"
click 110 30
click $((180 + 58 * 6)) 108
expect "screen play"
point_at 9 5
xdotool click 1
expect used
xdotool click 4 click 1 # the wheel puts the spade away
expect used
finish mouse
