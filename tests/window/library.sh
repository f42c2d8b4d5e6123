#!/bin/bash
# Among a dozen worlds, once by keys alone and once by the mouse alone: go back to a checkpoint,
# return to where you were, delete a world, restart, restore it, export it and open its folder.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# Stands in for the desktop's file manager.
mkdir "$scratch/bin"
printf '#!/bin/sh\necho "$@" >"%s"\n' "$scratch/opened" >"$scratch/bin/xdg-open"
chmod +x "$scratch/bin/xdg-open"
PATH=$scratch/bin:$PATH

make_worlds() {
    rm -rf "$saves" "$scratch/opened"
    mkdir "$saves"
    local number
    for number in {1..11}; do
        "$game" replay /dev/null --seed "$number" --save "$saves/Лес $number.world" >/dev/null
    done
    start_game play --seed 214 --window 1280x720
    mine=$(eventually compgen -G "$saves/214-*.world")
}

is_at() {
    [[ $(saved tile "$mine") == "$1" ]]
}

note_tile() {
    read -r _ _ _ away _ <<<"$found"
    [[ $away != "$start" ]] || fail "the player did not move"
}

check_deletion() {
    expect "toast It will wait"
    stop_game
    same "$(cd "$saves" && echo *.deleted)" "Лес 11.world.deleted"
    start_at_title
}

check_export() {
    eventually grep -qs '^file:///.*/saves/exports$' "$scratch/opened"
    stop_game
    same "$(saved digest "$saves/exports/Лес 11 (Wanderseed).world")" \
        "$(saved digest "$saves/Лес 11.world")"
}

start=$("$game" replay /dev/null --seed 214 | sed -n 's/^tile: //p')

make_worlds
go_to saves z
go_to prompt Return
go_to saves Return
go_to play x
walk Down "tile [0-9]+,1[0-9]"
note_tile
go_to saves z
go_to play Down Down Return
eventually is_at "$start"
go_to saves z
go_to play Down Down Return
eventually is_at "$away"
go_to saves z
press Down Left Down Delete Return
check_deletion
go_to saves z
press Next Return
expect "toast Restored"
go_to exported F4
go_to saves Return
check_export

# click_to SCREEN X Y [CLICKS]
click_to() {
    xdotool mousemove --window "$window" "$2" "$3" click --repeat "${4:-1}" --delay 40 1
    expect "screen $1\$"
}

open_library() {
    click_to pause 1250 692
    click_to saves 230 204
}

make_worlds
open_library
click_to prompt 190 112
click_to saves 440 325 2 # the second click is not for the library
click_to pause 1120 696
click_to play 230 148
forget_log
click 900 420
expect "player stands"
note_tile
open_library
click_to play 400 255 2
eventually is_at "$start"
open_library
click 400 255
click_to play 950 542
eventually is_at "$away"
open_library
click 72 183
click 400 255
xdotool mousemove --window "$window" 1140 598 click --repeat 2 --delay 40 1
check_deletion
click_to saves 640 400
click 440 56
click 950 542
expect "toast Restored"
click_to exported 1140 542
click_to saves 440 415
check_export
