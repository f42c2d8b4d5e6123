#include "platform/pad.h"

#include "base/text.h"

/* In the order of SDL's buttons, then the triggers. SDL numbers Nintendo's by their letters. */
/* clang-format off */
static const char *const LABELS[PAD_MAKE_COUNT][PAD_BUTTON_COUNT] = {
    [PAD_XBOX] = {"A", "B", "X", "Y", "Back", "Guide", "Start",
                  "L3", "R3", "LB", "RB", "↑", "↓", "←", "→", "LT", "RT"},
    [PAD_PLAYSTATION] = {"×", "○", "□", "△", "Share", "PS", "Options",
                         "L3", "R3", "L1", "R1", "↑", "↓", "←", "→", "L2", "R2"},
    [PAD_NINTENDO] = {"A", "B", "X", "Y", "-", "Home", "+",
                      "L3", "R3", "L", "R", "↑", "↓", "←", "→", "ZL", "ZR"},
};
/* clang-format on */

PadMake pad_make(SDL_GameControllerType type) {
    if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
        type == SDL_CONTROLLER_TYPE_PS5) {
        return PAD_PLAYSTATION;
    }
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? PAD_NINTENDO : PAD_XBOX;
}

Label pad_label(PadMake make, int button) {
    Label label;
    text_format(label.text, sizeof label.text, "%s",
                button == PAD_NONE ? "" : LABELS[make][button]);
    return label;
}
