/* What a part serves as, and which parts become pieces that move or come and go. */
#include "geometry/builder.h"

#include "geometry/vectors.h"

#include <stdlib.h>

enum { MAX_PIECES = 256 };

static void add_piece(Builder *builder, const Part *part, Pen *pen, Piece piece)
{
    RoomModel *model = &builder->sketch->model;
    if (model->pieces.count == MAX_PIECES) {
        builder_fail(builder, part->where, "a room holds at most 256 parts that move or come and go");
        return;
    }
    piece.owner = pen->owner;
    piece.mesh = (Mesh){0};
    pen->piece = model->pieces.count;
    LIST_PUSH(model->pieces, piece);
}

static Piece still_piece(void)
{
    return (Piece){.kind = PIECE_PART, .axis = xyz(0, 1, 0)};
}

static void claim_slot(Builder *builder, const Part *part, Pen *pen, int slot)
{
    pen->owner = (Owner){OWNER_SLOT, (uint8_t)slot};
    builder->sketch->model.anchors[slot] =
        (Anchor){frame_origin(pen->frame), frame_yaw(pen->frame), NO_PIECE};
    if (slot_kind(slot) == SLOT_CHEST || slot_kind(slot) == SLOT_DIG) {
        add_piece(builder, part, pen, still_piece());
    }
}

static void claim(Builder *builder, const Part *part, Pen *pen, Purpose purpose)
{
    RoomModel *model = &builder->sketch->model;
    const Feature feature = {.present = true, .facing = frame_forward(pen->frame)};
    const Part *placement = pen->placement ? pen->placement : part;
    if (purpose == PURPOSE_DETAIL) {
        if (model->details.count == MAX_DETAILS) {
            builder_fail(builder, placement->where, "a room holds at most 32 details");
            return;
        }
        pen->owner = (Owner){OWNER_DETAIL, (uint8_t)model->details.count};
        builder->sketch->details[model->details.count] = placement;
        LIST_PUSH(model->details, feature);
    } else if (builder->sketch->bindings[purpose]) {
        char *cause = memory_printf("%s is already bound, on line %d", purpose_name(purpose),
                                    builder->sketch->bindings[purpose]->where.line);
        builder_fail(builder, placement->where, cause);
        free(cause);
    } else if (purpose >= PURPOSE_VACANCY) {
        pen->dresses = purpose;
        model->vacancies[purpose - PURPOSE_VACANCY] =
            glms_rotate_y(glms_translate_make(frame_origin(pen->frame)), frame_yaw(pen->frame));
    } else if (purpose >= PURPOSE_FIXTURE) {
        pen->owner = (Owner){OWNER_FIXTURE, (uint8_t)(purpose - PURPOSE_FIXTURE)};
        model->fixtures[pen->owner.index] = feature;
    } else {
        claim_slot(builder, part, pen, (int)purpose - PURPOSE_SLOT);
    }
    builder->sketch->bindings[purpose] = placement;
}

static void read_motion(Builder *builder, const Part *part, const Pen *pen, Piece *piece)
{
    float values[3];
    if (builder_values(builder, &part->traits[TRAIT_SLIDE], values)) {
        piece->slide = glms_mat4_mulv3(pen->frame, xyz(values[0], values[1], values[2]), 0);
    }
    const int count = builder_values(builder, &part->traits[TRAIT_SWING], values);
    const versors turn = count > 0 ? glms_mat4_quat(turn_from_angles(values, count)) : glms_quat_identity();
    const vec3s axis = xyz(turn.x, turn.y, turn.z);
    if (glms_vec3_norm(axis) > 1e-4F) {
        const float angle = remainderf(glms_quat_angle(turn), 2 * GLM_PIf);
        piece->pivot = frame_origin(pen->frame);
        piece->axis = glms_vec3_normalize(glms_mat4_mulv3(pen->frame, axis, 0));
        piece->angle = glms_mat4_det(pen->frame) < 0 ? -angle : angle;
    }
}

static PieceKind door_piece_kind(Shown shown)
{
    return shown == SHOWN_BRICKED ? PIECE_BRICKS : shown == SHOWN_LOCKED ? PIECE_LOCK : PIECE_LEAF;
}

static Purpose read_purpose(Builder *builder, const Part *part)
{
    const float purpose = builder_number(builder, part, TRAIT_IS, PURPOSE_NONE);
    if (purpose < 0 || purpose >= PURPOSE_COUNT || purpose != floorf(purpose)) {
        builder_fail(builder, part->where, "\"is\" takes a slot, a fixture, a place, detail or none");
        return PURPOSE_NONE;
    }
    return (Purpose)purpose;
}

Purpose builder_own(Builder *builder, const Part *part, Pen *pen)
{
    const Purpose purpose = read_purpose(builder, part);
    if (purpose != PURPOSE_NONE) {
        claim(builder, part, pen, purpose);
    }
    const bool moves = part->traits[TRAIT_SLIDE].given || part->traits[TRAIT_SWING].given;
    const bool can_open =
        pen->owner.kind == OWNER_DOOR || pen->owner.kind == OWNER_SLOT || pen->owner.kind == OWNER_FIXTURE;
    if (!can_open || !(moves || part->shown != SHOWN_ALWAYS)) {
        return purpose;
    }
    Piece piece = pen->piece == NO_PIECE ? still_piece() : builder->sketch->model.pieces.items[pen->piece];
    read_motion(builder, part, pen, &piece);
    piece.shown = part->shown == SHOWN_ALWAYS ? piece.shown : (Shown)part->shown;
    piece.kind = pen->owner.kind == OWNER_DOOR ? door_piece_kind(piece.shown) : PIECE_PART;
    add_piece(builder, part, pen, piece);
    return purpose;
}
