/* One of assimp's meshes becomes indexed triangles. Its own steps for joining vertices and making normals
   lose weights and morph targets, so that is done here. */
#include "world/model/importer.h"

enum { INFLUENCES = 4, MAX_JOINTS = UINT16_MAX };

/* Strongest first. */
typedef struct {
    unsigned bones[INFLUENCES];
    float weights[INFLUENCES];
} influences;

/* Equal ones are joined. */
typedef struct {
    lt_vertex vertex;
    lt_vertex_extra extra;
    uint32_t morphed_from;
} corner;

typedef struct {
    lt_importer *importer;
    const struct aiMesh *from;
    lt_mesh_data *mesh;
    const lt_uv_mapping *mapping;
    influences *influences;
    int *joint_of_bone; /* from 1; the last is for the vertices that no bone moves */
    LT_ARRAY(lt_joint) joints;
    corner *corners;
    uint32_t corner_count;
    lt_map known;
} builder;

static lt_float4 point_of(struct aiVector3D v) {
    return (lt_float4){v.x, v.y, v.z, 0};
}

/* Ties go by name, so that two parts sum the weights of a seam in the same order. */
static bool is_stronger(const builder *b, unsigned bone, float weight, const influences *of, int place) {
    if (weight != of->weights[place]) return weight > of->weights[place];
    return strcmp(b->from->mBones[bone]->mName.data, b->from->mBones[of->bones[place]]->mName.data) < 0;
}

static void gather_influences(builder *b) {
    b->influences = lt_alloc(b->from->mNumVertices * sizeof *b->influences);
    for (unsigned bone = 0; bone < b->from->mNumBones; bone++) {
        for (unsigned i = 0; i < b->from->mBones[bone]->mNumWeights; i++) {
            struct aiVertexWeight given = b->from->mBones[bone]->mWeights[i];
            if (given.mVertexId >= b->from->mNumVertices || !(given.mWeight > 0 && given.mWeight < 1e9))
                continue;
            influences *own = &b->influences[given.mVertexId];
            for (int place = INFLUENCES - 1; place >= 0 && is_stronger(b, bone, given.mWeight, own, place);
                 place--) {
                if (place + 1 < INFLUENCES)
                    own->bones[place + 1] = own->bones[place], own->weights[place + 1] = own->weights[place];
                own->bones[place] = bone, own->weights[place] = given.mWeight;
            }
        }
    }
}

static uint16_t joint_for(builder *b, unsigned bone) {
    if (!b->joint_of_bone[bone]) {
        if (b->joints.count == MAX_JOINTS)
            lt_import_refuse(b->importer, " a mesh has over %d bones; split it", MAX_JOINTS);
        const struct aiBone *from = bone < b->from->mNumBones ? b->from->mBones[bone] : nullptr;
        LT_PUSH(b->joints,
                (lt_joint){from ? lt_import_matrix(&from->mOffsetMatrix) : LT_IDENTITY,
                           .bone = from ? lt_import_bone_named(b->importer, from->mName.data) : -1});
        b->joint_of_bone[bone] = (int)b->joints.count;
    }
    return (uint16_t)(b->joint_of_bone[bone] - 1);
}

static void set_joints(builder *b, const influences *own, lt_vertex_extra *extra) {
    float sum = own->weights[0] + own->weights[1] + own->weights[2] + own->weights[3];
    int count = 0;
    for (; count < INFLUENCES && own->weights[count] > 0; count++) {
        extra->joints[count] = joint_for(b, own->bones[count]);
        extra->weights[count] = own->weights[count] / sum;
    }
    if (!count) extra->joints[0] = joint_for(b, b->from->mNumBones), extra->weights[count++] = 1;
    b->mesh->influence_count = lt_max(b->mesh->influence_count, count);
}

static void set_color(builder *b, unsigned index, lt_vertex_extra *extra) {
    struct aiColor4D own = b->from->mColors[0] ? b->from->mColors[0][index] : (struct aiColor4D){1, 1, 1, 1};
    float color[] = {own.r, own.g, own.b, own.a};
    if (!b->importer->gltf) lt_color_to_linear((lt_color){own.r, own.g, own.b}, 1, color), color[3] = 1;
    for (int i = 0; i < 4; i++) {
        extra->color[i] = (uint16_t)lt_clamp(color[i] * UINT16_MAX + 0.5, 0, UINT16_MAX);
        b->mesh->has_colors |= extra->color[i] < UINT16_MAX;
    }
}

static uint32_t add_corner(builder *b, unsigned index, lt_float4 face_normal) {
    const struct aiMesh *from = b->from;
    corner *own = &b->corners[b->corner_count];
    *own = (corner){.morphed_from = from->mNumAnimMeshes ? index : 0};
    lt_float4 position = point_of(from->mVertices[index]), normal = face_normal;
    if (!isfinite(lt_length4(position)))
        lt_import_refuse(b->importer, " a vertex's position is no number, or is too large; export it again");
    if (from->mNormals) normal = lt_unit4(point_of(from->mNormals[index]), face_normal);
    memcpy(own->vertex.position, &position, sizeof own->vertex.position);
    memcpy(own->vertex.normal, &normal, sizeof own->vertex.normal);
    const struct aiVector3D *uvs = from->mTextureCoords[b->mapping->set];
    for (int i = 0; uvs && i < 2; i++)
        own->vertex.uv[i] = glm_vec3_dot((float *)b->mapping->rows[i], (vec3){uvs[index].x, uvs[index].y, 1});
    set_color(b, index, &own->extra);
    set_joints(b, &b->influences[index], &own->extra);
    lt_map_entry *entry = lt_map_put(&b->known, own, sizeof *own);
    if (!entry->value) entry->value = &b->corners[b->corner_count++];
    return (uint32_t)((corner *)entry->value - b->corners);
}

static bool is_triangle(const struct aiMesh *from, const struct aiFace *face) {
    return face->mNumIndices == 3 && face->mIndices[0] < from->mNumVertices &&
           face->mIndices[1] < from->mNumVertices && face->mIndices[2] < from->mNumVertices;
}

static void add_triangles(builder *b) {
    const struct aiMesh *from = b->from;
    uint32_t *indices = LT_IMPORTED(b->importer, uint32_t, 3 * (size_t)from->mNumFaces);
    uint32_t *added = lt_alloc(from->mNumVertices * sizeof *added); /* from 1 */
    b->corners =
        lt_alloc(((from->mNormals ? from->mNumVertices : 3 * (size_t)from->mNumFaces) + 1) * sizeof(corner));
    b->mesh->source.indices = indices;
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++) {
        if (!is_triangle(from, face)) continue;
        const unsigned *own = face->mIndices;
        lt_float4 first = point_of(from->mVertices[own[0]]);
        lt_float4 normal = lt_unit4(
            lt_cross4(point_of(from->mVertices[own[1]]) - first, point_of(from->mVertices[own[2]]) - first),
            (lt_float4){0, 1, 0, 0});
        for (int i = 0; i < 3; i++) {
            if (!added[own[i]] || !from->mNormals) added[own[i]] = add_corner(b, own[i], normal) + 1;
            indices[b->mesh->source.index_count++] = added[own[i]] - 1;
        }
    }
    free(added);
}

static void store_vertices(builder *b) {
    lt_vertex *vertices = LT_IMPORTED(b->importer, lt_vertex, b->corner_count);
    lt_vertex_extra *extras = LT_IMPORTED(b->importer, lt_vertex_extra, b->corner_count);
    lt_bounds *moved = lt_alloc(b->joints.count * sizeof *moved);
    for (size_t joint = 0; joint < b->joints.count; joint++) moved[joint] = LT_NO_BOUNDS;
    for (size_t i = 0; i < b->corner_count; i++) {
        vertices[i] = b->corners[i].vertex;
        extras[i] = b->corners[i].extra;
        for (int k = 0; k < INFLUENCES && extras[i].weights[k] > 0; k++)
            moved[extras[i].joints[k]] =
                lt_bounds_with(moved[extras[i].joints[k]], lt_point_of(vertices[i].position));
    }
    for (size_t joint = 0; joint < b->joints.count; joint++) {
        b->joints.items[joint].centre = (moved[joint].low + moved[joint].high) / 2;
        b->joints.items[joint].half = (moved[joint].high - moved[joint].low) / 2;
    }
    free(moved);
    b->mesh->source.vertices = vertices;
    b->mesh->source.extras = extras;
    b->mesh->source.vertex_count = b->corner_count;
}

static void store_targets(builder *b) {
    const struct aiMesh *from = b->from;
    lt_morph_target *targets = LT_IMPORTED(b->importer, lt_morph_target, from->mNumAnimMeshes);
    lt_float4 *deltas =
        LT_IMPORTED(b->importer, lt_float4, 2 * (size_t)from->mNumAnimMeshes * b->corner_count);
    b->mesh->targets = targets;
    b->mesh->deltas = deltas;
    b->mesh->target_count = (int)from->mNumAnimMeshes;
    for (unsigned target = 0; target < from->mNumAnimMeshes; target++) {
        const struct aiAnimMesh *shape = from->mAnimMeshes[target];
        targets[target].name = lt_shared_text(b->importer->memory, shape->mName.data);
        for (size_t i = 0; i < b->corner_count; i++, deltas += 2) {
            unsigned index = b->corners[i].morphed_from;
            if (index >= shape->mNumVertices) continue;
            if (shape->mVertices)
                deltas[0] = point_of(shape->mVertices[index]) - point_of(from->mVertices[index]);
            if (shape->mNormals && from->mNormals)
                deltas[1] = point_of(shape->mNormals[index]) - point_of(from->mNormals[index]);
            targets[target].reach = lt_max4(targets[target].reach, lt_abs4(deltas[0]));
        }
    }
}

const lt_joint *lt_import_mesh(lt_importer *importer, const struct aiMesh *from, lt_mesh_data *out) {
    size_t material = from->mMaterialIndex < importer->model->materials.count ? from->mMaterialIndex : 0;
    out->material = &importer->model->materials.items[material];
    builder b = {importer, from, out, &importer->mappings[material], .known.borrows_keys = true};
    b.joint_of_bone = lt_alloc((from->mNumBones + 1) * sizeof *b.joint_of_bone);
    gather_influences(&b);
    add_triangles(&b);
    store_vertices(&b);
    store_targets(&b);
    out->joint_count = (int)b.joints.count;
    lt_map_free(&b.known, nullptr);
    free(b.corners);
    free(b.influences);
    free(b.joint_of_bone);
    return b.joints.items;
}
