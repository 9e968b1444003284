#include "text/atlas.h"

enum { SIDE = LT_ATLAS_PAGE_SIDE, PAGES_ACROSS = 4, SHELF_STEP = 4, FIRST_SLOT_BITS = 10 };

typedef struct {
    uint16_t next_x, top; /* next_x is 0 while there is no such shelf */
} shelf;

typedef struct lt_atlas_page {
    shelf shelves[SIDE / SHELF_STEP + 1]; /* the open one of each height */
    int used_height;
    lt_box unsent;
    uint8_t pixels[];
} page;

void lt_atlas_init(lt_atlas *atlas, int channels, int max_pages) {
    *atlas =
        (lt_atlas){.channels = channels, .max_pages = max_pages, .frame = 1, .slot_bits = FIRST_SLOT_BITS};
    atlas->slots = lt_alloc(sizeof *atlas->slots << atlas->slot_bits);
}

void lt_atlas_free(lt_atlas *atlas) {
    for (int i = 0; i < atlas->page_count; i++) free(atlas->pages[i]);
    free(atlas->slots);
    lt_texture_destroy(atlas->texture);
}

void lt_atlas_clear(lt_atlas *atlas) {
    uint32_t evictions = atlas->evictions;
    lt_atlas_free(atlas);
    lt_atlas_init(atlas, atlas->channels, atlas->max_pages);
    atlas->evictions = evictions + 1;
}

static size_t page_bytes(const lt_atlas *atlas) {
    return (size_t)SIDE * SIDE * (size_t)atlas->channels;
}

size_t lt_atlas_bytes(const lt_atlas *atlas) {
    return (size_t)atlas->page_count * page_bytes(atlas);
}

static void rehash(lt_atlas *atlas, int slot_bits, int dropped_page) {
    lt_atlas_slot *old = atlas->slots;
    size_t old_size = (size_t)1 << atlas->slot_bits;
    atlas->slots = lt_alloc(sizeof *old << slot_bits);
    atlas->slot_bits = slot_bits;
    atlas->slot_count = 0;
    for (size_t i = 0; i < old_size; i++) {
        if (!old[i].key || (int)old[i].page == dropped_page) continue;
        *lt_atlas_probe(atlas, old[i].key) = old[i];
        atlas->slot_count++;
    }
    free(old);
}

/* The size includes the margin. */
static bool take_room(page *p, int width, int height, lt_box *room) {
    int steps = (height + SHELF_STEP - 1) / SHELF_STEP;
    shelf *open = &p->shelves[steps];
    if (!open->next_x || open->next_x + width > SIDE) {
        if (p->used_height + steps * SHELF_STEP > SIDE) return false;
        *open = (shelf){.top = (uint16_t)p->used_height};
        p->used_height += steps * SHELF_STEP;
    }
    *room = lt_box_of(open->next_x, open->top, open->next_x + width, open->top + height);
    open->next_x = (uint16_t)room->right;
    p->unsent = lt_box_unite(p->unsent, *room);
    return true;
}

/* Returns -1 if this frame needs all of the pages. */
static int empty_page(lt_atlas *atlas) {
    int index = atlas->page_count;
    if (index < atlas->max_pages) {
        atlas->page_count++;
    } else {
        index = 0;
        for (int i = 1; i < atlas->page_count; i++)
            if (atlas->last_used[i] < atlas->last_used[index]) index = i;
        if (atlas->last_used[index] == atlas->frame) return -1;
        rehash(atlas, atlas->slot_bits, index);
        free(atlas->pages[index]);
        atlas->evictions++;
    }
    atlas->pages[index] = lt_alloc(sizeof(page) + page_bytes(atlas));
    return index;
}

static uint8_t *pixel_at(const lt_atlas *atlas, page *p, int x, int y) {
    return p->pixels + ((size_t)y * SIDE + (size_t)x) * (size_t)atlas->channels;
}

static lt_box in_texture(lt_box box, int page_index) {
    int x = page_index % PAGES_ACROSS * SIDE, y = page_index / PAGES_ACROSS * SIDE;
    return lt_box_of(box.left + x, box.top + y, box.right + x, box.bottom + y);
}

lt_atlas_slot *lt_atlas_add(lt_atlas *atlas, uint64_t key, int width, int height, uint8_t **pixels) {
    lt_box room;
    int index = atlas->page_count - 1;
    while (index >= 0 && !take_room(atlas->pages[index], width + 2, height + 2, &room)) index--;
    if (index < 0 &&
        ((index = empty_page(atlas)) < 0 || !take_room(atlas->pages[index], width + 2, height + 2, &room)))
        return nullptr;
    atlas->last_used[index] = atlas->frame;
    *pixels = pixel_at(atlas, atlas->pages[index], room.left + 1, room.top + 1);

    /* A sparse table makes nearly every look-up one probe. */
    if (4 * ++atlas->slot_count > (size_t)1 << atlas->slot_bits) rehash(atlas, atlas->slot_bits + 1, -1);
    lt_atlas_slot *slot = lt_atlas_probe(atlas, key);
    room = in_texture(room, index);
    *slot = (lt_atlas_slot){.key = key,
                            .page = (uint32_t)index,
                            .texels = {(uint16_t)(room.left + 1), (uint16_t)(room.top + 1),
                                       (uint16_t)(room.right - 1), (uint16_t)(room.bottom - 1)}};
    return slot;
}

lt_texture *lt_atlas_texture(lt_atlas *atlas, lt_gfx *gfx) {
    if (atlas->page_count == 0) return nullptr;
    int width = lt_min(atlas->page_count, PAGES_ACROSS) * SIDE;
    int height = (atlas->page_count + PAGES_ACROSS - 1) / PAGES_ACROSS * SIDE;
    lt_point size = atlas->texture ? lt_texture_size(atlas->texture) : (lt_point){};
    bool is_outgrown = (int)size.x < width || (int)size.y < height;
    if (is_outgrown) {
        lt_texture_destroy(atlas->texture);
        atlas->texture = lt_texture_create(gfx, width, height, atlas->channels);
    }
    for (int i = 0; i < atlas->page_count; i++) {
        page *p = atlas->pages[i];
        if (is_outgrown) p->unsent = lt_box_of(0, 0, SIDE, p->used_height);
        if (lt_box_is_empty(p->unsent)) continue;
        lt_texture_upload(atlas->texture, in_texture(p->unsent, i),
                          pixel_at(atlas, p, p->unsent.left, p->unsent.top), SIDE);
        p->unsent = (lt_box){};
    }
    return atlas->texture;
}
