/* world/figure/garment.h: what fills a slot of an avatar: "robe.glb", or one node of a file, "men.glb#Robe".
 */
#pragma once
#include "world/figure/figure.h"

/* All zero is nothing. */
typedef struct {
    lt_string source;
    lt_model *model;
} lt_garment;

typedef struct {
    lt_object object;
    lt_string slot;
    lt_garment garment;
    lt_coat coat;
    bool is_visible;
} lt_part;

/* Takes the model that the new source names, if the figure can wear it. */
bool lt_garment_accept(lt_garment *garment, const lt_figure *figure, const char *source, const lt_file *from,
                       lt_error *error);

typedef LT_LIST(const lt_placement) lt_placements;

/* Fails unless the file has the meshes that `source` names, and `skeleton`, if there is one, all of their
 * bones. */
bool lt_garment_meshes(const lt_model *model, const char *source, lt_model *skeleton, lt_placements *out,
                       lt_error *error);
