/* Reads a model with assimp. A damaged file can crash that, so it works in a process of its own. */
#include "data/file_changes.h"
#include "world/model/importer.h"

#include <dlfcn.h>
#include <strings.h>

static const struct {
    const char *extension, *alias;
    lt_model_format format;
} kinds[] = {{".glb", "model.gltf", LT_FORMAT_GLTF},
             {".gltf", "model.gltf", LT_FORMAT_GLTF},
             {".fbx", "model.fbx", LT_FORMAT_FBX},
             {".obj", "model.obj", LT_FORMAT_OTHER},
             {".dae", "model.dae", LT_FORMAT_OTHER},
             {".3ds", "model.3ds", LT_FORMAT_OTHER},
             {".mesh", "model.mesh", LT_FORMAT_OGRE},
             {".mesh.xml", "model.mesh.xml", LT_FORMAT_OGRE},
             {".skeleton", "model.mesh.xml", LT_FORMAT_OGRE_SKELETON},
             {".skeleton.xml", "model.mesh.xml", LT_FORMAT_OGRE_SKELETON}};

static size_t kind_of(const char *path) {
    size_t kind = 0;
    while (kind < LT_COUNT(kinds) && !lt_path_has_extension(path, kinds[kind].extension)) kind++;
    return kind;
}

bool lt_is_model_file(const char *path) {
    return kind_of(path) < LT_COUNT(kinds);
}

size_t lt_model_name_length(const char *text, const char *separators) {
    size_t length = 0;
    for (; text[length += strcspn(text + length, separators)]; length++) {
        for (size_t kind = 0; kind < LT_COUNT(kinds); kind++) {
            size_t tail = strlen(kinds[kind].extension);
            if (length >= tail && strncasecmp(text + length - tail, kinds[kind].extension, tail) == 0)
                return length;
        }
    }
    return length;
}

/* Linked in, it would slow the start of every game that has no model. */
static const lt_assimp *open_assimp(lt_error *error) {
    static lt_assimp assimp;
    static void *library;
    if (library) return &assimp;
    library = dlopen(LT_ASSIMP_LIBRARY, RTLD_NOW);
    if (!library) return lt_fail(error, "models need assimp; install it (%s)", dlerror()), nullptr;
#define FIND(function) assimp.function = dlsym(library, #function);
    LT_ASSIMP_FUNCTIONS(FIND)
    return &assimp;
}

void lt_import_refuse(lt_importer *importer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    lt_error_format(importer->fault, format, arguments);
    va_end(arguments);
    lt_end_isolated_work(importer->memory);
}

static void convert(void *context) {
    lt_importer *importer = context;
    lt_import_read(importer);
    lt_import_materials(importer);
    lt_import_nodes(importer);
    lt_import_clips(importer);
    /* assimp takes any text for an OBJ file, and passes over what it does not understand. */
    if (lt_path_has_extension(importer->alias, ".obj") && !importer->model->placements.count)
        lt_import_refuse(importer, " it has no faces; export it again, and keep it in UTF-8");
    importer->fault->text[0] = 0;
}

/* Seeking them here too is what has them watched. Ogre's reader tries two names for one skeleton. */
static bool note_side_files(const lt_importer *importer, lt_error *absence) {
    bool is_any_found = !importer->model->side_files.count;
    for (size_t i = importer->model->side_files.count; i-- > 0;) {
        const lt_file *side = lt_model_find_side_file(importer->files, importer->model->side_files.items[i],
                                                      importer->file, absence);
        if (side) lt_files_note_use(importer->files, side);
        is_any_found |= side != nullptr;
    }
    return is_any_found;
}

static bool judge(const lt_importer *importer, lt_work_outcome outcome, lt_error *error) {
    const char *name = importer->file->shown;
    switch (outcome) {
    case LT_WORK_CRASHED:
        return lt_fail(error, "%s is damaged, or needs over %d MiB to read; export it again", name,
                       LT_ISOLATED_MEMORY_MIB);
    case LT_WORK_TOO_LONG:
        return lt_fail(error, "%s was not read within the limit of %d s; export it again, or split it", name,
                       LT_ISOLATED_SECONDS);
    case LT_WORK_TOO_LARGE:
        return lt_fail(error, "%s is larger than the limit of %d MiB once it is read; split it", name,
                       LT_ISOLATED_RESULT_MIB);
    default: return !importer->fault->text[0] || lt_fail(error, "%s:%s", name, importer->fault->text);
    }
}

const lt_file *lt_model_find_side_file(lt_files *files, const char *name, const lt_file *model,
                                       lt_error *error) {
    const char *bare = name + strlen(name);
    while (bare > name && bare[-1] != '/' && bare[-1] != '\\') bare--;
    const lt_file *file = lt_files_find(files, name, model, error);
    return file || bare == name ? file : lt_files_find(files, bare, model, error);
}

lt_model_data *lt_model_import(lt_files *files, const lt_file *file, lt_report *report, lt_error *error) {
    size_t kind = kind_of(file->path);
    if (kind == LT_COUNT(kinds))
        return lt_fail(error,
                       "%s is no model; name a .glb, .gltf, .fbx, .obj, .dae, .3ds, .mesh or .mesh.xml file",
                       file->shown),
               nullptr;
    lt_importer importer = {open_assimp(error), files, file, kinds[kind].format, kinds[kind].alias};
    if (!importer.assimp || !lt_files_read(files, file, &importer.bytes, error)) return nullptr;
    lt_work_outcome outcome;
    bool is_read = (importer.memory = lt_shared_create(error)) != nullptr;
    if (is_read) {
        importer.model = LT_IMPORTED(&importer, lt_model_data, 1);
        importer.model->memory = importer.memory;
        importer.model->side_files.items = LT_IMPORTED(&importer, const char *, LT_MAX_SIDE_FILES);
        importer.fault = LT_IMPORTED(&importer, lt_error, 1);
        is_read = lt_isolate(importer.memory, convert, &importer, &outcome, error);
    }
    lt_bytes_free(&importer.bytes);
    if (is_read) {
        lt_error absence;
        bool is_whole = note_side_files(&importer, &absence);
        is_read = judge(&importer, outcome, error);
        if (is_read && !is_whole) lt_report_warning(report, (lt_position){file, 1, 1}, "%s", absence.text);
    }
    if (is_read) return importer.model;
    lt_shared_destroy(importer.memory);
    return nullptr;
}
