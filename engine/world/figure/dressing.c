/* Which meshes a figure has, and the surface of each. */
#include "world/figure/figure.h"

static const lt_image *image_of(const lt_model_material *material, int map) {
    return material->maps[map].picture ? material->maps[map].picture->image : nullptr;
}

static uint32_t features_of(const lt_mesh_data *mesh, const lt_image *image, bool is_lit) {
    const lt_model_material *material = mesh->material;
    is_lit &= !material->is_unlit;
    bool is_cut = material->alpha == LT_ALPHA_CUT ||
                  (material->alpha == LT_ALPHA_BY_PICTURE && image && image->has_alpha);
    bool lacks_glow_map = material->maps[LT_MAP_GLOW].picture && !image_of(material, LT_MAP_GLOW);
    bool glows = is_lit && !lt_lanes_are_zero(material->glow > 0) && !lacks_glow_map;
    return LT_DRAW_MODEL | (is_lit ? LT_DRAW_LIT : 0) | (mesh->influence_count > 1 ? LT_DRAW_TWO_JOINTS : 0) |
           (mesh->influence_count > 2 ? LT_DRAW_FOUR_JOINTS : 0) |
           (mesh->target_count ? LT_DRAW_MORPHED : 0) | (mesh->has_colors ? LT_DRAW_COLORS : 0) |
           (is_cut ? LT_DRAW_CUT : 0) | (material->alpha == LT_ALPHA_BLENDED ? LT_DRAW_BLENDED : 0) |
           (material->is_two_sided ? LT_DRAW_TWO_SIDED : 0) |
           (is_lit && image_of(material, LT_MAP_NORMAL) ? LT_DRAW_NORMAL_MAP : 0) |
           (!glows                            ? 0
            : image_of(material, LT_MAP_GLOW) ? LT_DRAW_GLOW_MAP
                                              : LT_DRAW_GLOWS);
}

/* A part's colour and shifts add to its avatar's, and its pictures replace them. */
static lt_coat combine(lt_coat coat, const lt_coat *part) {
    if (!part) return coat;
    coat.color = (lt_color){coat.color.r * part->color.r, coat.color.g * part->color.g,
                            coat.color.b * part->color.b, coat.color.a * part->color.a};
    if (part->image) coat.image = part->image;
    if (part->hues.mask) coat.hues.mask = part->hues.mask;
    coat.hues.shift += part->hues.shift;
    for (int i = 0; i < 3; i++) coat.hues.region_shifts[i] += part->hues.region_shifts[i];
    return coat;
}

static void style(const lt_solid *solid, const lt_piece *piece, lt_coat coat) {
    const lt_model_material *material = piece->mesh->material;
    lt_batch_key key = {piece->mesh, coat.image ? coat.image : image_of(material, LT_MAP_COLOR)};
    key.features = features_of(piece->mesh, key.image, solid->is_lit);
    /* One program then serves all parts, so a swap compiles none, and both sides of a seam round alike. */
    if (solid->node.object.type->class == &lt_avatar_class)
        key.features |= LT_DRAW_TWO_JOINTS | LT_DRAW_FOUR_JOINTS;
    lt_solid_style_row(
        solid, piece->row,
        (lt_styling){
            key, coat.color, coat.hues, material->specular, material->specular_power, {1, 1}, piece->record});
}

lt_piece *lt_dresser_add(lt_dresser *dresser, const lt_model *owner, const lt_placement *placement,
                         const lt_joint *joints, const lt_coat *part) {
    lt_figure *figure = dresser->figure;
    const lt_bone *bone = &owner->data->bones.items[placement->bone];
    lt_piece *piece = lt_solid_put_piece(
        &figure->solid, dresser->count++,
        (lt_piece){placement->mesh, joints, bone->name,
                   owner == figure->skeleton ? nullptr : owner->data->rest.items + bone->first_morph,
                   bone->first_morph});
    style(&figure->solid, piece, combine(figure->solid.coat, part));
    return piece;
}

void lt_figure_dress(lt_solid *solid) {
    lt_figure *figure = (lt_figure *)solid;
    lt_dresser dresser = {figure};
    lt_object *object = &figure->solid.node.object;
    if (figure->skeleton && object->type->class == &lt_avatar_class)
        lt_avatar_dress(&dresser);
    else if (figure->skeleton)
        LT_EACH (placement, figure->skeleton->data->placements)
            lt_dresser_add(&dresser, figure->skeleton, placement, placement->joints, nullptr);
    lt_solid_drop_pieces(solid, dresser.count);
    lt_row_set_add(&figure->solid.node.world->dirty, object->row);
}
