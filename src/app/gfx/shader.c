#include "gfx/shader.h"

#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>
#include <string.h>

enum { LOG_BYTES = 2048 };

static void attach(GLuint program, GLenum stage, const char *name, const char *defines, Faults *faults)
{
    char *path = memory_printf("assets/shaders/%s.%s", name, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    Arena arena = {0};
    Source source;
    if (files_read_shipped(path, &arena, &source, faults)) {
        const GLuint shader = glCreateShader(stage);
        const char *body = source.bytes + strcspn(source.bytes, "\n");
        const char *parts[] = {source.bytes, "\n", defines, "#line 1", body};
        const GLint lengths[] = {(GLint)(body - source.bytes), -1, -1, -1, -1};
        glShaderSource(shader, COUNT_OF(parts), parts, lengths);
        glCompileShader(shader);
        GLint compiled = GL_FALSE;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        if (!compiled) {
            char log[LOG_BYTES];
            glGetShaderInfoLog(shader, sizeof log, NULL, log);
            faults_add(faults, (Where){source.name, 1, 1}, "does not compile:\n%s", log);
        }
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    arena_free(&arena);
    free(path);
}

GLuint shader_load(const char *vertex, const char *fragment)
{
    return shader_load_variant(vertex, fragment, "");
}

GLuint shader_load_variant(const char *vertex, const char *fragment, const char *defines)
{
    Faults faults = {0};
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex, defines, &faults);
    attach(program, GL_FRAGMENT_SHADER, fragment, defines, &faults);
    if (faults.count > 0) {
        report_faults(&faults);
        exit(EXIT_FAILURE);
    }
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        char log[LOG_BYTES];
        glGetProgramInfoLog(program, sizeof log, NULL, log);
        report("%s.vert and %s.frag do not link:\n%s", vertex, fragment, log);
        exit(EXIT_FAILURE);
    }
    GLuint stages[2];
    glGetAttachedShaders(program, COUNT_OF(stages), NULL, stages);
    glDetachShader(program, stages[0]);
    glDetachShader(program, stages[1]);
    return program;
}

void shader_rest(void)
{
    if (epoxy_has_gl_extension("GL_ARB_ES2_compatibility")) {
        glReleaseShaderCompiler();
    }
}

const void *shader_offset(size_t bytes)
{
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer. */
    return (const void *)bytes;
}

void shader_attribute(GLuint location, int floats, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, (GLsizei)stride, shader_offset(offset));
}
