/* Every prop with its picture, to search and pick from; and before them, the slots and places that the scene
 * lacks. */
#include "screens/edit/room_state.h"

#include "geometry/vectors.h"
#include "gfx/renderer.h"
#include "screens/menu.h"

#include <SDL_stdinc.h>
#include <stdlib.h>
#include <string.h>

enum {
    CARD_WIDTH = 146,
    CARD_HEIGHT = 132,
    LABEL_HEIGHT = 24,
    NOTE_HEIGHT = 46,
    QUERY_BYTES = 64,
    PICTURES_PER_FRAME = 3
};

typedef struct Card {
    const char *id;
    Ref prop; /* NO_REF for a bare slot or place */
    Purpose purpose;
    int rank; /* the higher, the sooner it comes */
    bool built;
    Mesh mesh;
    Texture picture;
} Card;

typedef struct PropGallery {
    Editor *editor;
    LIST_OF(Card) cards;
    char query[QUERY_BYTES];
    Renderer *renderer;
    Target easel;
    int budget; /* of pictures in this update */
} PropGallery;

static void count_uses(const Part *parts, int count, Card *cards)
{
    for (int i = 0; i < count; i++) {
        if (parts[i].prop != NO_REF) {
            cards[parts[i].prop].rank++;
        }
        count_uses(parts[i].parts, parts[i].part_count, cards);
    }
}

static int compare_cards(const void *one, const void *other)
{
    const Card *first = one;
    const Card *second = other;
    return first->rank != second->rank ? second->rank - first->rank : strcmp(first->id, second->id);
}

/* The mod's own props come before the game's, and those in order of how often scenes use them. */
static void deal_cards(PropGallery *gallery, const Content *content)
{
    const int own_rank = 1 << 20;
    const Workpiece *piece = &gallery->editor->piece;
    const Sketch *sketch = &((const RoomCraft *)gallery->editor->self)->survey->sketch;
    for (int ref = 0; ref < content_count(content, KIND_PROP); ref++) {
        const PropDef *prop = content_prop(content, (Ref)ref);
        LIST_PUSH(
            gallery->cards,
            (Card){prop->id, (Ref)ref, .rank = workpiece_is_modded(piece, prop->where.file) ? own_rank : 0});
    }
    for (int ref = 0; ref < content_count(content, KIND_SCENE); ref++) {
        const SceneDef *scene = content_scene(content, (Ref)ref);
        count_uses(scene->parts, scene->part_count, gallery->cards.items);
    }
    for (Purpose purpose = PURPOSE_SLOT; purpose < PURPOSE_DETAIL; purpose++) {
        const char *prop = part_usual_prop(purpose);
        if (!sketch->bindings[purpose] && (purpose < PURPOSE_FIXTURE || purpose >= PURPOSE_VACANCY)) {
            LIST_PUSH(gallery->cards, (Card){purpose_name(purpose),
                                             (Ref)(prop ? content_find(content, KIND_PROP, prop) : NO_REF),
                                             purpose, 2 * own_rank});
        }
    }
    qsort(gallery->cards.items, gallery->cards.count, sizeof(Card), compare_cards);
}

static void *open_gallery(App *app, const char *argument)
{
    Editor *editor = editor_for_screen(app, argument);
    if (!editor) {
        return NULL;
    }
    PropGallery *gallery = memory_new(1, sizeof *gallery);
    const float scale = 2 * canvas_pixels_per_unit(app->canvas);
    gallery->editor = editor;
    gallery->renderer = renderer_new();
    gallery->easel = target_new((int)(CARD_WIDTH * scale), (int)((CARD_HEIGHT - LABEL_HEIGHT) * scale),
                                TARGET_WITH_DEPTH, 0);
    deal_cards(gallery, app->content);
    return gallery;
}

static void close_gallery(void *self, App *app)
{
    (void)app;
    PropGallery *gallery = self;
    for (int i = 0; i < gallery->cards.count; i++) {
        mesh_free(&gallery->cards.items[i].mesh);
        texture_free(&gallery->cards.items[i].picture);
    }
    free(gallery->cards.items);
    renderer_free(gallery->renderer);
    target_free(&gallery->easel);
    free(gallery);
}

/* From the front, a little to one side and above, and as near as shows it all. */
static Texture photograph(PropGallery *gallery, Mesh *mesh, const Texture *textures)
{
    const float field = 0.5F;
    const Bounds bounds = mesh->bounds;
    const float radius = fmaxf(glms_vec3_distance(bounds.low, bounds.high) / 2, 0.01F);
    const float pitch = bounds.high.y - bounds.low.y < radius / 4 ? 0.9F : 0.35F;
    const vec3s back = xyz(sinf(0.5F) * cosf(pitch), sinf(pitch), cosf(0.5F) * cosf(pitch));
    const mat4s to_unit = glms_translate(glms_scale_make(glms_vec3_broadcast(1 / radius)),
                                         glms_vec3_negate(bounds_centre(bounds)));
    const Camera camera = {glms_vec3_scale(back, 0.98F / tanf(field / 2)), 0.5F, -pitch, field};
    View view = view_of_camera(camera, gallery->easel.colour.width, gallery->easel.colour.height);
    view.vignetted = false;
    view.pen *= 2;
    mesh->glows.count = 0;
    Model model = model_new(mesh);
    model_upload(&model);
    Diorama diorama = {.textures = textures};
    diorama_add(&diorama, (Figure){&model, to_unit, .portal = NO_PORTAL});
    target_bind(&gallery->easel);
    glClearColor(0.33F, 0.43F, 0.56F, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    renderer_draw_over(gallery->renderer, &diorama, &view);
    Image large = target_read(&gallery->easel);
    Image small = image_halve(&large);
    const Texture picture = texture_new(&small, TEXTURE_OPAQUE);
    image_free(&large);
    image_free(&small);
    diorama_free(&diorama);
    model_free(&model);
    return picture;
}

static void want_picture(PropGallery *gallery, App *app, Card *card)
{
    static const vec3s light[6] = {{{0.45F, 0.45F, 0.5F}}, {{0.5F, 0.45F, 0.4F}}, {{0.9F, 0.85F, 0.75F}},
                                   {{0.2F, 0.2F, 0.25F}},  {{0.8F, 0.72F, 0.6F}}, {{0.3F, 0.3F, 0.4F}}};
    TextureStore *textures = ((RoomCraft *)gallery->editor->self)->textures;
    if (card->prop == NO_REF || app->blind || (card->built && card->mesh.indices.count == 0)) {
        return;
    }
    if (gallery->budget == 0) {
        app_keep_awake(app);
        return;
    }
    if (!card->built) {
        Faults unheeded = {0};
        room_model_toy(app->content, (PropPlacing){card->prop, 1, glms_mat4_identity()}, light, &card->mesh,
                       &unheeded);
        faults_free(&unheeded);
        card->built = true;
    }
    if (card->mesh.indices.count > 0 && texture_store_want_all(textures, &card->mesh, JOB_NORMAL)) {
        card->picture = photograph(gallery, &card->mesh, texture_store_table(textures));
        mesh_free(&card->mesh);
        gallery->budget--;
    }
}

static const char *note_of(const Card *card, const App *app)
{
    const char *note = card->purpose != PURPOSE_NONE ? ui_text(&app->ui, "edit.gallery.lacking")
                                                     : content_prop(app->content, card->prop)->note;
    return note ? note : "";
}

static bool holds_words(const char *text, const char *words)
{
    bool holds = true;
    while (holds && *(words += strspn(words, " "))) {
        const size_t length = strcspn(words, " ");
        const char *at = text;
        while (*at && SDL_strncasecmp(at, words, length) != 0) {
            at++;
        }
        holds = *at != '\0';
        words += length;
    }
    return holds;
}

/* The one with that very id, then those whose ids match, then those whose notes do. */
static int find_cards(PropGallery *gallery, App *app, Card **found)
{
    int count = 0;
    for (int pass = 0; pass < 3; pass++) {
        for (Card *card = gallery->cards.items; card < gallery->cards.items + gallery->cards.count; card++) {
            const int match = SDL_strcasecmp(card->id, gallery->query) == 0     ? 0
                              : holds_words(card->id, gallery->query)           ? 1
                              : holds_words(note_of(card, app), gallery->query) ? 2
                                                                                : 3;
            if (match == pass) {
                found[count++] = card;
            }
        }
    }
    return count;
}

static Hotspot run_card(PropGallery *gallery, App *app, Card *card, Rect rect)
{
    Ui *ui = &app->ui;
    const bool lacking = card->purpose != PURPOSE_NONE;
    const Hotspot spot = ui_hotspot(ui, ui_printf(ui, "edit.%s.%s", lacking ? "slot" : "prop", card->id),
                                    rect, (HotspotSpec){0});
    if (rect_overlap(rect, canvas_clip_rect(ui->canvas)).height <= 0) {
        return spot;
    }
    want_picture(gallery, app, card);
    Rect picture = rect;
    const Rect label = rect_cut_bottom(&picture, LABEL_HEIGHT);
    canvas_fill(ui->canvas, picture, THEME_RGB(0x546e8f));
    if (card->picture.name) {
        canvas_image(ui->canvas, &card->picture,
                     rect_fitted(picture, (float)card->picture.width / (float)card->picture.height),
                     COLOUR_WHITE);
    } else if (card->prop == NO_REF) {
        canvas_icon(ui->canvas, "target", rect_inset(picture, 24, 24), COLOUR_WHITE);
    }
    canvas_fill(ui->canvas, label,
                lacking ? THEME_WAX : colour_mixed(THEME_INK, THEME_BRASS_DARK, spot.glow));
    text_draw(ui->canvas, lacking ? UI_FORMAT(ui, "edit.gallery.needs", {"id", card->id}) : card->id,
              rect_inset(label, 4, 0), (TextStyle){FACE_LABEL, 16, THEME_PAPER, ALIGN_CENTRE});
    canvas_frame(ui->canvas, rect, 0, 1 + 2 * spot.glow, colour_mixed(THEME_INK, THEME_BRASS, spot.glow));
    if (spot.focused) {
        theme_focus_marks(ui, rect);
    }
    return spot;
}

/* Returns the one that is picked, or NULL. */
static const Card *run_cards(PropGallery *gallery, App *app, Card **found, int count, Rect area)
{
    Ui *ui = &app->ui;
    const Rect note = rect_cut_bottom(&area, MIN(NOTE_HEIGHT, area.height / 6));
    const int columns = MAX((int)(area.width / (CARD_WIDTH + EDITOR_GAP)), 1);
    const int rows = (count + columns - 1) / columns;
    const Card *picked = NULL;
    const char *words = ui_text(ui, count > 0 ? "edit.gallery.advice" : "edit.gallery.none");
    area = ui_scroll_begin(ui, ui_printf(ui, "edit.cards.%s", gallery->query), area,
                           (float)rows * (CARD_HEIGHT + EDITOR_GAP));
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const Rect strip = {area.x, area.y + (float)row * (CARD_HEIGHT + EDITOR_GAP), area.width,
                            CARD_HEIGHT};
        const Hotspot spot =
            run_card(gallery, app, found[i], rect_column(strip, i % columns, columns, EDITOR_GAP));
        picked = spot.activated ? found[i] : picked;
        words = spot.hovered || spot.focused ? note_of(found[i], app) : words;
    }
    ui_scroll_end(ui);
    text_draw_within(ui->canvas, words, note, theme_text(ui, TEXT_CAPTION, ALIGN_CENTRE));
    return picked;
}

static void update_gallery(void *self, App *app)
{
    PropGallery *gallery = self;
    Ui *ui = &app->ui;
    Rect area = theme_panel(ui, rect_inset(ui->bounds, THEME_GAP, THEME_GAP), SURFACE_PAPER);
    Rect top = rect_cut_top(&area, THEME_ROW);
    rect_cut_top(&area, EDITOR_GAP);
    const Rect close = rect_cut_right(&top, CARD_WIDTH);
    const Rect tally = rect_cut_right(&top, CARD_WIDTH);
    ui_focus_default(ui, "edit.search");
    const bool entered = ui_text_field(ui, "edit.search", top,
                                       (TextField){gallery->query, QUERY_BYTES, ui_text(ui, "edit.search")});
    Card **found = arena_new(&ui->arena, gallery->cards.count, sizeof(Card *));
    const int count = find_cards(gallery, app, found);
    text_draw(ui->canvas, UI_FORMAT(ui, "edit.gallery.count", {"count", .number = count}), tally,
              theme_text(ui, TEXT_LABEL, ALIGN_CENTRE));
    const bool cancelled = ui_button(ui, "edit.cancel", close, (Button){ui_text(ui, "edit.cancel")}) ||
                           input_take(ui->input, INPUT_BACK);
    gallery->budget = PICTURES_PER_FRAME;
    const Card *picked = run_cards(gallery, app, found, count, area);
    /* With budget left, every card in sight has asked for its textures. */
    if (gallery->budget > 0) {
        room_set_out(gallery->editor->self);
    }
    picked = entered && count > 0 ? found[0] : picked;
    if (picked) {
        room_take_new(gallery->editor, app,
                      part_new(picked->purpose == PURPOSE_NONE ? picked->id : NULL, picked->purpose), NULL);
    }
    if (picked || cancelled) {
        app_pop(app);
    }
}

const Screen edit_gallery_screen = {.name = "edit_gallery",
                                    .overlay = true,
                                    .open = open_gallery,
                                    .close = close_gallery,
                                    .update = update_gallery};
