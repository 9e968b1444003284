/* gfx/program.h: shader programs, compiled when first asked for. */
#pragma once
#include "data/snippet.h"
#include "gfx/gfx.h"

typedef struct lt_program lt_program;

/* Lists end with nullptr. A shader's description must last as long as the device. */
typedef struct {
    const char *file;             /* compiled in; it has both stages, told apart by VERTEX and FRAGMENT */
    const char *const *features;  /* bit i of a variant defines the macro features[i] */
    const char *const *samplers;  /* by texture unit */
    const char *const *uniforms;  /* the setters take a place in this list */
    const char *const *libraries; /* compiled-in files that come before it; may be nullptr */
    const char *const *captured;  /* outputs for transform feedback, interleaved; may be nullptr */
} lt_shader;

/* A snippet goes between a shader's libraries and its file. Its two lists count from these. */
enum { LT_FIRST_SNIPPET_UNIT = 15, LT_FIRST_SNIPPET_UNIFORM = 12 };

/* Makes that variant the current program. The device owns it. The bits above the features are the value
   of the macro COUNT. */
lt_program *lt_program_use(lt_gfx *gfx, const lt_shader *shader, uint64_t variant);
/* The snippet may be nullptr. One that does not compile is reported, and left out. */
lt_program *lt_program_use_with(lt_gfx *gfx, const lt_shader *shader, const lt_snippet *snippet,
                                uint64_t variant);
/* For a snippet that has other code now. If that does not compile, its programs stay as they were. One
   that is in no program yet is tried in `stand_in`. */
bool lt_programs_rebuild(lt_gfx *gfx, const lt_snippet *snippet, const lt_shader *stand_in);
/* These serve the current program. */
void lt_program_set_vec4s(lt_program *program, int uniform, const float *values, int count);
void lt_program_set_ivec3(lt_program *program, int uniform, size_t x, size_t y, size_t z);
