#!/bin/bash
# At odd sizes: the window shows the canvas in whole square pixels from
# edge to edge, and a click hits what is under it. And with no display, the game says so.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

# The middle of the title's Options button, from the middle of the canvas.
options_y=20

mkdir "$saves"
echo "reduced_motion = on" >"$saves/settings.txt"

# Whether the window is the enlargement of its own every Nth pixel, and not blank at its far corner.
is_sharp() {
    local width=$1 height=$2 scale=$3 shot=$scratch/shot.ppm
    local whole=$((width / scale * scale))x$((height / scale * scale))+0+0
    screenshot "$shot"
    [[ $(identify -format %wx%h "$shot") == "${width}x$height" ]] &&
        [[ $(convert "$shot" -format "%[hex:p{$((width - 1)),$((height - 1))}]" info:) != 000000* ]] &&
        [[ $(convert "$shot" -crop "$whole" +repage -format %# info:) == \
        "$(convert "$shot" -crop "$whole" +repage -sample "$((width / scale))x$((height / scale))!" \
            -sample "${whole%%+*}!" -format %# info:)" ]]
}

# shows_parchment FILE: takes a picture, in which a small panel must have settled.
shows_parchment() {
    screenshot "$1"
    [[ $(convert "$1" -format "%[hex:p{640,492}]" info:) == F9EAB9* ]]
}

start_game --window 1000x700
for size in "1333 777 2" "641 901 1" "1920 1080 3"; do
    read -r width height scale <<<"$size"
    xdotool windowmove "$window" 0 0 windowsize --sync "$window" "$width" "$height"
    eventually is_sharp "$width" "$height" "$scale"
    click $((width / 2)) $((height / 2 + options_y * scale))
    expect "screen options"
    go_to title Escape
done
stop_game

# The world and the interface at different scales, by both drawing paths: at half the size, the
# Options board is half as far from the middle, and the two paths show the same picture.
printf 'reduced_motion = on\ntext_size = 0\n' >"$saves/settings.txt"
show_options() {
    SDL_RENDER_DRIVER=$1 LSAN_OPTIONS=detect_leaks=0 start_game --window 1280x720
    click 640 $((360 + options_y))
    expect "screen options"
    eventually shows_parchment "$scratch/$1.ppm"
}

# The animals behind the panel stir, so it takes a moment at which they are as they were.
is_as_by_software() {
    screenshot "$scratch/opengl.ppm"
    [[ $(compare -metric AE -fuzz 3% "$scratch"/{software,opengl}.ppm null: 2>&1) == 0 ]]
}

show_options software
stop_game
show_options opengl
eventually is_as_by_software
stop_game

for stray in A=b XDG_RUNTIME_DIR= "XDG_RUNTIME_DIR=$scratch" WAYLAND_DISPLAY=gone; do
    status=0
    env -u DISPLAY -u SDL_VIDEODRIVER -u XDG_RUNTIME_DIR "$stray" "$game" --saves "$saves" \
        2>"$scratch/error" || status=$?
    same "$stray $status $(wc -l <"$scratch/error")" "$stray 1 1"
    grep -q "no display" "$scratch/error" || fail "with no display: $(<"$scratch/error")"
done

SDL_AUDIODRIVER=none "$game" play --seed 1 --saves "$saves" --window 700x400 --frames 5 --stats \
    --screenshot "$scratch/last.png" >"$scratch/stats" 2>"$log"
same "$(grep -cE '^frame_ms_p(50|99): [0-9.]+$' "$scratch/stats")" 2
same "$(identify -format %wx%h "$scratch/last.png")" 700x400
