#!/usr/bin/env bash
# Each kind of vault by keys and by mouse, with a restart in the middle of a board.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# go_down KIND: leaves $page holding what `puzzles` prints of its first board.
go_down() {
    page=$("$game" puzzles --seed 214 --kind "$1" --grade 2)
    local at
    at=$(awk 'NR == 1 { print $3 }' <<<"$page")
    rm -rf "$saves"
    start_stocked 214 "${at%,*}" $((${at#*,} + 1)) 600
    press e
    expect "vault lesson open"
    until [[ $found == "vault board"* ]]; do
        press h
        expect hint
        local moves=${found##* }
        press h
        for (( ; moves > 0; moves--)); do
            expect vault
        done
        [[ $found != *won* ]] || expect "vault .* open"
    done
    same "$found" "vault board open grade 2 moves 0"
}

# play MOVES: in the letters of `puzzles`.
play() {
    local -A keys=([u]=Up [r]=Right [d]=Down [l]=Left [x]=e)
    local moves=${1,,} i
    for ((i = 0; i < ${#moves}; i++)); do
        press "${keys[${moves:i:1}]}"
        expect vault
    done
}

for kind in stones ice mirrors floor; do
    go_down $kind
    solution=$(sed -n 's/^; solution //p' <<<"$page")
    play "${solution:0:1}"
    press u
    expect "vault board open grade 2 moves 0"
    play "${solution:0:1}"
    stop_game
    start_game play --load "$saves/stocked.world" --window 1280x720
    play "${solution:1}"
    same "$found" "vault board won grade 2 moves ${#solution}"
    stop_game
    same "$(saved puzzles)" 1
done

# By mouse: a click on the square that each move leads to, and the right button to undo.
go_down floor
read -r x y < <(awk '/^[^;]/ { row++; if (index($0, "@")) print index($0, "@") - 1, row - 1 }' <<<"$page")
read -r width height < <(awk '/^#/ { rows++; width = length } END { print width, rows }' <<<"$page")
solution=$(sed -n 's/^; solution //p' <<<"$page")
side=96
for ((i = 0; i < ${#solution}; i++)); do
    case ${solution:i:1} in
    u) y=$((y - 1)) ;;
    d) y=$((y + 1)) ;;
    l) x=$((x - 1)) ;;
    r) x=$((x + 1)) ;;
    esac
    square=($((640 + (2 * x + 1 - width) * side / 2)) $((348 + (2 * y + 1 - height) * side / 2)))
    click "${square[@]}"
    expect "vault board .* moves $((i + 1))"
    if ((i == 0)); then
        xdotool click 3
        expect "vault board open grade 2 moves 0"
        click "${square[@]}"
        expect "vault board open grade 2 moves 1"
    fi
done
same "$found" "vault board won grade 2 moves ${#solution}"
stop_game
