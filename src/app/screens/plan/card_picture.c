#include "screens/plan/card_picture.h"

#include "gfx/mipmaps.h"
#include "platform/report.h"
#include "scene/room_plan.h"
#include "screens/plan/furniture_plan.h"

#include <stdlib.h>

enum { FURNITURE_UNITS = 220 };

typedef struct SurveyJob {
    CardPicture *picture;
    const Content *content;
    RoomPlan plan;
    int width;
    Image image;
    Faults faults;
} SurveyJob;

static void run_survey(void *data, const Job *job)
{
    SurveyJob *survey = data;
    Mesh mesh;
    if (room_model_furniture(survey->content, survey->plan, &mesh, &survey->faults) && !job_cancelled(job)) {
        survey->image =
            furniture_plan_draw(survey->content, &mesh, survey->plan.is_long, survey->width, &survey->faults);
    }
    mesh_free(&mesh);
}

static void finish_survey(void *data, bool cancelled)
{
    SurveyJob *survey = data;
    if (!cancelled && survey->image.pixels) {
        survey->picture->furniture = mipmaps_texture(&survey->image, false);
    }
    report_faults(&survey->faults);
    image_free(&survey->image);
    free(survey);
}

static void forget_furniture(CardPicture *picture, App *app)
{
    jobs_cancel(app->jobs, picture->job);
    texture_free(&picture->furniture);
}

static void want_furniture(CardPicture *picture, App *app, const RoomSymbol *symbol)
{
    const Ref room = content_find(app->content, KIND_ROOM, symbol->room->id);
    const RoomPlan plan = room_plan_for(app->content, room, symbol->placement);
    if (plan.scene == NO_REF || (picture->job != NO_JOB && room_plan_equal(plan, picture->surveyed))) {
        return;
    }
    forget_furniture(picture, app);
    SurveyJob *survey = memory_new(1, sizeof *survey);
    *survey = (SurveyJob){picture, app->content, plan,
                          (int)(FURNITURE_UNITS * canvas_pixels_per_unit(app->canvas))};
    picture->surveyed = plan;
    /* Urgent, or it would wait behind the bakes of these same rooms. */
    picture->job = jobs_submit(app->jobs, (JobSpec){run_survey, finish_survey, survey, JOB_URGENT});
}

void card_picture_draw(CardPicture *picture, App *app, RoomCard card, Rect rect)
{
    if (!app->blind) {
        want_furniture(picture, app, &card.symbol);
    }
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
    forget_furniture(picture, app);
    layer_free(&picture->layer);
}
