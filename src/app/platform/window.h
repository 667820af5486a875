/* The window and its OpenGL 3.3 core context. It has colour only: no depth and no stencil. */
#pragma once

#include "platform/rect.h"

typedef enum Cursor {
    CURSOR_ARROW,
    CURSOR_HAND,
    CURSOR_MOVE,
    CURSOR_TEXT,
    CURSOR_NO,
    CURSOR_NONE,
    CURSOR_COUNT
} Cursor;

typedef struct WindowSpec {
    const char *title;
    int width, height;
    bool offscreen; /* needs no display: for shot, bench and tests */
} WindowSpec;

typedef struct Window {
    int width, height; /* in pixels, which on a HiDPI screen are finer than the mouse's points */
    bool has_gpu;
    bool software; /* draw as for GL on the CPU, where every pixel counts; the settings may overrule `has_gpu`
                    */
    bool offscreen;

    struct SDL_Window *handle;
    void *context;
    struct SDL_Cursor *cursors[CURSOR_COUNT];
    Cursor cursor;
} Window;

/* False after printing the cause and the remedy. */
bool window_open(Window *window, WindowSpec spec);
void window_close(Window *window);
void window_set_title(Window *window, const char *title);

/* Brings `width` and `height` up to date; true if they changed. */
bool window_measure(Window *window);
float window_pixels_per_point(const Window *window);
/* In points, as a WindowSpec has it. */
void window_size(const Window *window, int *width, int *height);
bool window_minimised(const Window *window);
/* The time between frames that the display can show. */
double window_frame_seconds(const Window *window);

void window_set_full_screen(Window *window, bool full_screen);
void window_set_cursor(Window *window, Cursor cursor);

/* The driver's name for what draws. */
const char *window_renderer(void);
/* False, after printing it, if GL has met an error since the last call. */
bool window_check_gl(void);

/* Shows the frame; offscreen, waits until it is drawn. */
void window_present(Window *window);
