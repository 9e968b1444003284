#include "ui/look.h"

#include "audio/audio.h"
#include "ui/widget.h"

enum { FIRST_FIELD = 2 }; /* after Name and Type */

static bool accept_frame(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    const lt_ui *ui = object->type->context;
    return lt_images_get(ui->services.images, value->text, at.file, &((lt_styled *)object)->look.frame,
                         error);
}

#define ACCEPT_SOUND(name, kind)                                                                             \
    static bool name(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {            \
        return lt_audio_find(((lt_ui *)object->type->context)->services.audio, value->text, at.file,         \
                             &((lt_styled *)object)->look.sounds[kind], error);                              \
    }
ACCEPT_SOUND(accept_click_sound, LT_CLICK_SOUND)
ACCEPT_SOUND(accept_hover_sound, LT_HOVER_SOUND)
ACCEPT_SOUND(accept_change_sound, LT_CHANGE_SOUND)

static void read_font_size(lt_object *object, lt_value *value) {
    if (lt_object_is(object, &lt_widget_class.class)) value->number = ((lt_widget *)object)->font_size;
}

static void read_bold(lt_object *object, lt_value *value) {
    if (lt_object_is(object, &lt_widget_class.class))
        value->boolean = lt_font_is_bold(((lt_widget *)object)->font);
}

static const char *const gradient_names[] = {"Down", "Across", nullptr};

#define AT(member) offsetof(lt_styled, look.member)
static const lt_prop props[] = {
    {"Background", {LT_COLOR}, AT(background), .dirties = LT_UI_PAINT, .doc = "The colour that fills it."},
    {"BackgroundEnd",
     {LT_COLOR},
     AT(background_end),
     .dirties = LT_UI_PAINT,
     .doc = "Makes the fill a gradient that ends in this colour."},
    {"Gradient",
     {LT_ENUM, .names = gradient_names},
     AT(shades_across),
     .dirties = LT_UI_PAINT,
     .doc = "The way the gradient runs."},
    {"BorderColor",
     {LT_COLOR},
     AT(border_color),
     .dirties = LT_UI_PAINT,
     .doc = "The colour of its outline."},
    {"BorderWidth",
     {LT_NUMBER, 0, 64},
     AT(border_width),
     .dirties = LT_UI_PAINT,
     .doc = "The outline's width, inside its rectangle."},
    {"Radius", {LT_NUMBER, 0, 1000}, AT(radius), .dirties = LT_UI_PAINT, .doc = "How round its corners are."},
    {"ShadowColor",
     {LT_COLOR},
     AT(shadow_color),
     .dirties = LT_UI_PAINT,
     .doc = "The colour of its shadow or glow."},
    {"ShadowBlur",
     {LT_NUMBER, 0, 64},
     AT(shadow_blur),
     .dirties = LT_UI_PAINT,
     .doc = "How far the shadow fades out."},
    {"ShadowOffset",
     {LT_VEC2, -64, 64},
     AT(shadow_offset),
     .dirties = LT_UI_PAINT,
     .doc = "How far the shadow is moved."},
    {"Frame",
     {LT_STRING},
     offsetof(lt_styled, frame_name),
     .dirties = LT_UI_PAINT,
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_frame,
     .doc = "An image drawn over the fill as a nine-slice frame."},
    {"FrameSlice",
     {LT_EDGES, 0, LT_MAX_IMAGE_SIDE},
     AT(frame_slice),
     .dirties = LT_UI_PAINT,
     .doc = "The edges of `Frame` that do not stretch, in its pixels."},
    {"TextColor",
     {LT_COLOR},
     AT(text_color),
     .dirties = LT_UI_PAINT,
     .doc = "The colour of its text or symbol."},
    {"TextColorEnd",
     {LT_COLOR},
     AT(text_end_color),
     .dirties = LT_UI_PAINT,
     .doc = "Makes each glyph a gradient that ends, at the bottom, in this colour."},
    {"TextOutline",
     {LT_NUMBER, 0, 16},
     AT(text_outline),
     .dirties = LT_UI_PAINT,
     .doc = "The width of an outline around its text."},
    {"TextOutlineColor",
     {LT_COLOR},
     AT(text_outline_color),
     "#000000",
     LT_UI_PAINT,
     .doc = "The colour of that outline."},
    {"TextShadowColor",
     {LT_COLOR},
     AT(text_shadow_color),
     .dirties = LT_UI_PAINT,
     .doc = "Gives its text a shadow of this colour."},
    {"TextShadowOffset",
     {LT_VEC2, -32, 32},
     AT(text_shadow_offset),
     "1 1",
     LT_UI_PAINT,
     .doc = "How far that shadow is moved."},
    {"Bold",
     {LT_BOOL},
     AT(is_bold),
     .dirties = LT_UI_INHERIT,
     .read = read_bold,
     .doc = "Whether its text, and that of its children, is bold."},
    {"FontSize",
     {LT_NUMBER, 4, 512},
     AT(font_size),
     .dirties = LT_UI_INHERIT,
     .read = read_font_size,
     .doc = "The em size in pixels, for it and its children. By default that of its `Font`, or else its "
            "parent's, or 16."},
    {"Padding",
     {LT_EDGES, 0, 10000},
     AT(padding),
     .dirties = LT_UI_CONTENT,
     .doc = "The space between its edges and its content."},
    {"Brightness",
     {LT_NUMBER, -1, 1},
     AT(brightness),
     .dirties = LT_UI_PAINT,
     .doc = "Moves the fill and the outline towards white, or below 0 towards black."},
    {"Fade",
     {LT_NUMBER, 0, 1},
     AT(fade),
     .dirties = LT_UI_PAINT,
     .doc = "How far its own drawing is faded out."},
    {"Transition",
     {LT_NUMBER, 0, 10},
     AT(transition),
     .dirties = LT_UI_PAINT,
     .doc = "The seconds that a change into this look takes."},
    {"ClickSound",
     {LT_STRING},
     offsetof(lt_styled, sound_names[LT_CLICK_SOUND]),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_click_sound,
     .doc = "A sound for when it is clicked, or pressed by a key."},
    {"HoverSound",
     {LT_STRING},
     offsetof(lt_styled, sound_names[LT_HOVER_SOUND]),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_hover_sound,
     .doc = "A sound for when the mouse comes over it, or a key gives it the focus."},
    {"ChangeSound",
     {LT_STRING},
     offsetof(lt_styled, sound_names[LT_CHANGE_SOUND]),
     .flags = LT_PROP_NAMES_FILE,
     .accept = accept_change_sound,
     .doc = "A sound for when the player changes its value."},
    {}};

static void on_changed(lt_object *object, unsigned dirties) {
    (void)object, (void)dirties; /* a skin's rules are set before anything is drawn with them */
}

const lt_class lt_styled_class = {.name = "Look",
                                  .base = &lt_object_class,
                                  .size = sizeof(lt_styled),
                                  .props = props,
                                  .changed = on_changed,
                                  .doc = "What a skin's rule sets, and any widget can override."};

static uint64_t assigned_props(const lt_styled *styled) {
    return styled->object.assigned.words[0] >> FIRST_FIELD & (((uint64_t)1 << (LT_COUNT(props) - 1)) - 1);
}

static void *member_of(const lt_look *look, const lt_prop *prop) {
    return (char *)look + (prop->offset - offsetof(lt_styled, look));
}

lt_look lt_look_plain(void) {
    return (lt_look){
        .text_color = {1, 1, 1, 1}, .text_outline_color = {0, 0, 0, 1}, .text_shadow_offset = {1, 1}};
}

bool lt_look_sets_bold(const lt_styled *styled) {
    for (uint64_t assigned = assigned_props(styled); assigned; assigned &= assigned - 1)
        if (props[__builtin_ctzll(assigned)].offset == AT(is_bold)) return true;
    return false;
}

void lt_look_apply(lt_look *look, const lt_styled *from) {
    for (uint64_t assigned = assigned_props(from); assigned; assigned &= assigned - 1) {
        const lt_prop *prop = &props[__builtin_ctzll(assigned)];
        size_t sound = (prop->offset - offsetof(lt_styled, sound_names)) / sizeof(lt_string);
        if (sound < LT_WIDGET_SOUND_COUNT)
            look->sounds[sound] = from->look.sounds[sound];
        else if (prop->is.type == LT_STRING)
            look->frame = from->look.frame;
        else
            memcpy(member_of(look, prop), member_of(&from->look, prop), lt_value_size(prop->is.type));
        if (prop->offset == AT(background)) look->background_end = look->background;
        if (prop->offset == AT(text_color)) look->text_end_color = look->text_color;
        if (prop->offset == AT(text_color) || prop->offset == AT(text_end_color))
            look->has_text_gradient = prop->offset == AT(text_end_color);
    }
}

/* A clear colour takes the hue of the other, so that a fade does not pass through black. */
static lt_color blend_color(lt_color from, lt_color to, float progress) {
    float alpha = glm_lerp(from.a, to.a, progress),
          share = alpha > 0 ? glm_min(to.a * progress / alpha, 1) : progress;
    return (lt_color){glm_lerp(from.r, to.r, share), glm_lerp(from.g, to.g, share),
                      glm_lerp(from.b, to.b, share), alpha};
}

void lt_look_blend(lt_look *look, const lt_look *from, float progress) {
    for (const lt_prop *prop = props; prop->name; prop++) {
        if (prop->dirties != LT_UI_PAINT || prop->is.type == LT_STRING) continue;
        void *to = member_of(look, prop);
        const void *start = member_of(from, prop);
        if (prop->is.type == LT_COLOR)
            *(lt_color *)to = blend_color(*(const lt_color *)start, *(lt_color *)to, progress);
        for (int i = 0; i < (prop->is.type == LT_NUMBER ? 1 : prop->is.type == LT_VEC2 ? 2 : 0); i++)
            ((double *)to)[i] += (((const double *)start)[i] - ((double *)to)[i]) * (1 - progress);
    }
}
