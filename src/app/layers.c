/* The world and the interface each have a scale. While the two are equal they share one canvas;
 * otherwise the interface is drawn on a clear one, which the window lays over the world's. */
#include "app/shell.h"
#include "screens/common/picture.h"

void layers_fit(App *app) {
    static const int QUARTERS[TEXT_SIZE_COUNT] = {2, 3, 4, 4};
    Shell *shell = app->shell;
    shell->interface = window_fit(app->window, QUARTERS[app->settings.text_size]);
    shell->world = window_fit_world(app->window, app->settings.scale);
    canvas_resize(app->canvas, shell->interface.size.x, shell->interface.size.y);
    app->land = shell->world.scale == shell->interface.scale ? app->canvas : shell->own_land;
    canvas_resize(app->land, shell->world.size.x, shell->world.size.y);
    canvas_set_zoom(app->land,
                    (int)((int64_t)ZOOM_ONE * shell->world.scale / shell->interface.scale));
}

void layers_show(App *app) {
    const Shell *shell = app->shell;
    SDL_Surface *interface = canvas_surface(app->canvas);
    if (canvas_is_overlay(app->canvas)) {
        window_draw(app->window, canvas_surface(app->land), shell->world.scale, interface);
    } else {
        window_draw(app->window, interface, shell->interface.scale, NULL);
    }
}

Image layers_picture(const App *app) {
    if (!canvas_is_overlay(app->canvas)) {
        return picture_of(app->canvas, canvas_bounds(app->canvas));
    }
    /* Only the window's own pixels suit both. */
    Fit world = app->shell->world;
    Canvas *both = canvas_create_beside(app->canvas);
    canvas_resize(both, world.size.x * world.scale / SCALE_ONE,
                  world.size.y * world.scale / SCALE_ONE);
    enlarge_picture(canvas_surface(app->land), canvas_surface(both), world.scale);
    enlarge_over(canvas_surface(app->canvas), canvas_surface(both), app->shell->interface.scale);
    Image picture = picture_of(both, canvas_bounds(both));
    canvas_destroy(both);
    return picture;
}
