/* Elements pair up by the best evidence first: their Name, all that is in them, their attributes, and at last
   their place among their siblings. */
#include "data/xml_match.h"

enum { FARTHEST_GUESS = 64 };

typedef enum { BY_NAME, BY_CONTENT, BY_ATTRIBUTES, EVIDENCE_COUNT } evidence;

typedef struct entry {
    lt_xml_element *element;
    struct entry *parent, *first_child, *next, *partner;
    struct entry *next_alike;
    uint64_t keys[EVIDENCE_COUNT], tag; /* a key of 0 is no evidence */
    size_t order;                       /* among its siblings */
} entry;

static uint64_t mix(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9e3779b97f4a7c15U;
    return (hash ^ hash >> 29) | 1;
}

static uint64_t hash_of(const char *text) {
    return lt_hash(text, strlen(text));
}

static bool is_property(const lt_xml_element *element) {
    return strcmp(element->name, "Property") == 0;
}

static void note_attributes(entry *e, const lt_xml_element *element) {
    for (size_t i = 0; i < element->attribute_count; i++) {
        const lt_xml_attribute *attribute = &element->attributes[i];
        uint64_t value = hash_of(attribute->value);
        if (strcmp(attribute->name, "Name") == 0)
            e->keys[BY_NAME] = mix(1, value);
        else if (strcmp(attribute->name, "Type") == 0)
            e->tag = value;
        else
            e->keys[BY_ATTRIBUTES] += mix(hash_of(attribute->name) << 32, value);
    }
}

static entry *describe(lt_xml_element *element, entry *parent, lt_arena *arena) {
    entry *e = lt_arena_alloc(arena, sizeof *e), **link = &e->first_child;
    *e = (entry){element, parent, .tag = hash_of(element->name)};
    note_attributes(e, element);
    size_t count = 0;
    for (lt_xml_element *child = element->first_child; child; child = child->next) {
        if (is_property(child)) {
            note_attributes(e, child);
            continue;
        }
        *link = describe(child, e, arena);
        (*link)->order = ++count;
        e->keys[BY_CONTENT] = mix(e->keys[BY_CONTENT], (*link)->keys[BY_CONTENT]);
        link = &(*link)->next;
    }
    e->keys[BY_ATTRIBUTES] = mix(e->keys[BY_ATTRIBUTES], e->tag);
    e->keys[BY_CONTENT] = mix(mix(e->keys[BY_CONTENT], e->keys[BY_ATTRIBUTES]), e->keys[BY_NAME]);
    return e;
}

static void pair(entry *former, entry *edited) {
    former->partner = edited;
    edited->partner = former;
}

/* The entries without a partner, by key, each list in the order of the file. */
typedef struct {
    evidence by;
    lt_map lasts; /* each list is a ring */
} index_of_alike;

static entry *last_alike(const index_of_alike *index, const entry *e) {
    return lt_map_get(&index->lasts, &e->keys[index->by], sizeof(uint64_t));
}

static void add_all(index_of_alike *index, entry *e, bool is_deep) {
    for (; e; e = e->next) {
        if (is_deep) add_all(index, e->first_child, true);
        if (e->partner || !e->keys[index->by]) continue;
        lt_map_entry *slot = lt_map_put(&index->lasts, &e->keys[index->by], sizeof(uint64_t));
        entry *last = slot->value;
        e->next_alike = last ? last->next_alike : e;
        if (last) last->next_alike = e;
        slot->value = e;
    }
}

/* What is unique in both files pairs up wherever it stands. */
static void pair_unique(entry *former, entry *edited, evidence by) {
    index_of_alike before = {by, {.borrows_keys = true}}, after = before;
    add_all(&before, former->first_child, true);
    add_all(&after, edited->first_child, true);
    LT_EACH_ENTRY (slot, after.lasts) {
        entry *e = slot->value, *other = last_alike(&before, e);
        if (other && other->next_alike == other && e->next_alike == e) pair(other, e);
    }
    lt_map_free(&before.lasts, nullptr);
    lt_map_free(&after.lasts, nullptr);
}

static void pair_siblings(entry *former, entry *edited, evidence by) {
    index_of_alike before = {by, {.borrows_keys = true}};
    add_all(&before, former, false);
    for (entry *e = edited; e && before.lasts.count; e = e->next) {
        entry *last = e->partner ? nullptr : last_alike(&before, e);
        if (!last || last->partner) continue;
        entry *first = last->next_alike;
        last->next_alike = first->next_alike;
        pair(first, e);
    }
    lt_map_free(&before.lasts, nullptr);
}

/* An element with no name that has been edited is the one of its kind between the same neighbours. */
static void pair_in_gaps(entry *former, entry *edited) {
    entry *gap = former->first_child;
    for (entry *e = edited->first_child; e; e = e->next) {
        int distance = 0;
        for (entry *other = gap; !e->partner && other && distance++ < FARTHEST_GUESS; other = other->next) {
            if (other->partner && other->partner->parent == edited) break;
            if (!other->partner && !other->keys[BY_NAME] && other->tag == e->tag) pair(other, e);
        }
        if (e->partner && e->partner->parent == former) gap = e->partner->next;
    }
}

static void match_children(entry *edited) {
    entry *former = edited->partner;
    if (former) edited->element->id = former->element->id;
    if (former && former->first_child) {
        for (evidence by = 0; by < EVIDENCE_COUNT; by++)
            pair_siblings(former->first_child, edited->first_child, by);
        pair_in_gaps(former, edited);
    }
    size_t latest = 0;
    for (entry *e = edited->first_child; e; e = e->next) {
        bool stays = e->partner && e->partner->parent == former && e->partner->order > latest;
        if (stays) latest = e->partner->order;
        e->element->is_moved = !stays;
        match_children(e);
    }
}

void lt_xml_match(lt_xml_element *former, lt_xml_element *edited) {
    lt_arena arena = {};
    entry *before = describe(former, nullptr, &arena), *after = describe(edited, nullptr, &arena);
    pair(before, after);
    pair_unique(before, after, BY_NAME);
    pair_unique(before, after, BY_CONTENT);
    match_children(after);
    lt_arena_free(&arena);
}

void lt_xml_settle(lt_xml_element *element) {
    for (; element; element = element->next) {
        element->is_moved = false;
        lt_xml_settle(element->first_child);
    }
}
