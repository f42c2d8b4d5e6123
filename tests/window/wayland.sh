#!/bin/bash
# Under a headless Sway at scale 2: the picture uses every pixel of the display, in whole squares,
# and keys arrive.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

unset DISPLAY
export XDG_RUNTIME_DIR=$scratch/run SDL_VIDEODRIVER=wayland
# The OpenGL driver leaves a few blocks behind as it is unloaded.
export LSAN_OPTIONS=detect_leaks=0
mkdir -m 700 "$XDG_RUNTIME_DIR" "$saves"
cat >"$scratch/sway" <<END
output * resolution 1920x1080 scale 2
default_border none
xwayland disable
END
# Sway is not to be run by root, as a container's tests often are.
unprivileged=()
if ((EUID == 0)); then
    chmod a+x "$scratch"
    chown nobody "$XDG_RUNTIME_DIR"
    unprivileged=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups)
fi
WLR_BACKENDS=headless WLR_RENDERER=pixman WLR_LIBINPUT_NO_DEVICES=1 \
    "${unprivileged[@]}" sway --config "$scratch/sway" >"$scratch/sway.log" 2>&1 &
helpers+=($!)
export WAYLAND_DISPLAY=wayland-1
eventually test -S "$XDG_RUNTIME_DIR/$WAYLAND_DISPLAY"

# The seat has a keyboard only while a wtype runs, and a window with none has no focus.
wtype -s 600000 &
helpers+=($!)

shot=$scratch/shot.ppm

# Whether the display is squares of 3. In the window's own units they would be 1.5, and soft.
is_sharp() {
    grim -t ppm "$shot" &&
        (($(identify -format %k "$shot") > 30)) &&
        [[ $(convert "$shot" -format %# info:) == \
        "$(convert "$shot" -sample 640x360! -sample 1920x1080! -format %# info:)" ]]
}

shows_parchment() {
    is_sharp && [[ $(convert "$shot" -format "%[hex:p{1600,300}]" info:) == F9EAB9* ]]
}

"$game" play --seed 214 --mode wander --saves "$saves" >"$scratch/output" 2>"$log" &
game_pid=$!
expect "window is 960x540"
eventually is_sharp
same "$(identify -format %wx%h "$shot")" 1920x1080
wtype -k Escape
expect "screen pause"
eventually shows_parchment
wtype -k Escape
expect "screen play"
stop_game
same "$(saved room)" 0,0
