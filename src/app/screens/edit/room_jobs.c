#include "screens/edit/room_state.h"

#include "geometry/scene_audit.h"
#include "screens/plan/furniture_plan.h"

#include <stdlib.h>

typedef struct RoomJob {
    RoomCraft *room;
    Survey *survey;
    int pixels;
    Image image;
    StoredRoom lit;
    Faults faults;
} RoomJob;

static void free_job(RoomJob *job)
{
    survey_release(job->survey);
    image_free(&job->image);
    stored_room_free(&job->lit);
    faults_free(&job->faults);
    free(job);
}

static void draw_plan(void *data, const Job *running)
{
    (void)running;
    RoomJob *job = data;
    const Survey *survey = job->survey;
    Mesh mesh = {0};
    room_model_furniture(survey->content, survey->plan, &mesh, &job->faults);
    job->image = furniture_plan_draw(survey->content, &mesh, survey->plan.is_long, job->pixels, &job->faults);
    mesh_free(&mesh);
}

static void finish_plan(void *data, bool cancelled)
{
    RoomJob *job = data;
    if (!cancelled) {
        texture_free(&job->room->plan);
        job->room->plan = texture_new(&job->image, 0);
    }
    free_job(job);
}

static void light_room(void *data, const Job *running)
{
    RoomJob *job = data;
    job->lit =
        stored_room_new(room_model_build(job->survey->content, job->survey->plan,
                                         (BuildHooks){job_is_cancelled, (void *)running}, &job->faults));
}

static void finish_light(void *data, bool cancelled)
{
    RoomJob *job = data;
    if (!cancelled && job->lit.model) {
        RoomCraft *room = job->room;
        stored_room_free(&room->lit);
        room->lit = job->lit;
        job->lit = (StoredRoom){0};
        stored_room_upload(&room->lit);
        room->showing = false;
        room->is_lit = true;
        if (room->hand.hold == HOLD_NONE) {
            room_drop_ghost(room);
        }
    }
    free_job(job);
}

static void check_scene(void *data, const Job *running)
{
    (void)running;
    RoomJob *job = data;
    scene_audit(job->survey->content, &survey_scene(job->survey)->where.file, 1, &job->faults);
}

static void finish_check(void *data, bool cancelled)
{
    RoomJob *job = data;
    if (!cancelled) {
        const Faults old = job->room->faults;
        job->room->faults = job->faults;
        job->room->checked = true;
        job->faults = old;
    }
    free_job(job);
}

void room_start_jobs(RoomCraft *room, App *app, int plan_pixels)
{
    static const JobSpec specs[ROOM_JOB_COUNT] = {
        [ROOM_JOB_PLAN] = {draw_plan, finish_plan, .urgency = JOB_URGENT},
        [ROOM_JOB_LIGHT] = {light_room, finish_light},
        [ROOM_JOB_CHECK] = {check_scene, finish_check}};
    for (int i = app->blind ? ROOM_JOB_CHECK : 0; i < ROOM_JOB_COUNT; i++) {
        RoomJob *job = memory_new(1, sizeof *job);
        *job = (RoomJob){room, survey_share(room->survey), plan_pixels};
        JobSpec spec = specs[i];
        spec.data = job;
        room->jobs[i] = jobs_submit(app->jobs, spec);
    }
    room->stale = false;
}

void room_cancel_jobs(RoomCraft *room, App *app)
{
    for (int i = 0; i < ROOM_JOB_COUNT; i++) {
        jobs_cancel(app->jobs, room->jobs[i]);
    }
}
