/* The canvas's dealings with GL: drawing the record, into a target or a layer. */
#include "gfx/canvas_record.h"

#include "gfx/shader.h"
#include "meanderley/rng.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

static void describe_attribute(GLuint index, GLint size, GLenum type, size_t offset)
{
    glEnableVertexAttribArray(index);
    glVertexAttribPointer(index, size, type, type != GL_FLOAT, sizeof(CanvasVertex), shader_offset(offset));
}

Canvas *canvas_new(void)
{
    Canvas *canvas = memory_new(1, sizeof *canvas);
    canvas->fonts = fonts_new();
    canvas->gl.flat = shader_load("canvas", "canvas_flat");
    canvas->gl.textured = shader_load("canvas", "canvas_textured");
    glGenVertexArrays(1, &canvas->gl.array);
    glGenBuffers(1, &canvas->gl.buffer);
    glBindVertexArray(canvas->gl.array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->gl.buffer);
    describe_attribute(0, 2, GL_FLOAT, offsetof(CanvasVertex, at));
    describe_attribute(1, 2, GL_FLOAT, offsetof(CanvasVertex, uv));
    describe_attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(CanvasVertex, colour));
    glBindVertexArray(0);
    glGenSamplers(1, &canvas->gl.unfiltered);
    glSamplerParameteri(canvas->gl.unfiltered, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glSamplerParameteri(canvas->gl.unfiltered, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glSamplerParameteri(canvas->gl.unfiltered, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glSamplerParameteri(canvas->gl.unfiltered, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    glDeleteProgram(canvas->gl.flat);
    glDeleteProgram(canvas->gl.textured);
    glDeleteVertexArrays(1, &canvas->gl.array);
    glDeleteBuffers(1, &canvas->gl.buffer);
    glDeleteSamplers(1, &canvas->gl.unfiltered);
    picture_cache_free(&canvas->pictures);
    fonts_free(canvas->fonts);
    arena_free(&canvas->scratch);
    free(canvas->vertices.items);
    free(canvas->batches.items);
    free(canvas);
}

static void set_enabled(GLenum capability, bool enabled)
{
    if (enabled) {
        glEnable(capability);
    } else {
        glDisable(capability);
    }
}

static void draw_batch(const Canvas *canvas, const Batch *batch, const Texture *surface, int first_vertex)
{
    const Rect clip = batch->clip;
    set_enabled(GL_SCISSOR_TEST, clip.width < surface->width || clip.height < surface->height);
    glScissor(clip.x, surface->height - clip.y - clip.height, clip.width, clip.height);
    set_enabled(GL_BLEND, !batch->paint.opaque);
    glUseProgram(batch->paint.texture ? canvas->gl.textured : canvas->gl.flat);
    if (batch->paint.texture) {
        glBindTexture(GL_TEXTURE_2D, batch->paint.texture);
        glBindSampler(0, batch->paint.unfiltered ? canvas->gl.unfiltered : 0);
    }
    glDrawArrays(GL_TRIANGLES, batch->first - first_vertex, batch->count);
}

/* Draws what has been recorded since the current layer, or the whole record, began. */
void canvas_render(Canvas *canvas, const Target *target)
{
    const int first_vertex = canvas->pen.first_vertex;
    target_bind(target);
    if (canvas->vertices.count == first_vertex) {
        return;
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glActiveTexture(GL_TEXTURE0);
    const GLuint programs[] = {canvas->gl.flat, canvas->gl.textured};
    for (int i = 0; i < COUNT_OF(programs); i++) {
        glUseProgram(programs[i]);
        glUniform2f(glGetUniformLocation(programs[i], "size"), target->colour.width, target->colour.height);
    }
    glBindVertexArray(canvas->gl.array);
    glBindBuffer(GL_ARRAY_BUFFER, canvas->gl.buffer);
    glBufferData(GL_ARRAY_BUFFER, (canvas->vertices.count - first_vertex) * sizeof(CanvasVertex),
                 canvas->vertices.items + first_vertex, GL_STREAM_DRAW);
    for (int i = canvas->pen.first_batch; i < canvas->batches.count; i++) {
        draw_batch(canvas, &canvas->batches.items[i], &target->colour, first_vertex);
    }
    glBindVertexArray(0);
    glBindSampler(0, 0);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
}

static int layer_side(const Canvas *canvas, float units)
{
    return CLAMP((int)lroundf(units * canvas->pixels_per_unit), 1, IMAGE_MAX_SIDE);
}

static bool layer_fits(const Canvas *canvas, const Layer *layer, Rect rect)
{
    return layer->target.colour.width == layer_side(canvas, rect.width) &&
           layer->target.colour.height == layer_side(canvas, rect.height);
}

bool canvas_layer_begin(Canvas *canvas, Layer *layer, Rect rect, uint64_t key)
{
    const bool fits = layer_fits(canvas, layer, rect);
    if (canvas->blind || (fits && layer->key == key)) {
        return false;
    }
    const int width = layer_side(canvas, rect.width);
    const int height = layer_side(canvas, rect.height);
    if (!fits) {
        target_free(&layer->target);
        layer->target = target_new(width, height, TARGET_FLAT, layer->opaque ? TEXTURE_OPAQUE : 0);
    }
    layer->key = key;
    canvas_save(canvas);
    canvas->pen = (Pen){.factor = {canvas->pixels_per_unit, 0},
                        .resolution = canvas->pixels_per_unit,
                        .clip = {0, 0, width, height},
                        .opacity = 1,
                        .layer = layer,
                        .first_batch = canvas->batches.count,
                        .first_vertex = canvas->vertices.count};
    canvas_translate(canvas, -rect.x, -rect.y);
    return true;
}

void canvas_layer_end(Canvas *canvas)
{
    assert(canvas->pen.layer);
    const Target *target = &canvas->pen.layer->target;
    target_bind(target);
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    canvas_render(canvas, target);
    canvas->batches.count = canvas->pen.first_batch;
    canvas->vertices.count = canvas->pen.first_vertex;
    canvas_restore(canvas);
}

void canvas_layer(Canvas *canvas, const Layer *layer, Rect rect, Colour tint)
{
    if (layer_fits(canvas, layer, rect)) {
        canvas_stamp(canvas, &layer->target.colour, layer->key, (Point){rect.x, rect.y}, tint);
    } else {
        canvas->contents = hash_mix(canvas->contents, layer->key);
        canvas_image(canvas, &layer->target.colour, rect, tint);
    }
}

void layer_free(Layer *layer)
{
    target_free(&layer->target);
}
