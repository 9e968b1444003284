#include "gfx/program.h"

#include "base/embedded.h"
#include "gfx/compile_log.h"
#include "gfx/internal.h"

enum { MAX_UNIFORMS = 16, MAX_PARTS = 12 };

struct lt_program {
    GLuint name; /* 0: an author's snippet does not compile */
    GLint locations[MAX_UNIFORMS];
};

typedef struct {
    const lt_shader *shader;
    const lt_snippet *snippet;
    uint64_t variant;
} recipe;

static bool add_stage(lt_gfx *gfx, GLuint program, GLenum stage, const recipe *r) {
    const lt_shader *shader = r->shader;
    uint64_t variant = r->variant;
    lt_error head = {"#version 330 core\n"};
    lt_error_append(&head, "#define %s\n", stage == GL_VERTEX_SHADER ? "VERTEX" : "FRAGMENT");
    for (const char *const *feature = shader->features; *feature; feature++, variant >>= 1)
        if (variant & 1) lt_error_append(&head, "#define %s\n", *feature);
    lt_error_append(&head, "#define COUNT %u\n", (unsigned)variant);
    const char *parts[MAX_PARTS] = {head.text, lt_embedded_find("color.glsl")->text};
    int count = 2;
    for (const char *const *library = shader->libraries; library && *library; library++)
        parts[count++] = lt_embedded_find(*library)->text;
    if (r->snippet) {
        parts[count++] = lt_embedded_find("snippet.glsl")->text;
        parts[count++] =
            stage == GL_VERTEX_SHADER && r->snippet->vertex_text ? r->snippet->vertex_text : r->snippet->text;
    }
    parts[count++] = "\n#line 1\n";
    parts[count++] = lt_embedded_find(shader->file)->text;

    GLuint name = glCreateShader(stage);
    glShaderSource(name, count, parts, nullptr);
    glCompileShader(name);
    GLint is_compiled;
    glGetShaderiv(name, GL_COMPILE_STATUS, &is_compiled);
    if (!is_compiled) {
        char log[2048];
        glGetShaderInfoLog(name, sizeof log, nullptr, log);
        lt_compile_log_report(gfx->report, log, shader->file, r->snippet);
    }
    glAttachShader(program, name);
    glDeleteShader(name);
    return is_compiled;
}

static bool link_stages(lt_gfx *gfx, GLuint program, const recipe *r) {
    const lt_shader *shader = r->shader;
    int captured_count = 0;
    while (shader->captured && shader->captured[captured_count]) captured_count++;
    if (captured_count)
        glTransformFeedbackVaryings(program, captured_count, shader->captured, GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    GLint is_linked;
    glGetProgramiv(program, GL_LINK_STATUS, &is_linked);
    if (is_linked) return true;
    char log[2048];
    glGetProgramInfoLog(program, sizeof log, nullptr, log);
    lt_compile_log_report(gfx->report, log, shader->file, r->snippet);
    return false;
}

static void find_names(lt_program *program, const char *const *samplers, int unit,
                       const char *const *uniforms, int place) {
    for (; *samplers; samplers++) glUniform1i(glGetUniformLocation(program->name, *samplers), unit++);
    for (; *uniforms; uniforms++)
        program->locations[place++] = glGetUniformLocation(program->name, *uniforms);
}

static lt_program *build(lt_gfx *gfx, const recipe *r) {
    lt_program *program = LT_NEW(lt_program);
    GLuint name = glCreateProgram();
    if (!add_stage(gfx, name, GL_FRAGMENT_SHADER, r) || !add_stage(gfx, name, GL_VERTEX_SHADER, r) ||
        !link_stages(gfx, name, r))
        return glDeleteProgram(name), program;
    glUseProgram(gfx->program = program->name = name);
    find_names(program, r->shader->samplers, 0, r->shader->uniforms, 0);
    if (r->snippet)
        find_names(program, r->snippet->samplers, LT_FIRST_SNIPPET_UNIT, r->snippet->uniforms,
                   LT_FIRST_SNIPPET_UNIFORM);
    return program;
}

void lt_program_free(void *program) {
    glDeleteProgram(((lt_program *)program)->name);
    free(program);
}

bool lt_programs_rebuild(lt_gfx *gfx, const lt_snippet *snippet, const lt_shader *stand_in) {
    LT_ARRAY(struct {
        lt_map_entry *entry;
        lt_program *program;
    }) made = {};
    bool is_sound = true;
    LT_EACH_ENTRY (entry, gfx->programs) {
        recipe r;
        memcpy(&r, entry->key, sizeof r);
        if (r.snippet != snippet || !is_sound) continue;
        LT_PUSH(made, (typeof(*made.items)){entry, build(gfx, &r)});
        is_sound = LT_LAST(made).program->name;
    }
    if (!made.count) {
        lt_program *trial = build(gfx, &(recipe){stand_in, snippet});
        is_sound = trial->name;
        lt_program_free(trial);
    }
    glUseProgram(gfx->program = 0);
    LT_EACH (each, made) {
        lt_program_free(is_sound ? each->entry->value : each->program);
        if (is_sound) each->entry->value = each->program;
    }
    free(made.items);
    return is_sound;
}

lt_program *lt_program_use(lt_gfx *gfx, const lt_shader *shader, uint64_t variant) {
    return lt_program_use_with(gfx, shader, nullptr, variant);
}

lt_program *lt_program_use_with(lt_gfx *gfx, const lt_shader *shader, const lt_snippet *snippet,
                                uint64_t variant) {
    recipe key = {shader, snippet, variant};
    lt_map_entry *entry = lt_map_put(&gfx->programs, &key, sizeof key);
    if (!entry->value) entry->value = build(gfx, &key);
    lt_program *program = entry->value;
    if (!program->name && snippet) return lt_program_use(gfx, shader, variant);
    if (gfx->program != program->name) glUseProgram(gfx->program = program->name);
    return program;
}

void lt_program_set_vec4s(lt_program *program, int uniform, const float *values, int count) {
    glUniform4fv(program->locations[uniform], count, values);
}

void lt_program_set_ivec3(lt_program *program, int uniform, size_t x, size_t y, size_t z) {
    glUniform3i(program->locations[uniform], (GLint)x, (GLint)y, (GLint)z);
}
