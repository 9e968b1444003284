/* Text3D: text that follows a node. It faces the screen, and is drawn at the size that it has there,
   so it is sharp at any distance. All of it takes one call. */
#include "data/property.h"
#include "world/flat/flats.h"

typedef struct lt_world_text {
    lt_node node;
    size_t index; /* in the world's list */
    lt_string text, font_name, language;
    const lt_fontdef *font_def;
    lt_color color, end_color, outline_color;
    double font_size, size, outline, opacity, offset[2];
    bool is_bold, is_on_top, is_laid_out;
    lt_text_layout layout;
} world_text;

enum { SMALLEST_EM = 3 };

/* In device pixels; `at[2]` is the depth in clip space. */
typedef struct {
    vec3 at;
    float em, distance;
} projection;

static float font_size_of(const world_text *self) {
    if (self->font_size > 0) return (float)self->font_size;
    return self->font_def && self->font_def->size > 0 ? (float)lt_clamp(self->font_def->size, 1, 512)
                                                      : LT_DEFAULT_FONT_SIZE;
}

/* Sizes go in steps of 3%, so that a text which comes nearer does not need new glyphs in every frame. */
static float in_steps(float em) {
    return exp2f(roundf(log2f(em) * 24) / 24);
}

static bool project(const lt_sight *sight, const world_text *self, lt_screen screen, projection *out) {
    const lt_world *world = sight->world;
    uint32_t row = self->node.object.row;
    if (!(world->flags[row] & LT_ROW_IS_SHOWN) || !self->text.length || self->opacity == 0) return false;
    const lt_float4 *rows = world->transforms[row].rows;
    lt_float4 place = {rows[0][3], rows[1][3], rows[2][3]};
    if (!lt_sight_includes(sight, row) || !lt_clipper_keeps(world, lt_node_clipper(&self->node), place))
        return false;
    place += lt_parallax_shift(&sight->lens, lt_node_layering(&self->node).parallax);
    vec4 *matrix = (vec4 *)sight->view.view_projection, clip;
    glm_mat4_mulv(matrix, (vec4){place[0], place[1], place[2], 1}, clip);
    if (!(clip[3] > 0 && fabsf(clip[2]) <= clip[3])) return false;
    float width = (float)screen.width, height = (float)screen.height;
    *out = (projection){{(clip[0] / clip[3] + 1) * width / 2, (1 - clip[1] / clip[3]) * height / 2,
                         self->is_on_top ? -1 : clip[2] / clip[3]},
                        font_size_of(self) * screen.scale,
                        lt_dot4(place - sight->eye, sight->forward)};
    if (self->size > 0) {
        float pixels_a_unit =
            glm_vec3_norm((vec3){matrix[0][1], matrix[1][1], matrix[2][1]}) * height / 2 / clip[3];
        out->em = in_steps((float)self->size * glm_vec3_norm((vec3){rows[0][1], rows[1][1], rows[2][1]}) *
                           pixels_a_unit);
    }
    float reach = out->em * ((float)self->text.length + 2) +
                  (float)(fabs(self->offset[0]) + fabs(self->offset[1])) * screen.scale;
    return out->em >= SMALLEST_EM && out->em <= 2 * height + 512 && out->at[0] > -reach &&
           out->at[0] < width + reach && out->at[1] > -reach && out->at[1] < height + reach;
}

static const lt_text_layout *layout_of(world_text *self) {
    lt_font *font = lt_fonts_get(self->node.world->services.fonts, self->font_def,
                                 self->language.length ? self->language.bytes : nullptr);
    lt_text_style style = {lt_font_variant(font, self->is_bold, false), font_size_of(self)};
    if (!self->is_laid_out || !lt_text_has_font(&self->layout, style.font) ||
        style.size != self->layout.style.size)
        lt_text_lay_out(&self->layout, self->text.bytes, self->text.length, style, SIZE_MAX,
                        self->node.object.at);
    self->is_laid_out = true;
    return &self->layout;
}

static uint32_t faded(const world_text *self, lt_color color) {
    color.a *= (float)self->opacity;
    return lt_color_pack(color);
}

static void paint(lt_sight *sight, world_text *self, lt_screen screen, const projection *p) {
    const lt_text_layout *layout = layout_of(self);
    float scale = p->em / layout->style.size, pitch = lt_text_line_height(layout->style.size);
    lt_rect area = {(p->at[0] + (float)self->offset[0] * screen.scale) / scale,
                    (p->at[1] + (float)self->offset[1] * screen.scale) / scale -
                        lt_text_height(layout, pitch) / 2};
    lt_text_placing placing = {area,
                               0.5F,
                               pitch,
                               scale,
                               lt_box_of(0, 0, screen.width, screen.height),
                               faded(self, self->color),
                               faded(self, self->end_color.a > 0 ? self->end_color : self->color),
                               .outline_color = faded(self, self->outline_color),
                               .outline = (float)self->outline};
    size_t first = sight->text_quads.count;
    if (lt_box_is_empty(lt_text_paint(layout, &placing, &sight->text_quads))) sight->text_quads.count = first;
    for (size_t i = first; i < sight->text_quads.count; i++)
        lt_quad_set_depth(&sight->text_quads.items[i], p->at[2]);
}

void lt_sight_paint_texts(lt_sight *sight, lt_screen screen) {
    lt_world *world = sight->world;
    sight->text_quads.count = 0;
    LT_RESERVE(world->sorted, 2 * world->texts.count);
    size_t count = 0;
    projection p;
    for (uint32_t i = 0; i < world->texts.count; i++)
        if (project(sight, world->texts.items[i], screen, &p))
            world->sorted.items[count++] =
                (lt_sort_item){world->texts.items[i]->is_on_top ? 1 / p.distance : -p.distance, i};
    if (count == 0) return;
    lt_sort(world->sorted.items, world->sorted.items + count, count);
    lt_atlas_begin_frame(lt_fonts_atlas(world->services.fonts));
    for (size_t i = 0; i < count; i++) {
        world_text *self = world->texts.items[world->sorted.items[i].value];
        if (project(sight, self, screen, &p)) paint(sight, self, screen, &p);
    }
}

void lt_sight_draw_texts(lt_sight *sight, lt_gfx *gfx, lt_target *target) {
    size_t count = sight->text_quads.count;
    if (count == 0) return;
    if (!sight->text_batch) lt_quads_use_depth(sight->text_batch = lt_quads_create(gfx));
    lt_quads_clear(sight->text_batch);
    memcpy(lt_quads_reserve(sight->text_batch, count), sight->text_quads.items, count * sizeof(lt_quad));
    lt_quads_commit(sight->text_batch, count, (lt_quad_picture){}, nullptr);
    lt_quads_draw(sight->text_batch, target,
                  lt_atlas_texture(lt_fonts_atlas(sight->world->services.fonts), gfx));
}

static bool accept_text(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)value, (void)at, (void)error;
    ((world_text *)object)->is_laid_out = false;
    return true;
}

static bool accept_font(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    world_text *self = (world_text *)object;
    const lt_fontdef *def = nullptr;
    if (value->text_length && !(def = lt_fontdefs_find(lt_fonts_definitions(self->node.world->services.fonts),
                                                       value->text, at.file, error)))
        return false;
    self->font_def = def;
    return true;
}

static bool accept_language(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    (void)at;
    return !value->text_length || lt_language_check(value->text, error) ||
           lt_property_blame(lt_type_field(object->type, "Language"), error);
}

static void read_font_size(lt_object *object, lt_value *value) {
    value->number = font_size_of((world_text *)object);
}

static void create(lt_object *object) {
    world_text *self = (world_text *)object;
    self->index = self->node.world->texts.count;
    LT_PUSH(self->node.world->texts, self);
}

static void destroy(lt_object *object) {
    world_text *self = (world_text *)object;
    lt_world *world = self->node.world;
    world_text *last = world->texts.items[--world->texts.count];
    world->texts.items[last->index = self->index] = last;
    lt_text_layout_free(&self->layout);
}

#define AT(member) offsetof(world_text, member)
static const lt_prop props[] = {
    {"Text",
     {LT_STRING},
     AT(text),
     .flags = LT_PROP_TRANSLATED,
     .accept = accept_text,
     .doc = "What it says, centred on its position."},
    {"Font",
     {LT_STRING},
     AT(font_name),
     .flags = LT_PROP_NAMES_FILE | LT_PROP_NAMES_DEFINITION,
     .accept = accept_font,
     .doc = "The name of a font in a .fontdef file."},
    {"Language",
     {LT_STRING},
     AT(language),
     .accept = accept_language,
     .doc = "A tag such as zh-TW or ja. By default, the game's."},
    {"FontSize",
     {LT_NUMBER, 4, 512},
     AT(font_size),
     .read = read_font_size,
     .doc = "The em size in pixels, at any distance. By default that of its `Font`, or 16."},
    {"Size",
     {LT_NUMBER, 0, 1e6},
     AT(size),
     .doc = "Above 0, the em size in world units in place of that: it then shrinks with distance, and "
            "follows `Scale`."},
    {"Bold", {LT_BOOL}, AT(is_bold), .doc = "Whether it is bold."},
    {"TextColor",
     {LT_COLOR},
     AT(color),
     "#ffffff",
     .doc = "The colour of the text. Lights do not change it."},
    {"TextColorEnd",
     {LT_COLOR},
     AT(end_color),
     .doc = "Makes each glyph a gradient that ends, at the bottom, in this colour."},
    {"TextOutline",
     {LT_NUMBER, 0, 16},
     AT(outline),
     "1.5",
     .doc = "The width of its outline, in pixels at `FontSize`."},
    {"TextOutlineColor", {LT_COLOR}, AT(outline_color), "#000000", .doc = "The colour of that outline."},
    {"Opacity", {LT_NUMBER, 0, 1}, AT(opacity), "1", .doc = "Of the text and its outline."},
    {"Offset",
     {LT_VEC2, -10000, 10000},
     AT(offset),
     .doc = "Moves it on the screen, in pixels to the right and down."},
    {"OnTop", {LT_BOOL}, AT(is_on_top), .doc = "Whether it shows through what stands in front of it."},
    {}};

const lt_class lt_text_3d_class = {
    .name = "Text3D",
    .base = &lt_node_class,
    .size = sizeof(world_text),
    .props = props,
    .create = create,
    .destroy = destroy,
    .doc = "Text in the world, such as a name plate or a damage number. It faces the screen."};
