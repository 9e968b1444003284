/* world/figure/player.h: plays one clip at a time, and fades from those before it. A figure has a player, and
   so has each of its layers. */
#pragma once
#include "data/event.h"
#include "world/model/model.h"

/* With more fades under way at once, the clip that shows least is dropped. */
enum { LT_MAX_STRANDS = 4 };

typedef struct {
    const lt_clip *clip;      /* nullptr: it leaves the pose as it is */
    const uint32_t *channels; /* the skeleton's, by the clip's; nullptr if they are the same */
    double time, speed;
    double share, fade; /* how far it has faded in, and how many seconds all of that takes */
    bool loops, has_ended;
} lt_strand;

typedef struct lt_player {
    lt_object *owner;
    struct lt_figure *figure;
    lt_string animation;
    double speed, fade;
    bool loops;

    lt_strand strands[LT_MAX_STRANDS]; /* the newest is last */
    int strand_count;
    uint32_t rig;      /* of the figure, when the clips were found */
    uint32_t serial;   /* it changes with each clip that starts */
    size_t place;      /* among the world's players, from 1; 0: it has never had a clip */
    lt_string resumed; /* the clip that last looped */
    double resumed_speed;
    bool returns, is_verified, has_warned;
} lt_player;

extern const lt_event_type lt_clip_ended_event, lt_clip_looped_event, *const lt_player_events[];
struct lt_world;
/* The event fires once all clips have been played on. */
void lt_world_post(struct lt_world *world, const lt_object *target, const lt_event_type *type,
                   const char *text);

void lt_player_open(lt_player *player, lt_object *owner, struct lt_figure *figure);
void lt_player_close(lt_player *player);
/* nullptr unless it is a figure or a layer. */
lt_player *lt_player_of(lt_object *object);
/* Checks its Animation. From now on, another one fades in. */
bool lt_player_verify(lt_player *player, lt_error *error);
/* The newest, with its clip found anew if the figure's rig has changed. */
lt_strand *lt_player_strand(lt_player *player);
/* Where in its clip the strand is. */
double lt_strand_time(const lt_strand *strand);
/* Goes back to the clip that last looped, or in a layer to none. */
void lt_player_resume(lt_player *player);

typedef struct {
    double speed, fade, time; /* a negative fade is the player's own, and a negative time the clip's start */
    bool loops, holds;
} lt_play_options;

/* Starts it anew even if it is playing. */
bool lt_player_play(lt_player *player, const char *name, lt_play_options options, lt_error *error);
/* Whether the clip that got this serial has ended, or has given way to another. */
bool lt_player_is_past(lt_player *player, uint32_t serial);

/* sampling.c. Changes `pose` to the player's. `scratch` has room for two poses. */
void lt_player_apply(lt_player *player, lt_float4 *pose, size_t channel_count, size_t bone_count,
                     lt_float4 *scratch);
/* Moves those channels of `pose` by that share of the way to `goal`. */
void lt_pose_blend(lt_float4 *pose, const lt_float4 *goal, size_t first, size_t end, size_t bone_count,
                   float share);

bool lt_player_accept_animation(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
bool lt_player_accept_time(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
bool lt_player_accept_loop(lt_object *object, const lt_value *value, lt_position at, lt_error *error);
void lt_player_read_time(lt_object *object, lt_value *value);
void lt_player_read_duration(lt_object *object, lt_value *value);

/* `at` is the offset of the lt_player. */
#define LT_PLAYER_PROPS(at)                                                                                  \
    {"Animation",                                                                                            \
     {LT_STRING},                                                                                            \
     (at) + offsetof(lt_player, animation),                                                                  \
     .accept = lt_player_accept_animation,                                                                   \
     .doc = "The clip that plays, by its name or its number from 1."},                                       \
        {"Time",                                                                                             \
         {LT_NUMBER},                                                                                        \
         .flags = LT_PROP_NOT_STORED,                                                                        \
         .accept = lt_player_accept_time,                                                                    \
         .read = lt_player_read_time,                                                                        \
         .doc = "Seconds into that clip. Setting it ends a fade."},                                          \
        {"Duration",                                                                                         \
         {LT_NUMBER},                                                                                        \
         .flags = LT_PROP_NOT_STORED | LT_PROP_READ_ONLY,                                                    \
         .read = lt_player_read_duration,                                                                    \
         .doc = "Of that clip, in seconds."},                                                                \
        {"Speed",                                                                                            \
         {LT_NUMBER, -1000, 1000},                                                                           \
         (at) + offsetof(lt_player, speed),                                                                  \
         "1",                                                                                                \
         .doc = "0 holds the pose, and below 0 it plays backwards."},                                        \
        {"Loop",                                                                                             \
         {LT_BOOL},                                                                                          \
         (at) + offsetof(lt_player, loops),                                                                  \
         "true",                                                                                             \
         .accept = lt_player_accept_loop,                                                                    \
         .doc = "If false, the clip plays once and keeps its last pose."},                                   \
        {"Fade",                                                                                             \
         {LT_NUMBER, 0, 1000},                                                                               \
         (at) + offsetof(lt_player, fade),                                                                   \
         "0.2",                                                                                              \
         .doc = "The seconds that it takes to fade from one clip to the next."}
