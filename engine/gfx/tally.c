#include "gfx/tally.h"

#include "gfx/internal.h"

struct lt_tally {
    lt_gfx *gfx;
    GLuint name;
};

lt_tally *lt_tally_create(lt_gfx *gfx) {
    lt_tally *tally = LT_NEW(lt_tally);
    tally->gfx = gfx;
    glGenQueries(1, &tally->name);
    gfx->object_count++;
    return tally;
}

void lt_tally_destroy(lt_tally *tally) {
    if (!tally) return;
    glDeleteQueries(1, &tally->name);
    tally->gfx->object_count--;
    free(tally);
}

void lt_tally_begin(lt_tally *tally) {
    glBeginQuery(GL_SAMPLES_PASSED, tally->name);
}

void lt_tally_end(void) {
    glEndQuery(GL_SAMPLES_PASSED);
}

uint32_t lt_tally_read(lt_tally *tally) {
    GLuint count;
    glGetQueryObjectuiv(tally->name, GL_QUERY_RESULT, &count);
    return count;
}
