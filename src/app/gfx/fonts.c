#include "gfx/fonts.h"

#include "platform/files.h"
#include "platform/report.h"

#include <SDL_ttf.h>
#include <stdlib.h>

enum { MAX_OPEN_FONTS = 24 };

static const char *const face_files[FACE_COUNT] = {
    [FACE_LABEL] = "fonts/LinBiolinum_R.otf",   [FACE_LABEL_BOLD] = "fonts/LinBiolinum_RB.otf",
    [FACE_BOOK] = "fonts/LinLibertine_R.otf",   [FACE_BOOK_ITALIC] = "fonts/LinLibertine_RI.otf",
    [FACE_TITLE] = "fonts/LinLibertine_RZ.otf",
};

typedef struct OpenFont {
    Font font;
    TTF_Font *handle;
    uint64_t last_used;
} OpenFont;

struct Fonts {
    OpenFont open[MAX_OPEN_FONTS];
    uint64_t uses;
};

Fonts *fonts_new(void)
{
    TTF_Init();
    return memory_new(1, sizeof(Fonts));
}

void fonts_free(Fonts *fonts)
{
    for (int i = 0; i < MAX_OPEN_FONTS; i++) {
        TTF_CloseFont(fonts->open[i].handle);
    }
    free(fonts);
    TTF_Quit();
}

static TTF_Font *open_font(Font font)
{
    char *path = files_shipped(face_files[font.face]);
    TTF_Font *handle = TTF_OpenFont(path, font.pixels);
    if (!handle) {
        report("cannot open the font %s: %s", path, TTF_GetError());
        exit(EXIT_FAILURE);
    }
    TTF_SetFontHinting(handle, TTF_HINTING_LIGHT_SUBPIXEL);
    free(path);
    return handle;
}

static TTF_Font *find_font(Fonts *fonts, Font font)
{
    OpenFont *stalest = &fonts->open[0];
    for (int i = 0; i < MAX_OPEN_FONTS; i++) {
        OpenFont *open = &fonts->open[i];
        if (open->handle && open->font.face == font.face && open->font.pixels == font.pixels) {
            open->last_used = ++fonts->uses;
            return open->handle;
        }
        stalest = open->last_used < stalest->last_used ? open : stalest;
    }
    TTF_CloseFont(stalest->handle);
    *stalest = (OpenFont){font, open_font(font), ++fonts->uses};
    return stalest->handle;
}

int fonts_width(Fonts *fonts, Font font, const char *string)
{
    int width = 0;
    TTF_SizeUTF8(find_font(fonts, font), string, &width, NULL);
    return width;
}

Image fonts_render(Fonts *fonts, Font font, const char *string, int *ascent)
{
    TTF_Font *handle = find_font(fonts, font);
    *ascent = TTF_FontAscent(handle);
    /* The shaded style gives one byte of coverage a pixel. */
    SDL_Surface *surface =
        TTF_RenderUTF8_Shaded(handle, string, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
    if (!surface) {
        return (Image){0};
    }
    Image image = image_new(MIN(surface->w, IMAGE_MAX_SIDE), surface->h);
    for (int y = 0; y < image.height; y++) {
        const uint8_t *row = (const uint8_t *)surface->pixels + y * surface->pitch;
        for (int x = 0; x < image.width; x++) {
            *image_at(&image, x, y) = (Colour){row[x], row[x], row[x], row[x]};
        }
    }
    SDL_FreeSurface(surface);
    return image;
}
