#include "platform/window.h"

#include "meanderley/memory.h"
#include "platform/files.h"
#include "platform/report.h"

#include <SDL.h>
#include <SDL_image.h>
#include <epoxy/gl.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { MIN_WIDTH = 480, MIN_HEIGHT = 270 };

static const SDL_SystemCursor system_cursors[CURSOR_COUNT] = {
    [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,  [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
    [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL, [CURSOR_TEXT] = SDL_SYSTEM_CURSOR_IBEAM,
    [CURSOR_NO] = SDL_SYSTEM_CURSOR_NO,
};

/* With no display SDL falls back on a driver that works unseen. */
static bool driver_is_visible(void)
{
    const char *driver = SDL_GetCurrentVideoDriver();
    return strcmp(driver, "offscreen") != 0 && strcmp(driver, "dummy") != 0;
}

static bool start_video(bool offscreen)
{
    if (offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (started && (offscreen || driver_is_visible())) {
        return true;
    }
    if (offscreen) {
        report("cannot draw offscreen: %s", SDL_GetError());
    } else {
        report("there is no display to play on. Start the game from a desktop, or set DISPLAY.\n"
               "Every command but edit and replay --watch works without one: see --help.");
    }
    SDL_Quit();
    return false;
}

static bool create_context(Window *window, WindowSpec spec)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Rect desk;
    if (!spec.offscreen && SDL_GetDisplayUsableBounds(0, &desk) == 0) {
        spec.width = MIN(spec.width, desk.w);
        spec.height = MIN(spec.height, desk.h);
    }
    window->handle =
        SDL_CreateWindow(spec.title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, spec.width, spec.height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->context = window->handle ? SDL_GL_CreateContext(window->handle) : NULL;
    return window->context != NULL;
}

const char *window_renderer(void)
{
    return (const char *)glGetString(GL_RENDERER);
}

bool window_check_gl(void)
{
    const GLenum error = glGetError();
    if (error != GL_NO_ERROR) {
        report("OpenGL reported error 0x%04x; run with MESA_DEBUG=1 for the cause", error);
    }
    return error == GL_NO_ERROR;
}

static bool renderer_is_software(void)
{
    const char *renderer = window_renderer();
    return strstr(renderer, "llvmpipe") || strstr(renderer, "softpipe") || strstr(renderer, "Software");
}

/* A window without its icon is no reason to stop. */
static void set_icon(Window *window)
{
    char *path = files_shipped("assets/icons/jigsaw_key.svg");
    SDL_Surface *icon = IMG_Load(path);
    if (icon) {
        SDL_SetWindowIcon(window->handle, icon);
    }
    SDL_FreeSurface(icon);
    free(path);
}

bool window_open(Window *window, WindowSpec spec)
{
    *window = (Window){.offscreen = spec.offscreen};
    if (!start_video(spec.offscreen)) {
        return false;
    }
    if (!create_context(window, spec)) {
        report("cannot start OpenGL 3.3: %s\nUpdate the graphics driver, or install Mesa, which needs no GPU "
               "(libgl1-mesa-dri and libegl1 on Debian).",
               SDL_GetError());
        SDL_Quit();
        return false;
    }
    /* Input methods and window decorators load toolkits that may have taken up the desktop's decimal comma.
     */
    setlocale(LC_NUMERIC, "C");
    window->software = renderer_is_software();
    window->has_gpu = !window->software;
    if (!spec.offscreen) {
        set_icon(window);
        SDL_GL_SetSwapInterval(1);
        SDL_SetWindowMinimumSize(window->handle, MIN_WIDTH, MIN_HEIGHT);
        for (int i = 0; i < CURSOR_COUNT; i++) {
            window->cursors[i] = SDL_CreateSystemCursor(system_cursors[i]);
        }
    }
    window_measure(window);
    return true;
}

void window_close(Window *window)
{
    for (int i = 0; i < CURSOR_COUNT; i++) {
        SDL_FreeCursor(window->cursors[i]);
    }
    SDL_GL_DeleteContext(window->context);
    SDL_DestroyWindow(window->handle);
    SDL_Quit();
}

bool window_measure(Window *window)
{
    const Window before = *window;
    SDL_GL_GetDrawableSize(window->handle, &window->width, &window->height);
    return window->width != before.width || window->height != before.height;
}

float window_pixels_per_point(const Window *window)
{
    int points = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    return (float)window->width / (float)points;
}

void window_size(const Window *window, int *width, int *height)
{
    SDL_GetWindowSize(window->handle, width, height);
}

bool window_minimised(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & SDL_WINDOW_MINIMIZED) != 0;
}

void window_set_title(Window *window, const char *title)
{
    SDL_SetWindowTitle(window->handle, title);
}

void window_set_full_screen(Window *window, bool full_screen)
{
    if (!window->offscreen) {
        SDL_SetWindowFullscreen(window->handle, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void window_set_cursor(Window *window, Cursor cursor)
{
    if (cursor != window->cursor && window->cursors[cursor]) {
        SDL_SetCursor(window->cursors[cursor]);
        SDL_ShowCursor(cursor != CURSOR_NONE);
    }
    window->cursor = cursor;
}

void window_present(Window *window)
{
    if (window->offscreen) {
        glFinish();
    } else {
        SDL_GL_SwapWindow(window->handle);
    }
}

double window_frame_seconds(const Window *window)
{
    enum { USUAL_RATE = 60 };
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    return 1.0 / (window->software ? USUAL_RATE : MAX(mode.refresh_rate, USUAL_RATE));
}
