/* text/atlas.h: small bitmaps, such as glyphs, packed on demand into the pages of one texture.
   A full atlas recycles the page that has gone unused the longest. Only lt_atlas_texture needs OpenGL. */
#pragma once
#include "gfx/texture.h"

enum {
    LT_ATLAS_PAGE_SIDE = 1024,
    LT_ATLAS_MAX_PAGES = 16,
    LT_ATLAS_MAX_BITMAP_SIDE = LT_ATLAS_PAGE_SIDE - 2
};

typedef struct {
    uint64_t key;       /* 0: unused */
    uint16_t texels[4]; /* left, top, right, bottom */
    int16_t left, top;  /* for the owner: a glyph's bearing */
    uint32_t page;
} lt_atlas_slot;

typedef struct {
    int channels, max_pages, page_count;
    struct lt_atlas_page *pages[LT_ATLAS_MAX_PAGES];
    uint64_t frame, last_used[LT_ATLAS_MAX_PAGES];
    uint32_t evictions; /* when it changes, places found in earlier frames may be stale */
    lt_atlas_slot *slots;
    size_t slot_count;
    int slot_bits;
    lt_texture *texture;
} lt_atlas;

void lt_atlas_init(lt_atlas *atlas, int channels, int max_pages);
void lt_atlas_free(lt_atlas *atlas);
void lt_atlas_clear(lt_atlas *atlas);

/* What is found or added stays until the next call of this. */
static inline void lt_atlas_begin_frame(lt_atlas *atlas) {
    atlas->frame++;
}

static inline lt_atlas_slot *lt_atlas_probe(const lt_atlas *atlas, uint64_t key) {
    size_t at = key * 0x9e3779b97f4a7c15U >> (64 - atlas->slot_bits);
    while (atlas->slots[at].key != key && atlas->slots[at].key)
        at = (at + 1) & (((size_t)1 << atlas->slot_bits) - 1);
    return &atlas->slots[at];
}

/* nullptr if absent. The pointer is good until something is added. */
static inline const lt_atlas_slot *lt_atlas_find(lt_atlas *atlas, uint64_t key) {
    const lt_atlas_slot *slot = lt_atlas_probe(atlas, key);
    if (!slot->key) return nullptr;
    atlas->last_used[slot->page] = atlas->frame;
    return slot;
}

/* Makes room for a new key, with a margin of one pixel. *pixels is its cleared top left pixel, in rows of
   LT_ATLAS_PAGE_SIDE. Returns nullptr if this frame has used all of the pages. */
lt_atlas_slot *lt_atlas_add(lt_atlas *atlas, uint64_t key, int width, int height, uint8_t **pixels);
size_t lt_atlas_bytes(const lt_atlas *atlas);
/* Uploads what is new. nullptr while the atlas is empty. */
lt_texture *lt_atlas_texture(lt_atlas *atlas, lt_gfx *gfx);
