#include "gfx/shader.h"

#include "platform/files.h"
#include "platform/report.h"

#include <stdlib.h>

enum { LOG_BYTES = 2048 };

static void attach(GLuint program, GLenum stage, const char *name, Faults *faults)
{
    char *path = memory_printf("assets/shaders/%s.%s", name, stage == GL_VERTEX_SHADER ? "vert" : "frag");
    Arena arena = {0};
    Source source;
    if (files_read_shipped(path, &arena, &source, faults)) {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source.bytes, NULL);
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
    Faults faults = {0};
    const GLuint program = glCreateProgram();
    attach(program, GL_VERTEX_SHADER, vertex, &faults);
    attach(program, GL_FRAGMENT_SHADER, fragment, &faults);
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
    return program;
}
