#include "screens/plan/card_picture.h"

void card_picture_draw(CardPicture *picture, App *app, RoomCard card, Rect rect)
{

    card.furniture = picture->furniture.name ? &picture->furniture : NULL;
    const uint64_t key = hash_mix(session_revision(app->session), 2 * card.place + (card.furniture != NULL));
    picture->layer.opaque = true;
    if (canvas_layer_begin(app->canvas, &picture->layer, rect, key)) {
        room_card_draw(&app->ui, &card, rect);
        canvas_layer_end(app->canvas);
    }
    canvas_layer(app->canvas, &picture->layer, rect, COLOUR_WHITE);
}

void card_picture_free(CardPicture *picture, App *app)
{
    (void)app;
    layer_free(&picture->layer);
}
