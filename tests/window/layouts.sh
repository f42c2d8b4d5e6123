#!/bin/bash
# On French and Russian keyboards: movement by position, letter keys, their labels, and pasting.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# X keycodes, named for the US keys in those places.
w=25 s=39 z=52 x=53 v=55 n=57 m=58 semicolon=47 control=37

# try_layout LAYOUT SEED MAP_KEY LABELS
try_layout() {
    setxkbmap "$1"
    rm -rf "$saves"
    start_at_title
    expect "keys $4"
    go_to seed $n
    set_clipboard "$2"$'\n'"$road_seed"
    xdotool keydown $control key $v keyup $control
    go_to play Return
    grep -q "^seed: $2 $road_seed (" "$log" || fail "pasting gave $(grep '^seed' "$log")"
    stop_game

    start_game play --seed "$road_seed"
    walk $s "tile [0-9]+,1[0-9]"
    local south=${found#*,}
    walk $w "tile [0-9]+,$((${south%% *} - 1)) "
    go_to saves $z
    go_to play $x
    go_to map "$3"
    stop_game
}

choose_open_road
try_layout fr "café" $semicolon "north Z west Q .* map M .* saves W leave X .* item_1 1 "
# sdl2-compat gives the Latin letters, which a Russian keyboard bears too.
try_layout ru "привет" $m "north (Ц west Ф .* map Ь .* saves Я|W west A .* map M .* saves Z) "
