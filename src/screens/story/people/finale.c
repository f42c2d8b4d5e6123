#include "screens/story/people/finale.h"

#include "content/names.h"
#include "render/story/people/pictures.h"
#include "screens/common/wording.h"
#include "sim/core/sky.h"
#include "sim/features/story/story.h"
#include "words/farewells.h"

enum {
    STOP_TICKS = 270, /* at each tower: two bars of the music */
    FADE_TICKS = 36,
    DAY_MINUTES = 24 * 60,
    CHAIN_HEIGHT = 28,
    BAND_HEIGHT = 80,
    LINE_WIDTH = 340,
    BEEKEEPER_LOOK = 24, /* white hair and whiskers */
    BEEKEEPER_NAME = 1,  /* never shown, but it suits them */
    MARK_SPACING = 20,
    WORD_WIDTH = 400,
    WORD_HEIGHT = 132,
    /* Tiles from a tower's foot to the middle of the picture, which then drifts east. */
    LOOK_WEST = 2,
    LOOK_NORTH = 1,
};

typedef struct {
    Screen screen;
    /* The world as seen from elsewhere, by night. It borrows all that the real one owns, and is
     * never stepped. */
    Sim view;
    Scene *scene;
    int32_t stop;    /* a tower, from 0; TOWERS is the tree */
    int32_t age;     /* ticks there */
    Bystanders cast; /* whoever has the line at this tower */
    Phrase word;
} Finale;

static void cast_speaker(Finale *finale, const Sim *sim) {
    char letter = FAREWELLS[finale->stop].cast;
    TilePoint tower = story_of(sim)->towers[finale->stop];
    TilePoint door = tile_offset(tower, 2, 1);
    KeeperId keeper = keeper_of_initial(letter);
    Person person = keeper < KEEPER_COUNT ? people_get(sim, who_keeper(keeper))
                                          : (Person){who_dweller(tower), .name = BEEKEEPER_NAME,
                                                     .look = BEEKEEPER_LOOK};
    finale->cast.list[0] = (Bystander){person, door, door, .facing = SOUTH};
    finale->cast.count = letter != CAST_NARRATOR;
    scene_set_cast(finale->scene, &finale->cast);
}

static void fly_to(Finale *finale, App *app, int32_t stop) {
    const Story *story = story_of(app->sim);
    TilePoint tile = stop < TOWERS ? tile_offset(story->towers[stop], -LOOK_WEST, -LOOK_NORTH)
                                   : tile_offset(story->tree, 0, 3);
    finale->stop = stop;
    finale->age = 0;
    finale->view = *app->sim;
    finale->view.player.level = OUTDOORS;
    finale->view.player.position = position_at(tile);
    finale->view.player.facing = SOUTH;
    finale->view.player.moving = false;
    int64_t to_midnight = DAY_MINUTES - sky_now(&finale->view).minute;
    finale->view.slept += to_midnight * (DAY_TICKS / DAY_MINUTES);
    scene_destroy(finale->scene);
    finale->scene = scene_create();
    scene_set_options(finale->scene, (SceneOptions){.view = VIEW_FOLLOW});
    audio_set_backdrop(app->audio, &(Backdrop){{[LOOP_FIRE] = 40, [LOOP_BREEZE] = 30},
                                               stop < TOWERS ? THEME_NONE : THEME_TITLE});
    if (stop < TOWERS) {
        cast_speaker(finale, app->sim);
        audio_play(app->audio, SOUND_FAR_FIRE);
        audio_play(app->audio, (SoundId)(SOUND_FIRES_A + stop));
    }
    SDL_LogDebug(SDL_LOG_CATEGORY_APPLICATION, "finale stop %d", stop);
}

static Transition tick(Screen *screen, App *app) {
    Finale *finale = (Finale *)screen;
    scene_tick(finale->scene, &finale->view);
    finale->age = MIN(finale->age + 1, STOP_TICKS);
    if (finale->age == STOP_TICKS && finale->stop < TOWERS) {
        fly_to(finale, app, finale->stop + 1);
    }
    return SCREEN_STAY;
}

static void draw_chain(const Finale *finale, Canvas *canvas, SDL_Rect band) {
    for (int32_t tower = 0; tower < TOWERS; tower++) {
        bool lit = tower <= finale->stop;
        canvas_sprite_styled(canvas, lit ? SPRITE_MARK_LIT_BEACON : SPRITE_MARK_LANDMARKS,
                             lit ? 0 : LANDMARK_BEACON,
                             (band.w - TOWERS * MARK_SPACING) / 2 + tower * MARK_SPACING + 2,
                             band.y + (band.h - TILE_PIXELS) / 2,
                             (SpriteStyle){.tint = COLOUR_STONE_0, .tint_alpha = lit ? 0 : 200});
    }
}

static void draw_caption(const Finale *finale, App *app, SDL_Rect band, int fade) {
    Landmark tower = {LANDMARK_BEACON, story_of(app->sim)->towers[finale->stop]};
    const char *said = FAREWELLS[finale->stop].line;
    char line[256];
    text_format(line, sizeof line, "%s", said);
    SDL_Rect words = {(band.w - LINE_WIDTH) / 2, band.y + UI_GAP + text_line_height(FACE_HEADING),
                      LINE_WIDTH, 2 * TEXT_HEIGHT};
    if (finale->cast.count > 0) {
        const Person *person = &finale->cast.list[0].person;
        SDL_Rect picture = {words.x - PORTRAIT_SIDE - UI_PADDING, band.y + UI_GAP, PORTRAIT_SIDE,
                            PORTRAIT_SIDE};
        text_format(line, sizeof line, KEY_WORDS("%s:") " %s",
                    person->who.role == ROLE_KEEPER ? person_name(person->name) : "The old keeper",
                    said);
        pictures_draw_portrait(app->canvas, person, (SDL_Point){picture.x, picture.y},
                               (Sitting){.scale = 1, .known = true});
        ui_frame(app->ui, picture);
        canvas_blend(app->canvas, ui_inset(picture, -4), COLOUR_INK, fade);
    }
    TextStyle style = {COLOUR_FLAME_1, .face = FACE_HEADING, .align = ALIGN_CENTRE, .fade = fade};
    text_draw_styled(app->canvas, wording_landmark(app->sim, tower).text, band.w / 2,
                     band.y + UI_GAP, style);
    style.colour = COLOUR_STONE_5;
    style.face = FACE_TEXT;
    style.highlight = COLOUR_SAND_1;
    text_draw_wrapped(app->canvas, line, words, style);
}

static Transition draw_word(const Finale *finale, App *app) {
    Ui *ui = app->ui;
    SDL_Rect bounds = canvas_bounds(app->canvas);
    SDL_Rect area =
        ui_panel(ui,
                 (SDL_Rect){(bounds.w - WORD_WIDTH) / 2, bounds.h - UI_HINTS_HEIGHT - WORD_HEIGHT,
                            WORD_WIDTH, WORD_HEIGHT},
                 PANEL_DARK);
    SDL_Rect buttons = ui_cut_bottom(&area, UI_ROW, UI_GAP);
    TextStyle style = ui_ink(ui, INK_SOFT);
    style.align = ALIGN_CENTRE;
    text_draw_wrapped(app->canvas, "One name, over and over. A new story grows from it.",
                      ui_cut_top(&area, TEXT_HEIGHT, TEXT_NARROW), style);
    text_draw_styled(app->canvas, finale->word.text, area.x + area.w / 2, area.y,
                     (TextStyle){COLOUR_FLAME_1, .shadow = COLOUR_RED_0, .face = FACE_HEADING,
                                 .align = ALIGN_CENTRE, .scale = 2});
    bool stays = ui_button(ui, ui_column(buttons, 0, 3), "Walk on here", BUTTON_PRIMARY);
    if (ui_button(ui, ui_column(buttons, 1, 3), "Copy the name", BUTTON_PLAIN)) {
        ui_copy(ui, finale->word.text);
    }
    Departure departure = {.kind = DEPART_SEED};
    Error error;
    if (ui_button(ui, ui_column(buttons, 2, 3), "Begin that world",
                  app->playback ? BUTTON_DISABLED : BUTTON_PLAIN) &&
        seed_read(finale->word.text, &departure.seed, &error)) {
        return screen_close_and_depart(departure);
    }
    ui_menu_hints(ui, "Walk on");
    return stays || ui_back(ui) ? SCREEN_POP : SCREEN_STAY;
}

static Transition draw(Screen *screen, App *app) {
    Finale *finale = (Finale *)screen;
    bool last = finale->stop == TOWERS;
    SceneOptions options = {.view = VIEW_FOLLOW,
                            .reduced_motion = app->settings.reduced_motion || last,
                            .high_contrast = app->settings.high_contrast};
    scene_set_options(finale->scene, options);
    if (last) {
        /* The player stands among the keepers. */
        scene_draw_portrait(finale->scene, app_begin_land(app), &finale->view);
    } else {
        scene_draw_drifting(finale->scene, app_begin_land(app), &finale->view, app->fraction);
    }
    int edge = last ? finale->age : MIN(finale->age, STOP_TICKS - finale->age);
    int fade = OPAQUE * MAX(FADE_TICKS - edge, 0) / FADE_TICKS;
    SDL_Rect bounds = canvas_bounds(app->canvas);
    canvas_blend(app->canvas, bounds, COLOUR_INK, fade);
    SDL_Rect top = ui_cut_top(&bounds, CHAIN_HEIGHT, 0);
    canvas_fill(app->canvas, top, COLOUR_INK);
    draw_chain(finale, app->canvas, top);
    if (last) {
        /* A press that hurried the last tower is not an answer to this. */
        return finale->age < FADE_TICKS ? SCREEN_STAY : draw_word(finale, app);
    }
    SDL_Rect band = ui_cut_bottom(&bounds, BAND_HEIGHT, 0);
    canvas_fill(app->canvas, band, COLOUR_INK);
    draw_caption(finale, app, band, fade);
    ui_hints(app->ui, (const Hint[]){{ACTION_CONFIRM, "Next"}, {ACTION_BACK, "Skip"}}, 2);
    if (ui_back(app->ui)) {
        fly_to(finale, app, TOWERS);
    } else if (input_pressed(app->input, ACTION_CONFIRM) && finale->age >= FADE_TICKS) {
        finale->age = MAX(finale->age, STOP_TICKS - FADE_TICKS);
    }
    return SCREEN_STAY;
}

static void close_finale(Screen *screen, App *app) {
    (void)app;
    scene_destroy(((Finale *)screen)->scene);
}

Screen *finale_screen(App *app) {
    static const ScreenType TYPE = {"finale", BEHIND_NOTHING, tick, draw, .close = close_finale};
    Finale *finale = screen_create(&TYPE, sizeof *finale);
    int32_t parts[STORY_WORD_PARTS];
    story_word(app->sim, parts);
    text_format(finale->word.text, sizeof finale->word.text, "%s %s", THING_WORDS[parts[0]],
                THING_WORDS[parts[1]]);
    fly_to(finale, app, 0);
    return &finale->screen;
}
