/* data/snippet.h: GLSL that goes into one of the engine's programs, and how an author's file becomes that. */
#pragma once
#include "data/document.h"
#include "data/extension.h"

enum { LT_MAX_SNIPPET_IMAGES = 4, LT_MAX_SNIPPET_VECTORS = 8, LT_MAX_SNIPPET_BYTES = 256 << 10 };
/* A compiler numbers the author's lines from above this, which tells them from the engine's. */
enum { LT_SNIPPET_LINE_BASE = 100000 };

/* It defines OWN_SURFACE if it has `surface`, and OWN_VERTEX if it has `vertex`. Lists end with nullptr. */
typedef struct {
    const char *text;
    const char *const *samplers, *const *uniforms;
    const char *vertex_text; /* nullptr: `text` serves both stages */
    const lt_file *file;     /* of an author's */
} lt_snippet;

typedef struct {
    lt_prop prop;
    size_t offset; /* of its name in the file */
    int place;     /* its first number, or its image's */
    int count;     /* of its numbers; 0: it is an image */
    bool is_color;
} lt_uniform;

/* An author's defines OWN_VECTORS too, and `take_numbers`, which gives the uniforms and `time` their values.
 */
typedef struct {
    lt_snippet snippet;
    lt_uniform uniforms[LT_MAX_EXTRAS];
    int uniform_count;
    bool moves_vertices, has_holes, is_transparent, is_two_sided, is_physical;
    lt_arena arena; /* the caller frees it, after a failure too */
} lt_parsed_snippet;

/* A fault is left in the document. It finds only those that it must, and leaves the rest to the compiler. */
bool lt_snippet_parse(lt_document *document, lt_parsed_snippet *out);
