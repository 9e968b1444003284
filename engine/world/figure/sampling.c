/* From clips to poses. */
#include "world/figure/figure.h"

/* Where a time lies among the keys of a timeline. */
typedef struct {
    const float *times;
    uint32_t key;
    float share, span; /* of the way to the next key, and the seconds between the two; both 0 at either end */
} moment;

static moment find_moment(const lt_track *track, float time) {
    const float *times = track->times;
    uint32_t low = 0, high = track->key_count - 1;
    if (time < times[0]) return (moment){times};
    if (!(time < times[high])) return (moment){times, high};
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (times[middle] <= time)
            low = middle;
        else
            high = middle;
    }
    float span = times[high] - times[low];
    return (moment){times, low, (time - times[low]) / span, span};
}

/* Slerp, as a normalised straight blend at a corrected share. Within the angle that keys usually span, the
   first term of the correction's series is exact to 1e-5. */
static inline lt_float4 turn_towards(lt_float4 from, lt_float4 to, float share) {
    float cosine = lt_dot4(from, to), side = copysignf(1, cosine), centred = 2 * share - 1;
    cosine *= side;
    if (cosine > 0.95F) {
        share += centred * (centred * centred - 1) * (1 / 12.0F) * (1 - cosine);
    } else {
        float half = acosf(cosine) / 2;
        share = (1 + tanf(centred * half) / tanf(half)) / 2;
    }
    lt_float4 sum = from * (1 - share) + to * (share * side);
    return sum / lt_length4(sum);
}

static lt_float4 along_spline(const lt_track *track, moment at) {
    const lt_float4 *key = track->values + 3 * (size_t)at.key;
    float t = at.share, rest = 1 - t;
    lt_float4 value = key[1];
    if (t > 0)
        value = (key[1] * (1 + 2 * t) + key[2] * (at.span * t)) * (rest * rest) +
                (key[4] * (1 + 2 * rest) - key[3] * (at.span * rest)) * (t * t);
    return track->is_rotation ? lt_unit4(value, (lt_float4){0, 0, 0, 1}) : value;
}

static inline lt_float4 value_at(const lt_track *track, moment at) {
    if (track->interpolation == LT_KEYS_CUBIC) return along_spline(track, at);
    const lt_float4 *key = track->values + at.key;
    if (at.share == 0 || track->interpolation == LT_KEYS_STEP) return key[0];
    return track->is_rotation ? turn_towards(key[0], key[1], at.share)
                              : key[0] + (key[1] - key[0]) * at.share;
}

static void sample(const lt_strand *strand, lt_float4 *restrict pose) {
    if (!strand->clip) return;
    float time = (float)lt_strand_time(strand);
    moment at = {};
    const lt_track *end = strand->clip->tracks + strand->clip->track_count;
    for (const lt_track *track = strand->clip->tracks; track < end; track++) {
        uint32_t channel = strand->channels ? strand->channels[track->channel] : track->channel;
        if (track->times != at.times) at = find_moment(track, time);
        if (channel != LT_NO_CHANNEL) pose[channel] = value_at(track, at);
    }
}

void lt_pose_blend(lt_float4 *pose, const lt_float4 *goal, size_t first, size_t end, size_t bone_count,
                   float share) {
    size_t i = first;
    for (; i < end && i < bone_count * LT_BONE_CHANNELS; i += LT_BONE_CHANNELS) {
        pose[i + LT_PATH_POSITION] += (goal[i + LT_PATH_POSITION] - pose[i + LT_PATH_POSITION]) * share;
        pose[i + LT_PATH_ROTATION] =
            turn_towards(pose[i + LT_PATH_ROTATION], goal[i + LT_PATH_ROTATION], share);
        pose[i + LT_PATH_SCALE] += (goal[i + LT_PATH_SCALE] - pose[i + LT_PATH_SCALE]) * share;
    }
    for (; i < end; i++) pose[i] += (goal[i] - pose[i]) * share;
}

void lt_player_apply(lt_player *player, lt_float4 *pose, size_t channel_count, size_t bone_count,
                     lt_float4 *scratch) {
    lt_player_strand(player);
    size_t size = channel_count * sizeof *pose;
    lt_float4 *below = scratch, *next = scratch + channel_count;
    if (player->strand_count > 1) memcpy(below, pose, size);
    sample(player->strands, pose);
    for (int i = 1; i < player->strand_count; i++) {
        sample(&player->strands[i], memcpy(next, below, size));
        lt_pose_blend(pose, next, 0, channel_count, bone_count, (float)player->strands[i].share);
    }
}
