#include "game/save_format.h"

#include <math.h>
#include <zlib.h>

static const char magic[] = "LEITAISV";

enum { MAGIC_BYTES = sizeof magic - 1, WORD_BYTES = 4, HEAD_BYTES = MAGIC_BYTES + WORD_BYTES };

static void put_fixed(lt_string *save, uint64_t value, size_t size) {
    char bytes[sizeof value];
    for (size_t i = 0; i < size; i++) bytes[i] = (char)(value >> 8 * i);
    lt_string_append(save, bytes, size);
}

static uint64_t fixed_at(const void *place, size_t size) {
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) value |= (uint64_t)((const unsigned char *)place)[i] << 8 * i;
    return value;
}

static void put_count(lt_string *save, uint64_t count) {
    for (; count > 0x7F; count >>= 7) put_fixed(save, count | 0x80, 1);
    put_fixed(save, count, 1);
}

static bool read_count(lt_save_reader *reader, uint64_t *count) {
    *count = 0;
    for (int shift = 0; shift < 64 && reader->at < reader->end; shift += 7) {
        *count |= (uint64_t)(*reader->at & 0x7F) << shift;
        if (*reader->at++ < 0x80) return true;
    }
    return false;
}

static uint32_t checksum(const char *bytes, size_t size) {
    return (uint32_t)crc32_z(0, (const unsigned char *)bytes, size);
}

void lt_save_begin(lt_string *save) {
    lt_string_set(save, magic, MAGIC_BYTES);
    put_fixed(save, LT_SAVE_VERSION, WORD_BYTES);
}

bool lt_save_put(lt_string *save, lt_save_item item) {
    uint64_t bits = (uint64_t)item.integer;
    put_fixed(save, item.kind, 1);
    switch (item.kind) {
    case LT_SAVE_INTEGER: put_count(save, item.integer < 0 ? ~(bits << 1) : bits << 1); break;
    case LT_SAVE_FLOAT: put_fixed(save, bits, sizeof bits); break;
    case LT_SAVE_TABLE: put_count(save, item.table); break;
    case LT_SAVE_STRING:
        if (save->length + item.length > LT_MAX_SAVE_BYTES) return false;
        put_count(save, item.length);
        lt_string_append(save, item.text, item.length);
        break;
    default: break;
    }
    return save->length + WORD_BYTES <= LT_MAX_SAVE_BYTES;
}

void lt_save_finish(lt_string *save) {
    put_fixed(save, checksum(save->bytes, save->length), WORD_BYTES);
}

lt_save_reader lt_save_items(const lt_bytes *save) {
    const unsigned char *bytes = (const unsigned char *)save->data;
    return (lt_save_reader){bytes + HEAD_BYTES, bytes + save->size - WORD_BYTES};
}

bool lt_save_next(lt_save_reader *reader, lt_save_item *item) {
    if (reader->at == reader->end) return false;
    *item = (lt_save_item){*reader->at++};
    uint64_t count;
    switch (item->kind) {
    case LT_SAVE_END:
    case LT_SAVE_FALSE:
    case LT_SAVE_TRUE: return true;
    case LT_SAVE_TABLE: return read_count(reader, &item->table);
    case LT_SAVE_INTEGER:
        if (!read_count(reader, &count)) return false;
        item->integer = (int64_t)(count & 1 ? ~(count >> 1) : count >> 1);
        return true;
    case LT_SAVE_FLOAT:
        if ((size_t)(reader->end - reader->at) < sizeof(double)) return false;
        item->integer = (int64_t)fixed_at(reader->at, sizeof(double));
        reader->at += sizeof(double);
        return true;
    case LT_SAVE_STRING:
        if (!read_count(reader, &count) || count > (size_t)(reader->end - reader->at)) return false;
        item->text = (const char *)reader->at;
        item->length = count;
        reader->at += count;
        return true;
    }
    return false;
}

/* A checksum says nothing of a file that someone has made by hand. */
static bool is_well_formed(lt_save_reader reader) {
    uint64_t named = 1, ended = 0;
    for (bool is_key = true; ended < named;) {
        lt_save_item item;
        if (!lt_save_next(&reader, &item)) return false;
        if (item.kind == LT_SAVE_END) {
            if (!is_key) return false;
            ended++;
            continue;
        }
        if (item.kind == LT_SAVE_FLOAT && is_key && isnan(item.number)) return false;
        if (item.kind == LT_SAVE_TABLE && (item.table == 0 || item.table > named + 1)) return false;
        if (item.kind == LT_SAVE_TABLE && item.table > named) named++;
        is_key = !is_key;
    }
    return reader.at == reader.end;
}

lt_save_health lt_save_examine(const lt_bytes *save) {
    if (save->size < HEAD_BYTES + WORD_BYTES || memcmp(save->data, magic, MAGIC_BYTES) != 0)
        return LT_SAVE_DAMAGED;
    uint64_t version = fixed_at(save->data + MAGIC_BYTES, WORD_BYTES);
    if (save->size > LT_MAX_SAVE_BYTES) return version > LT_SAVE_VERSION ? LT_SAVE_TOO_NEW : LT_SAVE_DAMAGED;
    size_t summed = save->size - WORD_BYTES;
    if (checksum(save->data, summed) != fixed_at(save->data + summed, WORD_BYTES)) return LT_SAVE_DAMAGED;
    if (version > LT_SAVE_VERSION) return LT_SAVE_TOO_NEW;
    return version == 1 && is_well_formed(lt_save_items(save)) ? LT_SAVE_GOOD : LT_SAVE_DAMAGED;
}
