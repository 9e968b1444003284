/* game/language.h: which language the game is in, at its start and after. */
#pragma once
#include "game/game.h"

extern const lt_event_type lt_language_changed_event;

/* For when game.xml has been read. */
void lt_game_choose_language(lt_game *game);
/* Puts the game's text in that language. Fails, and changes nothing, if a .po file for it has a fault. */
bool lt_game_use_language(lt_game *game, const char *tag, lt_error *error);

/* The languages of the engine's own labels. */
typedef enum {
    LT_LABELS_SIMPLIFIED,
    LT_LABELS_TRADITIONAL,
    LT_LABELS_ENGLISH,
    LT_LABEL_LANGUAGE_COUNT
} lt_label_language;
extern const char *const lt_label_language_tags[LT_LABEL_LANGUAGE_COUNT];
lt_label_language lt_game_label_language(const lt_game *game);
