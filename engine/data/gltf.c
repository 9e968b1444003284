/* A glTF file's container, buffers and clips. */
#include "base/utf8.h"
#include "data/gltf_internal.h"

#include <libxml/uri.h>
#include <resolv.h>

/* Takes the next chunk of a .glb off `rest`. */
static bool take_chunk(lt_bytes *rest, const char type[4], lt_bytes *out) {
    const size_t head = 8;
    uint32_t length;
    if (rest->size < head || memcmp(rest->data + 4, type, 4) != 0) return false;
    memcpy(&length, rest->data, sizeof length);
    if (length > rest->size - head) return false;
    *out = (lt_bytes){rest->data + head, length};
    *rest = (lt_bytes){out->data + length, rest->size - head - length};
    return true;
}

static bool parse(lt_gltf *gltf, const lt_file *file, lt_bytes json, lt_error *error) {
    size_t mark = lt_utf8_bom_length(json.data, json.size);
    lt_document document = {file, lt_copy_text(json.data + mark, json.size - mark)};
    document.length = strlen(document.text);
    for (char *at = document.text; (at = strchr(at, '\r'));) *at = at[1] == '\n' ? ' ' : '\n';
    if (!lt_json_parse(&document, &gltf->root))
        return lt_fail(error, "%u:%u: %s", document.fault_at.line, document.fault_at.column,
                       document.fault.text);
    return lt_gltf_text(lt_gltf_member(gltf->root, "asset"), "version")[0] == '2' ||
           lt_fail(error, " it is not glTF 2; export it as that");
}

char *lt_gltf_unescape(const char *uri) {
    return xmlURIUnescapeString(uri, 0, nullptr);
}

static bool read_buffer(const char *uri, lt_gltf_source source, lt_bytes *out, lt_error *error) {
    if (strncmp(uri, "data:", strlen("data:")) != 0)
        return source.read(source.context, lt_gltf_unescape(uri), out, error);
    const char *comma = strchr(uri, ',');
    size_t room = strlen(uri);
    out->data = lt_alloc(room);
    int size = comma ? b64_pton(comma + 1, (unsigned char *)out->data, room) : -1;
    out->size = (size_t)size;
    return size >= 0 || lt_fail(error, " a buffer in it is not base64; export the model again");
}

static bool check_extensions(const lt_gltf *gltf, lt_error *error) {
    static const char *const unreadable[] = {"EXT_meshopt_compression", "KHR_meshopt_compression",
                                             "EXT_mesh_gpu_instancing", "KHR_texture_basisu",
                                             "EXT_texture_webp"};
    const lt_json *required = lt_gltf_member(gltf->root, "extensionsRequired");
    for (size_t i = 0; i < lt_gltf_length(required); i++)
        for (size_t k = 0; k < LT_COUNT(unreadable); k++)
            if (lt_gltf_item(required, i) &&
                strcmp(json_object_get_string(lt_gltf_item(required, i)), unreadable[k]) == 0)
                return lt_fail(error, " it needs %s, which Leitai lacks; export it without", unreadable[k]);
    return true;
}

lt_gltf *lt_gltf_open(const lt_file *file, lt_bytes bytes, lt_gltf_source source, lt_error *error) {
    const size_t head = 12;
    lt_bytes json = bytes, binary = {};
    if (lt_path_has_extension(file->path, ".glb") ||
        (bytes.size >= 4 && memcmp(bytes.data, "glTF", 4) == 0)) {
        lt_bytes rest = bytes.size < head ? (lt_bytes){} : (lt_bytes){bytes.data + head, bytes.size - head};
        if (!take_chunk(&rest, "JSON", &json))
            return lt_fail(error, " it is cut short, or is no glTF 2 binary; export it again"), nullptr;
        take_chunk(&rest, "BIN", &binary);
    }
    lt_gltf *gltf = LT_NEW(lt_gltf);
    if (!parse(gltf, file, json, error) || !check_extensions(gltf, error)) return nullptr;
    const lt_json *buffers = lt_gltf_member(gltf->root, "buffers"),
                  *nodes = lt_gltf_member(gltf->root, "nodes");
    for (size_t i = 0; i < lt_gltf_length(buffers); i++) {
        const char *uri = lt_gltf_text(lt_gltf_item(buffers, i), "uri");
        lt_bytes buffer = binary;
        if (uri[0] && !read_buffer(uri, source, &buffer, error)) return nullptr;
        if (buffer.size < lt_gltf_size(lt_gltf_item(buffers, i), "byteLength"))
            return lt_fail(error, " its buffer %zu is cut short; export or copy the model again", i), nullptr;
        LT_PUSH(gltf->buffers, buffer);
    }
    for (size_t i = 0; i < lt_gltf_length(nodes); i++)
        LT_PUSH(gltf->node_names, lt_format("%s", lt_gltf_text(lt_gltf_item(nodes, i), "name")));
    gltf->clips = json_object_get(lt_gltf_member(gltf->root, "animations"));
    return gltf;
}

size_t lt_gltf_node_count(const lt_gltf *gltf) {
    return gltf->node_names.count;
}

const char *lt_gltf_node_name(const lt_gltf *gltf, size_t node) {
    return gltf->node_names.items[node];
}

float lt_gltf_rest_weight(const lt_gltf *gltf, size_t node, size_t target) {
    const lt_json *own = lt_gltf_item(lt_gltf_member(gltf->root, "nodes"), node);
    const lt_json *weights = lt_gltf_member(own, "weights");
    if (!weights) weights = lt_gltf_member(lt_gltf_follow(gltf, own, "mesh", "meshes"), "weights");
    return (float)json_object_get_double(lt_gltf_item(weights, target));
}

size_t lt_gltf_clip_count(const lt_gltf *gltf) {
    return lt_gltf_length(gltf->clips);
}

const char *lt_gltf_clip_name(const lt_gltf *gltf, size_t clip) {
    return lt_gltf_text(lt_gltf_item(gltf->clips, clip), "name");
}

size_t lt_gltf_channel_count(const lt_gltf *gltf, size_t clip) {
    return lt_gltf_length(lt_gltf_member(lt_gltf_item(gltf->clips, clip), "channels"));
}

/* The list's length if it lacks the name. */
static size_t place_in(const char *const *names, const char *name) {
    size_t place = 0;
    while (names[place] && strcmp(names[place], name) != 0) place++;
    return place;
}

bool lt_gltf_read_channel(lt_gltf *gltf, size_t clip, size_t channel, lt_gltf_channel *out, lt_error *error) {
    static const char *const paths[] = {"translation", "rotation", "scale", "weights", nullptr};
    static const char *const interpolations[] = {"LINEAR", "STEP", "CUBICSPLINE", nullptr};
    const lt_json *whole = lt_gltf_item(gltf->clips, clip);
    const lt_json *own = lt_gltf_item(lt_gltf_member(whole, "channels"), channel);
    const lt_json *target = lt_gltf_member(own, "target");
    const lt_json *sampler =
        lt_gltf_item(lt_gltf_member(whole, "samplers"), lt_gltf_index(lt_gltf_member(own, "sampler")));
    size_t path = place_in(paths, lt_gltf_text(target, "path"));
    *out = (lt_gltf_channel){paths[path] ? lt_gltf_index(lt_gltf_member(target, "node")) : SIZE_MAX};
    if (out->node == SIZE_MAX) return true;

    lt_gltf_numbers times, values;
    if (!lt_gltf_read_numbers(gltf, sampler, "input", &times, error) ||
        !lt_gltf_read_numbers(gltf, sampler, "output", &values, error))
        return false;
    size_t interpolation = place_in(interpolations, lt_gltf_text(sampler, "interpolation")) % 3;
    size_t value_count = times.count * (interpolation == LT_KEYS_CUBIC ? 3 : 1);
    size_t total = values.count * values.width, width = total / value_count;
    *out =
        (lt_gltf_channel){out->node, path, interpolation, times.count, width, times.numbers, values.numbers};
    bool fits = path == LT_PATH_WEIGHTS || width == (path == LT_PATH_ROTATION ? 4 : 3);
    return (fits && total % value_count == 0 && times.width == 1 && out->node < gltf->node_names.count) ||
           lt_fail(error, " channel %zu of its clip %zu does not fit its keys or its node; export it again",
                   channel, clip + 1);
}
