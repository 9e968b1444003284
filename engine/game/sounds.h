/* game/sounds.h: what joins sound to the world, the scenes and the pause. */
#pragma once
#include "audio/audio.h"
#include "game/game.h"
#include "world/node.h"

typedef struct {
    lt_node node;
    lt_string source;
    lt_voice voice;
    bool is_playing;
} lt_sound_node;

/* sound_node.c. Its context is the lt_game. */
extern const lt_class lt_sound_class;
extern const lt_event_type lt_sound_finished_event;

/* Plays so much of all sounds, and fires their events. Call it when all has moved. */
void lt_sounds_advance(lt_game *game, double real_seconds);
