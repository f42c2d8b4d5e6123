/* Editing a Field. field_widget.c draws one. */
#include "ui/field.h"

#include "render/canvas/graphemes.h"

void field_init(Field *field, const char *text, size_t limit) {
    *field = (Field){.limit = MIN(limit, FIELD_CHARACTERS_MAX)};
    Error refused; /* which leaves it empty */
    field_insert(field, text, &refused);
    field->anchor = 0;
}

static size_t character_before(const char *text, size_t offset) {
    size_t start = 0;
    for (size_t end = 0; end < offset; end = text_grapheme_end(text, end)) {
        start = end;
    }
    return start;
}

/* An offset inside a character moves to its end. */
static size_t round_up(const char *text, size_t offset) {
    return offset ? text_grapheme_end(text, character_before(text, offset)) : 0;
}

static size_t word_end(const char *text, size_t offset) {
    offset += strspn(text + offset, " ");
    return round_up(text, offset + strcspn(text + offset, " "));
}

static size_t word_before(const char *text, size_t offset) {
    while (offset && text[offset - 1] == ' ') {
        offset = character_before(text, offset);
    }
    while (offset && text[offset - 1] != ' ') {
        offset = character_before(text, offset);
    }
    return offset;
}

void field_select_word(Field *field, size_t offset) {
    field->caret = round_up(field->text, offset + strcspn(field->text + offset, " "));
    field->anchor = word_before(field->text, field->caret);
}

static void append_on_one_line(Buffer *line, const char *text) {
    static const char BREAKS[] = "\t\n\v\f\r";
    text += strspn(text, BREAKS);
    while (*text) {
        size_t size = strcspn(text, BREAKS);
        buffer_append(line, text, size);
        text += size + strspn(text + size, BREAKS);
        buffer_append(line, " ", *text ? 1 : 0);
    }
}

bool field_insert(Field *field, const char *text, Error *error) {
    Buffer line = {0};
    buffer_append(&line, field->text, MIN(field->caret, field->anchor));
    append_on_one_line(&line, text);
    size_t caret = line.size;
    buffer_print(&line, "%s", field->text + MAX(field->caret, field->anchor));
    bool fits = text_check(buffer_bytes(&line), field->limit, "The text", error);
    if (fits) {
        memcpy(field->text, line.data, line.size + 1);
        field->caret = field->anchor = round_up(field->text, caret);
    }
    buffer_free(&line);
    return fits;
}

static void copy_selection(const Field *field) {
    char selection[sizeof field->text];
    size_t start = MIN(field->caret, field->anchor);
    size_t size = MAX(field->caret, field->anchor) - start;
    if (size) {
        SDL_strlcpy(selection, field->text + start, size + 1);
        SDL_SetClipboardText(selection);
    }
}

static bool paste(Field *field, Error *error) {
    char *text = SDL_GetClipboardText();
    bool pasted = text && *text ? field_insert(field, text, error)
                                : error_set(error, "There is no text to paste");
    SDL_free(text);
    return pasted;
}

/* As the letter that goes with Ctrl; the older keys for the clipboard count too. */
static char command_of(SDL_Keysym key) {
    bool control = (key.mod & (KMOD_CTRL | KMOD_GUI)) && !(key.mod & KMOD_ALT);
    if (key.scancode == SDL_SCANCODE_INSERT && (control || (key.mod & KMOD_SHIFT))) {
        return control ? 'c' : 'v';
    }
    if (key.scancode == SDL_SCANCODE_DELETE && (key.mod & KMOD_SHIFT)) {
        return 'x';
    }
    return (char)(control ? bindings_shortcut_letter(key) : 0);
}

/* Where a key leads from the caret, whether to move or to delete; false for other keys. */
static bool destination(const Field *field, SDL_Keysym key, size_t *offset) {
    bool by_word = key.mod & (KMOD_CTRL | KMOD_LALT);
    switch (key.sym) {
    case SDLK_LEFT:
    case SDLK_BACKSPACE:
        *offset = (by_word ? word_before : character_before)(field->text, field->caret);
        return true;
    case SDLK_RIGHT:
    case SDLK_DELETE:
        *offset = (by_word ? word_end : text_grapheme_end)(field->text, field->caret);
        return true;
    case SDLK_HOME:
    case SDLK_END:
        *offset = key.sym == SDLK_HOME ? 0 : strlen(field->text);
        return true;
    default:
        return false;
    }
}

/* From here on Left means back and Right onward, which a right-to-left text has the other way. */
static SDL_Keycode in_reading_order(const Field *field, SDL_Keycode key) {
    if ((key == SDLK_LEFT || key == SDLK_RIGHT) && reads_right_to_left(field->text)) {
        return key == SDLK_LEFT ? SDLK_RIGHT : SDLK_LEFT;
    }
    return key;
}

bool field_key(Field *field, SDL_Keysym key, Error *error) {
    char command = command_of(key);
    if (command == 'v') {
        return paste(field, error);
    }
    if (command == 'c' || command == 'x') {
        copy_selection(field);
        return command == 'c' || field_insert(field, "", error);
    }
    if (command == 'a') {
        field->anchor = 0;
        field->caret = strlen(field->text);
        return true;
    }
    key.sym = in_reading_order(field, key.sym);
    size_t offset = 0;
    if (!destination(field, key, &offset)) {
        return true;
    }
    bool selected = field->caret != field->anchor;
    if (key.sym == SDLK_BACKSPACE || key.sym == SDLK_DELETE) {
        field->caret = selected ? field->caret : offset;
        return field_insert(field, "", error);
    }
    bool extending = key.mod & KMOD_SHIFT;
    if (selected && !extending && key.sym == SDLK_LEFT) {
        offset = MIN(field->caret, field->anchor);
    } else if (selected && !extending && key.sym == SDLK_RIGHT) {
        offset = MAX(field->caret, field->anchor);
    }
    field->caret = offset;
    field->anchor = extending ? field->anchor : offset;
    return true;
}
