/* How a name finds one of a figure's clips. */
#include "base/suggest.h"
#include "world/figure/figure.h"

bool lt_figure_clip_at(const lt_figure *figure, size_t index, lt_model **file, const lt_clip **clip) {
    for (size_t i = 0; figure->skeleton && i <= figure->clip_files.count; i++) {
        *file = i ? figure->clip_files.items[i - 1] : figure->skeleton;
        if (i && *file == figure->skeleton) continue;
        if (index < (*file)->data->clips.count) return *clip = &(*file)->data->clips.items[index], true;
        index -= (*file)->data->clips.count;
    }
    return false;
}

/* A lone clip in a file of its own is seldom named well: Mixamo calls all of them "mixamo.com". Blender's FBX
   puts the armature's name before a bar. */
lt_bytes lt_clip_title(const lt_figure *figure, const lt_model *file, const lt_clip *clip) {
    const char *name = lt_path_name(file->file->path), *bar = strrchr(clip->name, '|');
    if (file != figure->skeleton && file->data->clips.count == 1) return (lt_bytes){name, strcspn(name, ".")};
    name = bar ? bar + 1 : clip->name;
    return (lt_bytes){name, strlen(name)};
}

static bool explain(const lt_figure *figure, const char *name, lt_error *error) {
    if (!figure->skeleton)
        return lt_fail(error, "there is no clip \"%.*s\" without a model; name its file first",
                       LT_QUOTE(name));
    lt_suggestion suggestion = lt_suggest_for(name);
    lt_error choices = {""};
    lt_model *file;
    const lt_clip *clip;
    for (size_t i = 0; lt_figure_clip_at(figure, i, &file, &clip); i++) {
        lt_bytes title = lt_clip_title(figure, file, clip);
        char *text = title.size ? lt_copy_text(title.data, title.size) : lt_format("%zu", i + 1);
        lt_suggest_consider(&suggestion, text);
        lt_error_append(&choices, "%s%.*s", i ? ", " : "", LT_QUOTE(text));
        free(text);
    }
    lt_fail(error, "%s %s no clip \"%.*s\"", figure->skeleton->file->shown,
            figure->clip_files.count ? "and its Clips have" : "has", LT_QUOTE(name));
    if (!choices.text[0])
        return lt_error_append(error, "; export it with its animations, or name their files in Clips");
    return !lt_suggest_append(&suggestion, error) && lt_error_append(error, "; there are: %s", choices.text);
}

static bool has_title(const lt_figure *figure, const lt_model *file, const lt_clip *clip, const char *name) {
    lt_bytes title = lt_clip_title(figure, file, clip);
    return strncmp(name, title.data, title.size) == 0 && !name[title.size];
}

bool lt_figure_find_clip(const lt_figure *figure, const char *name, lt_strand *out, lt_error *error) {
    out->clip = nullptr;
    if (!name[0]) return true;
    lt_model *file;
    const lt_clip *clip;
    bool is_found = false;
    for (size_t i = 0; !is_found && lt_figure_clip_at(figure, i, &file, &clip); i++)
        is_found = strcmp(clip->name, name) == 0 || has_title(figure, file, clip, name);
    if (!is_found && !name[strspn(name, "0123456789")])
        is_found = lt_figure_clip_at(figure, strtoul(name, nullptr, 10) - 1, &file, &clip);
    if (!is_found) return error && explain(figure, name, error);
    out->clip = clip;
    out->channels = lt_model_bind_channels(figure->skeleton, file);
    return true;
}
