/* The file's nodes become bones, with a rest pose, and placements of meshes. */
#include "world/model/importer.h"

typedef struct {
    lt_importer *importer;
    LT_ARRAY(lt_bone) bones;
    LT_ARRAY(const struct aiNode *) nodes; /* by bone; nullptr for the one that stands the model up */
    LT_ARRAY(lt_float4) rest;
    LT_ARRAY(lt_placement) placements;
} tree;

lt_affine lt_import_matrix(const struct aiMatrix4x4 *m) {
    return (lt_affine){
        {{m->a1, m->b1, m->c1}, {m->a2, m->b2, m->c2}, {m->a3, m->b3, m->c3}, {m->a4, m->b4, m->c4}}};
}

int lt_import_bone_named(const lt_importer *importer, const char *name) {
    const int *bone = lt_map_named(&importer->bones_by_name, name);
    return bone ? *bone : -1;
}

static void add_rest(tree *t, lt_affine matrix) {
    lt_float4 scale = {};
    mat3 axes;
    for (int i = 0; i < 3; i++) scale[i] = lt_length4(matrix.columns[i]);
    if (lt_affine_mirrors(&matrix)) scale[0] = -scale[0];
    for (int i = 0; i < 9; i++)
        axes[i / 3][i % 3] =
            scale[i / 3] != 0 ? matrix.columns[i / 3][i % 3] / scale[i / 3] : (float)(i % 4 == 0);
    versor turn;
    glm_mat3_quat(axes, turn);
    if (!isfinite(lt_length4(scale) + lt_length4(matrix.columns[3])))
        lt_import_refuse(t->importer, " the matrix of a node holds what is no number; export it again");
    LT_PUSH(t->rest, matrix.columns[3]);
    LT_PUSH(t->rest, lt_unit4((lt_float4){turn[0], turn[1], turn[2], turn[3]}, (lt_float4){0, 0, 0, 1}));
    LT_PUSH(t->rest, scale);
}

/* In the plain copy of a glTF file, all but the root that assimp adds are named by their numbers. */
static size_t gltf_node_of(const lt_importer *importer, const struct aiNode *node) {
    char *end;
    size_t number = strtoul(node->mName.data, &end, 10);
    return !*end && number < lt_gltf_node_count(importer->gltf) ? number : SIZE_MAX;
}

static void add_node(tree *t, const struct aiNode *node, int parent) {
    lt_importer *importer = t->importer;
    int own = (int)t->bones.count;
    const char *name = node->mName.data;
    lt_map_entry *entry = lt_map_put(&importer->bones_by_name, name, strlen(name));
    if (!entry->value) *(int *)(entry->value = LT_NEW(int)) = own;
    if (importer->gltf) {
        size_t number = gltf_node_of(importer, node);
        name = number == SIZE_MAX ? "" : lt_gltf_node_name(importer->gltf, number);
    }
    LT_PUSH(t->bones, (lt_bone){lt_shared_text(importer->memory, name), parent});
    LT_PUSH(t->nodes, node);
    add_rest(t, lt_import_matrix(&node->mTransformation));
    for (unsigned i = 0; i < node->mNumChildren; i++) add_node(t, node->mChildren[i], own);
    t->bones.items[own].end = (int)t->bones.count;
}

static double setting(const struct aiMetadata *settings, const char *key, double otherwise) {
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++) {
        const struct aiMetadataEntry *entry = &settings->mValues[i];
        if (strcmp(settings->mKeys[i].data, key) != 0) continue;
        if (entry->mType == AI_INT32) return *(int32_t *)entry->mData;
        if (entry->mType == AI_FLOAT) return *(float *)entry->mData;
    }
    return otherwise;
}

/* assimp leaves an FBX file in its own axes, and in its own multiple of the centimetre. */
static lt_affine fbx_standing(const struct aiMetadata *settings) {
    static const char *const keys[][2] = {
        {"CoordAxis", "CoordAxisSign"}, {"UpAxis", "UpAxisSign"}, {"FrontAxis", "FrontAxisSign"}};
    lt_affine standing = {};
    for (int i = 0; i < 3; i++)
        standing.columns[(int)lt_clamp(setting(settings, keys[i][0], i), 0, 2)][i] =
            (float)(setting(settings, keys[i][1], 1) * setting(settings, "UnitScaleFactor", 1) / 100);
    return standing;
}

static void add_morph_channels(tree *t, int own, const struct aiMesh *mesh) {
    const lt_gltf *gltf = t->importer->gltf;
    lt_bone *bone = &t->bones.items[own];
    if (!bone->morph_channels) bone->first_morph = (int)t->rest.count;
    for (; 4 * (unsigned)bone->morph_channels < mesh->mNumAnimMeshes; bone->morph_channels++) {
        lt_float4 weights = {};
        for (size_t i = 0; gltf && i < 4; i++)
            weights[i] = lt_gltf_rest_weight(gltf, gltf_node_of(t->importer, t->nodes.items[own]),
                                             4 * (size_t)bone->morph_channels + i);
        LT_PUSH(t->rest, weights);
    }
}

static void place_meshes(tree *t, int bone, const lt_joint **joints_by_mesh) {
    lt_importer *importer = t->importer;
    const struct aiNode *node = t->nodes.items[bone];
    for (unsigned i = 0; node && i < node->mNumMeshes; i++) {
        unsigned index = node->mMeshes[i];
        if (index >= importer->scene->mNumMeshes) continue;
        const struct aiMesh *from = importer->scene->mMeshes[index];
        lt_mesh_data *mesh = &importer->model->meshes.items[index];
        if (!joints_by_mesh[index]) joints_by_mesh[index] = lt_import_mesh(importer, from, mesh);
        if (!mesh->source.index_count) continue;
        lt_joint *joints = lt_shared_copy(importer->memory, joints_by_mesh[index], (size_t)mesh->joint_count,
                                          sizeof *joints);
        for (int joint = 0; joint < mesh->joint_count; joint++)
            if (joints[joint].bone < 0) joints[joint].bone = bone;
        LT_PUSH(t->placements, (lt_placement){mesh, joints, bone, from->mNumBones > 0});
        t->bones.items[bone].has_mesh = true;
        add_morph_channels(t, bone, from);
    }
}

void lt_import_nodes(lt_importer *importer) {
    lt_model_data *model = importer->model;
    tree t = {importer};
    if (importer->format == LT_FORMAT_FBX) {
        LT_PUSH(t.bones, (lt_bone){lt_shared_text(importer->memory, ""), -1});
        LT_PUSH(t.nodes, nullptr);
        add_rest(&t, fbx_standing(importer->scene->mMetaData));
    }
    add_node(&t, importer->scene->mRootNode, (int)t.bones.count - 1);
    t.bones.items[0].end = (int)t.bones.count;

    model->meshes.count = importer->scene->mNumMeshes;
    model->meshes.items = LT_IMPORTED(importer, lt_mesh_data, model->meshes.count);
    const lt_joint **joints_by_mesh = lt_alloc(model->meshes.count * sizeof(const lt_joint *));
    for (int bone = 0; bone < (int)t.bones.count; bone++) place_meshes(&t, bone, joints_by_mesh);
    LT_SHARE(importer, model->bones, t.bones);
    LT_SHARE(importer, model->rest, t.rest);
    LT_SHARE(importer, model->placements, t.placements);
    free(joints_by_mesh);
}
