#include "gfx/program.h"

#include "base/embedded.h"
#include "gfx/internal.h"

enum { MAX_UNIFORMS = 8 };

struct lt_program {
    GLuint name;
    GLint locations[MAX_UNIFORMS];
};

static void add_stage(lt_gfx *gfx, GLuint program, GLenum stage, const lt_shader *shader, unsigned variant) {
    lt_error head = {"#version 330 core\n"};
    lt_error_append(&head, "#define %s\n", stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT");
    for (const char *const *feature = shader->features; *feature; feature++, variant >>= 1)
        if (variant & 1) lt_error_append(&head, "#define %s\n", *feature);
    lt_error_append(&head, "#define COUNT %u\n", variant);
    const char *parts[] = {head.text, lt_embedded_find("hue.glsl")->text, "#line 1\n",
                           lt_embedded_find(shader->file)->text};

    GLuint name = glCreateShader(stage);
    glShaderSource(name, LT_COUNT(parts), parts, nullptr);
    glCompileShader(name);
    GLint is_compiled;
    glGetShaderiv(name, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[2048];
        glGetShaderInfoLog(name, sizeof log, nullptr, log);
        lt_report_error(gfx->report, (lt_position){}, "the graphics driver cannot compile %s: %s",
                        shader->file, log);
    }
    glAttachShader(program, name);
    glDeleteShader(name);
}

static lt_program *build(lt_gfx *gfx, const lt_shader *shader, unsigned variant) {
    lt_program *program = LT_NEW(lt_program);
    program->name = glCreateProgram();
    add_stage(gfx, program->name, GL_VERTEX_SHADER, shader, variant);
    add_stage(gfx, program->name, GL_FRAGMENT_SHADER, shader, variant);
    glLinkProgram(program->name);
    GLint is_linked;
    glGetProgramiv(program->name, GL_LINK_STATUS, &is_linked);
    if (!is_linked) {
        char log[2048];
        glGetProgramInfoLog(program->name, sizeof log, nullptr, log);
        lt_report_error(gfx->report, (lt_position){}, "the graphics driver cannot link %s: %s", shader->file,
                        log);
    }
    glUseProgram(gfx->program = program->name);
    for (int unit = 0; shader->samplers[unit]; unit++)
        glUniform1i(glGetUniformLocation(program->name, shader->samplers[unit]), unit);
    for (int i = 0; shader->uniforms[i]; i++)
        program->locations[i] = glGetUniformLocation(program->name, shader->uniforms[i]);
    return program;
}

void lt_program_free(void *program) {
    glDeleteProgram(((lt_program *)program)->name);
    free(program);
}

lt_program *lt_program_use(lt_gfx *gfx, const lt_shader *shader, unsigned variant) {
    uintptr_t key[] = {(uintptr_t)shader, variant};
    lt_map_entry *entry = lt_map_put(&gfx->programs, key, sizeof key);
    if (!entry->value) entry->value = build(gfx, shader, variant);
    lt_program *program = entry->value;
    if (gfx->program != program->name) glUseProgram(gfx->program = program->name);
    return program;
}

void lt_program_set_vec4s(lt_program *program, int uniform, const float *values, int count) {
    glUniform4fv(program->locations[uniform], count, values);
}

void lt_program_set_ivec3(lt_program *program, int uniform, size_t x, size_t y, size_t z) {
    glUniform3i(program->locations[uniform], (GLint)x, (GLint)y, (GLint)z);
}
