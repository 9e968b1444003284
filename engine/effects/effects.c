#include "effects/effects.h"

struct lt_effects {
    lt_registry *registry;
};

lt_effects *lt_effects_create(lt_registry *registry) {
    lt_effects *effects = LT_NEW(lt_effects);
    effects->registry = registry;
    return effects;
}

void lt_effects_destroy(lt_effects *effects) {
    free(effects);
}
