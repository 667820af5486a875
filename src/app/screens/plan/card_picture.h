/* A room's card kept as a texture, so that moving it costs one quad. A job surveys the room's real furniture,
 * which joins the card when it is ready. */
#pragma once

#include "geometry/room_model.h"
#include "screens/app.h"
#include "screens/plan/room_card.h"

/* Start from zero, and keep it in one place until it is freed. */
typedef struct CardPicture {
    Layer layer;
    RoomPlan surveyed;
    JobId job;
    Texture furniture;
} CardPicture;

/* The card is drawn afresh only after an action, or for another place or size. */
void card_picture_draw(CardPicture *picture, App *app, RoomCard card, Rect rect);
void card_picture_free(CardPicture *picture, App *app);
