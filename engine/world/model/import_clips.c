/* Clips become tracks, each of one channel of a pose. */
#include "world/model/importer.h"

typedef struct {
    lt_importer *importer;
    LT_ARRAY(lt_clip) clips;
    LT_ARRAY(lt_track) tracks; /* of the clip at hand */
    lt_map timelines;
} builder;

/* Equal timelines are stored once, so that playing seeks the key once for all of their tracks. */
static const float *shared_times(builder *b, const float *times, size_t count) {
    lt_map_entry *entry = lt_map_put(&b->timelines, times, count * sizeof *times);
    if (!entry->value) entry->value = lt_shared_copy(b->importer->memory, times, count, sizeof *times);
    return entry->value;
}

/* It takes over the values. */
static void add_track(builder *b, lt_track track, lt_float4 *values) {
    if (!track.key_count) return free(values);
    bool is_cubic = track.interpolation == LT_KEYS_CUBIC, is_constant = !is_cubic;
    size_t count = (is_cubic ? 3 : 1) * (size_t)track.key_count;
    for (size_t i = 0; i < count; i++) {
        if (!isfinite(lt_length4(values[i]) + track.times[is_cubic ? i / 3 : i]))
            lt_import_refuse(b->importer, " a key of a clip is no number, or is too large; export it again");
        if (track.is_rotation && !is_cubic) values[i] = lt_unit4(values[i], (lt_float4){0, 0, 0, 1});
        is_constant &= lt_lanes_are_zero(values[i] != values[0]);
    }
    if (is_constant) count = track.key_count = 1;
    track.times = shared_times(b, track.times, track.key_count);
    track.values = lt_shared_copy(b->importer->memory, values, count, sizeof *values);
    LT_PUSH(b->tracks, track);
    free(values);
}

static int compare_timelines(const void *left, const void *right) {
    const lt_track *a = left, *b = right;
    if (a->times != b->times) return a->times < b->times ? -1 : 1;
    return (a->channel > b->channel) - (a->channel < b->channel);
}

static void end_clip(builder *b, const char *name, double duration) {
    lt_shared *memory = b->importer->memory;
    if (b->tracks.count) qsort(b->tracks.items, b->tracks.count, sizeof(lt_track), compare_timelines);
    LT_PUSH(b->clips, (lt_clip){lt_shared_text(memory, name), lt_clamp(duration, 0, 1e9),
                                lt_shared_copy(memory, b->tracks.items, b->tracks.count, sizeof(lt_track)),
                                b->tracks.count});
    b->tracks.count = 0;
}

/* Weights take a track for each four of them. */
static void add_channel(builder *b, int bone, const lt_gltf_channel *from) {
    const lt_bone *own = &b->importer->model->bones.items[bone];
    bool is_weights = from->path == LT_PATH_WEIGHTS;
    size_t count = (from->interpolation == LT_KEYS_CUBIC ? 3 : 1) * from->key_count;
    for (size_t part = 0; part < (size_t)(is_weights ? own->morph_channels : 1); part++) {
        lt_float4 *values = lt_alloc(count * sizeof *values);
        for (size_t i = 0; i < count; i++)
            for (size_t lane = 0; lane < 4 && 4 * part + lane < from->width; lane++)
                values[i][lane] = from->values[i * from->width + 4 * part + lane];
        size_t channel =
            is_weights ? (size_t)own->first_morph + part : (size_t)bone * LT_BONE_CHANNELS + from->path;
        add_track(b,
                  (lt_track){from->times, nullptr, (uint32_t)from->key_count, (uint32_t)channel,
                             from->interpolation, from->path == LT_PATH_ROTATION},
                  values);
    }
}

static void add_gltf_clip(builder *b, size_t clip) {
    lt_importer *importer = b->importer;
    double duration = 0;
    for (size_t i = 0; i < lt_gltf_channel_count(importer->gltf, clip); i++) {
        lt_gltf_channel channel;
        if (!lt_gltf_read_channel(importer->gltf, clip, i, &channel, importer->fault))
            lt_end_isolated_work(importer->memory);
        char *number = lt_format("%zu", channel.node);
        int bone = lt_import_bone_named(importer, number);
        free(number);
        if (channel.key_count) duration = fmax(duration, channel.times[channel.key_count - 1]);
        if (bone >= 0) add_channel(b, bone, &channel);
    }
    end_clip(b, lt_gltf_clip_name(importer->gltf, clip), duration);
}

/* Ogre adds a key's translation in the parent's space, but assimp has applied it in the bone's own. */
static lt_float4 as_ogre_has_it(const lt_float4 *rest, lt_float4 position) {
    lt_affine bound = lt_bone_affine(rest);
    lt_float4 corrected = rest[LT_PATH_POSITION];
    for (int i = 0; i < 3; i++)
        corrected[i] += lt_dot4(bound.columns[i], position - rest[LT_PATH_POSITION]) /
                        fmaxf(lt_dot4(bound.columns[i], bound.columns[i]), FLT_MIN);
    return corrected;
}

static void add_keys(builder *b, int bone, lt_key_path path, const struct aiNodeAnim *from, double ticks) {
    const lt_importer *importer = b->importer;
    const unsigned counts[] = {from->mNumPositionKeys, from->mNumRotationKeys, from->mNumScalingKeys};
    const struct aiVectorKey *vectors = path == LT_PATH_POSITION ? from->mPositionKeys : from->mScalingKeys;
    bool is_ogre = importer->format == LT_FORMAT_OGRE || importer->format == LT_FORMAT_OGRE_SKELETON;
    size_t first = (size_t)bone * LT_BONE_CHANNELS;
    float *times = lt_alloc(counts[path] * sizeof *times);
    lt_float4 *values = lt_alloc(counts[path] * sizeof *values);
    for (size_t i = 0; i < counts[path]; i++) {
        if (path == LT_PATH_ROTATION) {
            struct aiQuatKey key = from->mRotationKeys[i];
            times[i] = (float)(key.mTime / ticks);
            values[i] = (lt_float4){key.mValue.x, key.mValue.y, key.mValue.z, key.mValue.w};
            continue;
        }
        times[i] = (float)(vectors[i].mTime / ticks);
        values[i] = (lt_float4){vectors[i].mValue.x, vectors[i].mValue.y, vectors[i].mValue.z};
        if (is_ogre && path == LT_PATH_POSITION)
            values[i] = as_ogre_has_it(&importer->model->rest.items[first], values[i]);
    }
    add_track(b,
              (lt_track){times, nullptr, counts[path], (uint32_t)first + path,
                         .is_rotation = path == LT_PATH_ROTATION},
              values);
    free(times);
}

/* Its name is the node's, a star and a number. A key lists only some targets; the others keep their weights.
 */
static void add_weights(builder *b, const struct aiMeshMorphAnim *from, double ticks) {
    char *name = lt_copy_text(from->mName.data, strcspn(from->mName.data, "*"));
    int bone = lt_import_bone_named(b->importer, name);
    free(name);
    if (bone < 0) return;
    size_t width = 4 * (size_t)b->importer->model->bones.items[bone].morph_channels;
    float *times = lt_alloc(from->mNumKeys * sizeof *times),
          *weights = lt_alloc(from->mNumKeys * width * sizeof *weights);
    for (size_t i = 0; i < from->mNumKeys; i++) {
        const struct aiMeshMorphKey *key = &from->mKeys[i];
        times[i] = (float)(key->mTime / ticks);
        if (i > 0) memcpy(weights + i * width, weights + (i - 1) * width, width * sizeof *weights);
        for (unsigned k = 0; k < key->mNumValuesAndWeights; k++)
            if (key->mValues[k] < width) weights[i * width + key->mValues[k]] = (float)key->mWeights[k];
    }
    add_channel(
        b, bone,
        &(lt_gltf_channel){0, LT_PATH_WEIGHTS, LT_KEYS_LINEAR, from->mNumKeys, width, times, weights});
    free(times);
    free(weights);
}

static void add_clip(builder *b, const struct aiAnimation *from) {
    const double usual_ticks = 25;
    double ticks = from->mTicksPerSecond > 0 ? from->mTicksPerSecond : usual_ticks;
    for (unsigned i = 0; i < from->mNumChannels; i++) {
        int bone = lt_import_bone_named(b->importer, from->mChannels[i]->mNodeName.data);
        for (lt_key_path path = LT_PATH_POSITION; bone >= 0 && path <= LT_PATH_SCALE; path++)
            add_keys(b, bone, path, from->mChannels[i], ticks);
    }
    for (unsigned i = 0; i < from->mNumMorphMeshChannels; i++)
        add_weights(b, from->mMorphMeshChannels[i], ticks);
    end_clip(b, from->mName.data, from->mDuration / ticks);
}

void lt_import_clips(lt_importer *importer) {
    builder b = {importer};
    for (size_t i = 0; importer->gltf && i < lt_gltf_clip_count(importer->gltf); i++) add_gltf_clip(&b, i);
    for (unsigned i = 0; i < importer->scene->mNumAnimations; i++)
        add_clip(&b, importer->scene->mAnimations[i]);
    LT_SHARE(importer, importer->model->clips, b.clips);
    free(b.clips.items);
    free(b.tracks.items);
}
