/* The plainer copy of a glTF file that assimp is given. */
#include "data/gltf_internal.h"

static const char buffer_prefix[] = "buffer-";

static void put_number(lt_json *object, const char *key, size_t number) {
    lt_json_put(object, key, lt_json_integer((int64_t)number));
}

static void put_text(lt_json *object, const char *key, const char *text) {
    lt_json_put(object, key, json_object_new_string(text));
}

static bool is_object(const lt_json *value) {
    return json_object_is_type(value, json_type_object);
}

/* Adds the item to one of the file's lists, and returns its number. */
static size_t append(lt_gltf *gltf, const char *list, lt_json *item) {
    if (!lt_gltf_length(lt_gltf_member(gltf->root, list))) lt_json_put(gltf->root, list, lt_json_array());
    lt_json_push(lt_gltf_member(gltf->root, list), item);
    return lt_gltf_length(lt_gltf_member(gltf->root, list)) - 1;
}

/* Makes `key` of the object name a new accessor, of plain floats. */
static void put_floats(lt_gltf *gltf, lt_json *object, const char *key, lt_gltf_numbers floats) {
    size_t size = floats.count * floats.width * sizeof(float);
    lt_json *buffer = lt_json_object(), *view = lt_json_object(), *accessor = lt_json_object();
    LT_PUSH(gltf->buffers, (lt_bytes){(const char *)floats.numbers, size});
    put_number(buffer, "byteLength", size);
    put_number(view, "buffer", append(gltf, "buffers", buffer));
    put_number(view, "byteLength", size);
    put_number(accessor, "bufferView", append(gltf, "bufferViews", view));
    put_number(accessor, "componentType", LT_GLTF_FLOAT);
    put_number(accessor, "count", floats.count);
    put_text(accessor, "type", floats.width == 16 ? "MAT4" : lt_format("VEC%zu", floats.width));
    put_number(object, key, append(gltf, "accessors", accessor));
}

static lt_gltf_numbers with_alpha(lt_gltf_numbers colors) {
    float *numbers = lt_alloc(colors.count * 4 * sizeof(float));
    for (size_t i = 0; i < colors.count * 4; i++) numbers[i] = i % 4 == 3 ? 1 : colors.numbers[i - i / 4];
    return (lt_gltf_numbers){numbers, colors.count, 4};
}

/* `done` has the new accessor for each old one, since many primitives may share it. */
static bool simplify_attributes(lt_gltf *gltf, lt_json *attributes, lt_map *done, lt_error *error) {
    static const char *const used[] = {"POSITION", "NORMAL",    "TEXCOORD_0", "TEXCOORD_1",
                                       "COLOR_0",  "WEIGHTS_0", "WEIGHTS_1"};
    if (!is_object(attributes)) return true;
    json_object_object_del(attributes, "TANGENT");
    for (size_t i = 0; i < LT_COUNT(used); i++) {
        if (!lt_gltf_member(attributes, used[i])) continue;
        const size_t key[] = {i, lt_gltf_index(lt_gltf_member(attributes, used[i]))};
        lt_map_entry *entry = lt_map_put(done, key, sizeof key);
        lt_gltf_numbers floats;
        if (entry->value)
            lt_json_put(attributes, used[i], json_object_get(entry->value));
        else if (lt_gltf_read_numbers(gltf, attributes, used[i], &floats, error))
            put_floats(gltf, attributes, used[i],
                       used[i][0] == 'C' && floats.width == 3 ? with_alpha(floats) : floats);
        else
            return false;
        entry->value = lt_gltf_member(attributes, used[i]);
    }
    return true;
}

static bool simplify_meshes(lt_gltf *gltf, lt_error *error) {
    const lt_json *meshes = lt_gltf_member(gltf->root, "meshes");
    lt_map done = {};
    for (size_t mesh = 0; mesh < lt_gltf_length(meshes); mesh++) {
        const lt_json *primitives = lt_gltf_member(lt_gltf_item(meshes, mesh), "primitives");
        for (size_t i = 0; i < lt_gltf_length(primitives); i++) {
            const lt_json *own = lt_gltf_item(primitives, i), *targets = lt_gltf_member(own, "targets");
            /* assimp itself unpacks these. */
            bool is_packed = lt_gltf_member(lt_gltf_member(own, "extensions"), "KHR_draco_mesh_compression");
            if (!is_packed && !simplify_attributes(gltf, lt_gltf_member(own, "attributes"), &done, error))
                return false;
            for (size_t target = 0; target < lt_gltf_length(targets); target++)
                if (!simplify_attributes(gltf, lt_gltf_item(targets, target), &done, error)) return false;
        }
    }
    return true;
}

static void give_bind_matrices(lt_gltf *gltf, lt_json *skin) {
    size_t count = lt_gltf_length(lt_gltf_member(skin, "joints"));
    if (!count || lt_gltf_member(skin, "inverseBindMatrices")) return;
    float *numbers = lt_alloc(count * 16 * sizeof(float));
    for (size_t i = 0; i < count * 16; i++) numbers[i] = (float)(i % 16 % 5 == 0);
    put_floats(gltf, skin, "inverseBindMatrices", (lt_gltf_numbers){numbers, count, 16});
}

/* assimp keeps the bones with the mesh, so each skin needs a mesh of its own. */
static void separate_skins(lt_gltf *gltf, lt_json *node, lt_map *done) {
    lt_json *mesh = lt_gltf_follow(gltf, node, "mesh", "meshes");
    if (!mesh || !lt_gltf_member(node, "skin")) return;
    const size_t key[] = {lt_gltf_size(node, "mesh"), lt_gltf_size(node, "skin")};
    lt_map_entry *entry = lt_map_put(done, key, sizeof key);
    if (!entry->value) entry->value = lt_json_integer((int64_t)append(gltf, "meshes", json_object_get(mesh)));
    lt_json_put(node, "mesh", json_object_get(entry->value));
}

/* assimp overlooks the set of coordinates that a transform chooses. */
static void hoist_coordinate_set(lt_json *texture) {
    lt_json *set = lt_gltf_member(
        lt_gltf_member(lt_gltf_member(texture, "extensions"), "KHR_texture_transform"), "texCoord");
    if (set) lt_json_put(texture, "texCoord", json_object_get(set));
}

static void simplify_material(const lt_json *material) {
    hoist_coordinate_set(
        lt_gltf_member(lt_gltf_member(material, "pbrMetallicRoughness"), "baseColorTexture"));
    hoist_coordinate_set(lt_gltf_member(material, "normalTexture"));
    hoist_coordinate_set(lt_gltf_member(material, "emissiveTexture"));
}

/* By node. The count of nodes stands for none. */
static size_t *find_parents(const lt_json *nodes, lt_error *error) {
    size_t count = lt_gltf_length(nodes), *parents = lt_alloc(count * sizeof *parents);
    for (size_t node = 0; node < count; node++) parents[node] = count;
    for (size_t node = 0; node < count; node++) {
        const lt_json *children = lt_gltf_member(lt_gltf_item(nodes, node), "children");
        for (size_t i = 0; i < lt_gltf_length(children); i++) {
            size_t child = lt_gltf_index(lt_gltf_item(children, i));
            if (child >= count || parents[child] != count)
                return lt_fail(error,
                               " a child of its node %zu is missing, or has two parents; export it again",
                               node),
                       nullptr;
            parents[child] = node;
        }
    }
    return parents;
}

/* Marks the tops of the trees that the listed nodes are in. */
static void mark_roots(const lt_json *list, const size_t *parents, size_t count, bool *is_root) {
    for (size_t i = 0; i < lt_gltf_length(list); i++) {
        size_t node = lt_gltf_index(lt_gltf_item(list, i));
        for (size_t steps = 0; node < count && parents[node] < count && steps < count; steps++)
            node = parents[node];
        if (node < count) is_root[node] = true;
    }
}

/* The one scene has the file's own and every skeleton or, if the file has none, all nodes. */
static bool choose_scene(lt_gltf *gltf, lt_error *error) {
    const lt_json *skins = lt_gltf_member(gltf->root, "skins");
    const lt_json *own =
        lt_gltf_item(lt_gltf_member(gltf->root, "scenes"), lt_gltf_size(gltf->root, "scene"));
    size_t count = gltf->node_names.count,
           *parents = find_parents(lt_gltf_member(gltf->root, "nodes"), error);
    if (!parents) return false;
    bool *is_root = lt_alloc(count);
    mark_roots(lt_gltf_member(own, "nodes"), parents, count, is_root);
    for (size_t i = 0; i < lt_gltf_length(skins); i++)
        mark_roots(lt_gltf_member(lt_gltf_item(skins, i), "joints"), parents, count, is_root);
    lt_json *scene = lt_json_object(), *roots = lt_json_array();
    for (size_t node = 0; node < count; node++)
        if (parents[node] == count && (is_root[node] || !own))
            lt_json_push(roots, lt_json_integer((int64_t)node));
    lt_json_put(scene, "nodes", roots);
    put_number(gltf->root, "scene", append(gltf, "scenes", scene));
    free(is_root);
    free(parents);
    return true;
}

const char *lt_gltf_plain_copy(lt_gltf *gltf, lt_error *error) {
    if (!simplify_meshes(gltf, error) || !choose_scene(gltf, error)) return nullptr;
    const lt_json *skins = lt_gltf_member(gltf->root, "skins"), *nodes = lt_gltf_member(gltf->root, "nodes");
    for (size_t i = 0; i < lt_gltf_length(skins); i++) give_bind_matrices(gltf, lt_gltf_item(skins, i));
    const lt_json *materials = lt_gltf_member(gltf->root, "materials");
    for (size_t i = 0; i < lt_gltf_length(materials); i++) simplify_material(lt_gltf_item(materials, i));
    lt_map separated = {};
    for (size_t i = 0; i < lt_gltf_length(nodes); i++) {
        lt_json *node = lt_gltf_item(nodes, i);
        if (!is_object(node)) continue;
        put_text(node, "name", lt_format("%zu", i));
        separate_skins(gltf, node, &separated);
    }
    for (size_t i = 0; i < gltf->buffers.count; i++) {
        lt_json *buffer = lt_gltf_item(lt_gltf_member(gltf->root, "buffers"), i);
        if (is_object(buffer)) put_text(buffer, "uri", lt_format("%s%zu", buffer_prefix, i));
    }
    json_object_object_del(gltf->root, "animations");
    return json_object_to_json_string_ext(gltf->root, JSON_C_TO_STRING_PLAIN);
}

bool lt_gltf_buffer(const lt_gltf *gltf, const char *name, lt_bytes *out) {
    if (strncmp(name, buffer_prefix, strlen(buffer_prefix)) != 0) return false;
    size_t index = strtoul(name + strlen(buffer_prefix), nullptr, 10);
    if (index < gltf->buffers.count) *out = gltf->buffers.items[index];
    return index < gltf->buffers.count;
}
