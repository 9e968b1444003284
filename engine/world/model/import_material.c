/* assimp's materials, as the lighting of Leitai has them. */
#include "world/model/importer.h"

#include <assimp/GltfMaterial.h>

enum { GLTF_NEAREST = 9728 };

typedef struct {
    lt_importer *importer;
    const struct aiMaterial *from;
} reading;

/* Leaves `out` as it is if the material lacks them. */
static void get_numbers(const reading *r, const char *key, unsigned type, unsigned index, void *out,
                        unsigned count) {
    r->importer->assimp->aiGetMaterialFloatArray(r->from, key, type, index, out, &count);
}

static float get_number(const reading *r, const char *key, unsigned type, unsigned index, float otherwise) {
    float number = otherwise;
    get_numbers(r, key, type, index, &number, 1);
    return isfinite(number) ? number : otherwise;
}

/* Flags and enumerations are stored as bytes of any length. */
static int get_choice(const reading *r, const char *key, unsigned type, unsigned index) {
    const struct aiMaterialProperty *property = nullptr;
    r->importer->assimp->aiGetMaterialProperty(r->from, key, type, index, &property);
    int choice = 0;
    if (property) memcpy(&choice, property->mData, (size_t)lt_min((int)property->mDataLength, sizeof choice));
    return choice;
}

static const char *get_text(const reading *r, const char *key, unsigned type, unsigned index) {
    struct aiString text = {};
    r->importer->assimp->aiGetMaterialString(r->from, key, type, index, &text);
    return lt_shared_text(r->importer->memory, text.data);
}

static lt_bytes embedded_bytes(const lt_importer *importer, const char *name) {
    for (unsigned i = 0; i < importer->scene->mNumTextures; i++) {
        const struct aiTexture *texture = importer->scene->mTextures[i];
        bool is_named = name[0] == '*' ? strtoul(name + 1, nullptr, 10) == i
                                       : !importer->gltf && strcmp(name, texture->mFilename.data) == 0;
        /* With no height, the width is the length of a picture's file. */
        if (is_named && !texture->mHeight)
            return (lt_bytes){lt_shared_copy(importer->memory, texture->pcData, texture->mWidth, 1),
                              texture->mWidth};
    }
    return (lt_bytes){};
}

static lt_model_picture *picture_named(lt_importer *importer, const char *name) {
    if (!name[0]) return nullptr;
    if (importer->gltf) name = lt_shared_text(importer->memory, lt_gltf_unescape(name));
    auto pictures = &importer->model->pictures;
    LT_EACH (picture, *pictures)
        if (strcmp(picture->name, name) == 0) return picture;
    pictures->items[pictures->count] = (lt_model_picture){name, embedded_bytes(importer, name)};
    return &pictures->items[pictures->count++];
}

static int addressing_of(int mode) {
    return mode == aiTextureMapMode_Clamp    ? LT_ADDRESS_CLAMP
           : mode == aiTextureMapMode_Mirror ? LT_ADDRESS_MIRROR
                                             : LT_ADDRESS_WRAP;
}

static void read_map(const reading *r, unsigned type, lt_model_material *material, int map) {
    bool is_blocky = get_choice(r, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0)) == GLTF_NEAREST;
    material->maps[map].picture = picture_named(r->importer, get_text(r, AI_MATKEY_TEXTURE(type, 0)));
    material->maps[map].sampler =
        (lt_sampler){{addressing_of(get_choice(r, AI_MATKEY_MAPPINGMODE_U(type, 0))),
                      addressing_of(get_choice(r, AI_MATKEY_MAPPINGMODE_V(type, 0)))},
                     LT_FILTER_LINEAR,
                     is_blocky ? LT_FILTER_POINT : LT_FILTER_LINEAR,
                     LT_FILTER_LINEAR};
}

/* assimp's v runs up. It also restates glTF's transform about the picture's middle, which is undone here. */
static lt_uv_mapping read_mapping(const reading *r, unsigned type) {
    unsigned set = (unsigned)get_choice(r, AI_MATKEY_UVWSRC(type, 0)) % AI_MAX_NUMBER_OF_TEXTURECOORDS;
    struct aiUVTransform stated = {.mScaling = {1, 1}};
    get_numbers(r, AI_MATKEY_UVTRANSFORM(type, 0), &stated, 5);
    float wide = stated.mScaling.x, high = stated.mScaling.y, x = stated.mTranslation.x,
          y = stated.mTranslation.y;
    if (!r->importer->gltf) return (lt_uv_mapping){set, {{wide, 0, x}, {0, -high, 1 - y}}};
    float cosine = cosf(stated.mRotation), sine = -sinf(stated.mRotation);
    x -= wide / 2 * (sine - cosine + 1);
    y = high / 2 * (sine + cosine - 1) + 1 - high - y;
    return (lt_uv_mapping){
        set,
        {{cosine * wide, -sine * high, x + sine * high}, {-sine * wide, -cosine * high, y + cosine * high}}};
}

static void read_gltf_finish(const reading *r, lt_model_material *material) {
    const char *mode = get_text(r, AI_MATKEY_GLTF_ALPHAMODE);
    material->alpha = strcmp(mode, "BLEND") == 0  ? LT_ALPHA_BLENDED
                      : strcmp(mode, "MASK") == 0 ? LT_ALPHA_CUT
                                                  : LT_ALPHA_OPAQUE;
    material->is_unlit = get_choice(r, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit;
    float smooth = glm_clamp_zo(
        get_number(r, AI_MATKEY_GLOSSINESS_FACTOR, 1 - get_number(r, AI_MATKEY_ROUGHNESS_FACTOR, 1)));
    material->is_physical = true;
    material->metallic = glm_clamp_zo(get_number(r, AI_MATKEY_METALLIC_FACTOR, 1));
    if (!isnan(get_number(r, AI_MATKEY_GLOSSINESS_FACTOR, NAN))) material->metallic = 0;
    material->roughness = 1 - smooth;
    material->occlusion =
        glm_clamp_zo(get_number(r, AI_MATKEY_GLTF_TEXTURE_STRENGTH(aiTextureType_LIGHTMAP, 0), 1));
    material->glow *= get_number(r, AI_MATKEY_EMISSIVE_INTENSITY, 1);
    material->specular = smooth * smooth;
    material->specular_power = exp2f(1 + 7 * smooth);
}

/* In these formats a texture takes the place of the colour, and colours are sRGB. */
static void read_classic_finish(const reading *r, lt_model_material *material) {
    float opacity = get_number(r, AI_MATKEY_OPACITY, 1), shine[4] = {};
    for (int i = 0; i < 3; i++) {
        material->color[i] = material->maps[LT_MAP_COLOR].picture ? 1 : lt_srgb_to_linear(material->color[i]);
        material->glow[i] = material->maps[LT_MAP_GLOW].picture ? 1 : lt_srgb_to_linear(material->glow[i]);
    }
    /* Exporters disagree on which end is clear, and nobody ships a surface that cannot be seen. */
    material->color[3] = opacity > 0 && opacity < 1 ? opacity : 1;
    material->alpha = material->color[3] < 1 ? LT_ALPHA_BLENDED : LT_ALPHA_BY_PICTURE;
    material->specular_power = get_number(r, AI_MATKEY_SHININESS, 0);
    get_numbers(r, AI_MATKEY_COLOR_SPECULAR, shine, 3);
    if (material->specular_power > 1)
        material->specular = lt_srgb_to_linear(glm_vec3_max(shine)) *
                             glm_clamp_zo(get_number(r, AI_MATKEY_SHININESS_STRENGTH, 1));
}

static void read_material(const reading *r, lt_model_material *material, lt_uv_mapping *mapping) {
    /* The physical materials of 3ds Max and Maya have their maps under the second names. */
    static const unsigned types[LT_MAP_GLOW + 1][2] = {
        {aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR},
        {aiTextureType_NORMALS, aiTextureType_NORMAL_CAMERA},
        {aiTextureType_EMISSIVE, aiTextureType_EMISSION_COLOR}};
    *material = (lt_model_material){
        .color = {1, 1, 1, 1},
        .cutoff = get_number(r, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F),
        .normal_scale = get_number(r, AI_MATKEY_GLTF_TEXTURE_SCALE(aiTextureType_NORMALS, 0), 1),
        .is_two_sided = get_choice(r, AI_MATKEY_TWOSIDED)};
    unsigned leading = aiTextureType_DIFFUSE;
    for (int map = LT_MAP_GLOW + 1; map-- > 0;) {
        for (int i = 0; i < 2 && !material->maps[map].picture; i++) {
            read_map(r, types[map][i], material, map);
            if (material->maps[map].picture) leading = types[map][i];
        }
    }
    *mapping = read_mapping(r, leading);
    if (r->importer->gltf) read_map(r, aiTextureType_UNKNOWN, material, LT_MAP_METAL);
    /* It often has coordinates of its own, which a mesh here lacks. */
    if (r->importer->gltf && read_mapping(r, aiTextureType_LIGHTMAP).set == mapping->set)
        read_map(r, aiTextureType_LIGHTMAP, material, LT_MAP_OCCLUSION);
    get_numbers(r, AI_MATKEY_COLOR_DIFFUSE, &material->color, 4);
    get_numbers(r, AI_MATKEY_COLOR_EMISSIVE, &material->glow, 3);
    (r->importer->gltf ? read_gltf_finish : read_classic_finish)(r, material);
    const char *name = r->importer->format == LT_FORMAT_OGRE ? get_text(r, AI_MATKEY_NAME) : "";
    if (name[0] && strcmp(name, AI_DEFAULT_MATERIAL_NAME) != 0) material->script_name = name;
}

void lt_import_materials(lt_importer *importer) {
    lt_model_data *model = importer->model;
    size_t count = model->materials.count = importer->scene->mNumMaterials;
    model->materials.items = LT_IMPORTED(importer, lt_model_material, count);
    /* The pictures of Ogre's materials are added later. */
    model->pictures.items = LT_IMPORTED(importer, lt_model_picture, count * LT_MAP_COUNT);
    importer->mappings = lt_alloc(count * sizeof *importer->mappings);
    for (size_t i = 0; i < count; i++)
        read_material(&(reading){importer, importer->scene->mMaterials[i]}, &model->materials.items[i],
                      &importer->mappings[i]);
}
