#!/bin/bash
# The window keeps the shape that the player gave it, by both drawing paths, and the keyboard works
# as they have set it up.
# shellcheck source=tests/support/window.sh
source "$(dirname "$0")/../support/window.sh"

size() {
    xdotool getwindowgeometry "$window" | sed -n 's/.*Geometry: //p'
}

size_is() {
    [[ $(size) == "$1" ]]
}

# manage ARGUMENT...: asks the window manager.
manage() {
    wmctrl -i -r "$window" "$@"
}

start_window_manager
for driver in software opengl; do
    export SDL_RENDER_DRIVER=$driver
    # The OpenGL driver leaves a few blocks behind as it is unloaded.
    [[ $driver == software ]] || export LSAN_OPTIONS=detect_leaks=0
    rm -rf "$saves"
    start_game
    manage -e 0,-1,-1,400,250
    expect "window is 640x360$"
    manage -e 0,-1,-1,1000,700
    expect "window is 1000x700$"
    press F11
    expect "window is 1920x1080$"
    press F11
    expect "window is 1000x700$"

    press F11
    expect "window is 1920x1080$"
    manage -b remove,fullscreen
    expect "window is 1000x700$"
    press F11
    expect "window is 1920x1080$"
    press Alt_R+Return
    expect "window is 1000x700$"

    manage -b add,maximized_vert,maximized_horz
    expect "window is .* maximised"
    maximised=$(size)
    press F11
    expect "window is 1920x1080"
    press F11
    expect "window is $maximised maximised"
    stop_game
    start_game
    expect "window is $maximised maximised"
    manage -b remove,maximized_vert,maximized_horz
    expect "window is 1000x700$"
    stop_game
    start_game
    eventually size_is 1000x700
    stop_game
done

unset SDL_RENDER_DRIVER LSAN_OPTIONS

# X keycodes, since xdotool would look for the keys that the options have moved.
caps_lock=66 keypad_down=88
setxkbmap -option caps:swapescape
start_game play --seed 214 --mode wander
go_to pause $caps_lock
go_to play $caps_lock
walk $keypad_down "tile [0-9]+,10"
stop_game
