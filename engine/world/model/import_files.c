/* The files that assimp is shown: the game's own, and nothing else on the disk. */
#include "base/utf8.h"
#include "world/model/importer.h"

#include <assimp/postprocess.h>

typedef struct {
    struct aiFile file;
    lt_bytes bytes;
    size_t at;
} stream;

static size_t read_stream(struct aiFile *file, char *out, size_t size, size_t count) {
    stream *s = (stream *)file;
    size_t left = size ? (s->bytes.size - s->at) / size : 0;
    if (count > left) count = left;
    memcpy(out, s->bytes.data + s->at, size * count);
    s->at += size * count;
    return count;
}

static size_t tell(struct aiFile *file) {
    return ((stream *)file)->at;
}

static size_t size_of(struct aiFile *file) {
    return ((stream *)file)->bytes.size;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    stream *s = (stream *)file;
    offset += origin == aiOrigin_CUR ? s->at : origin == aiOrigin_END ? s->bytes.size : 0;
    if (offset > s->bytes.size) return aiReturn_FAILURE;
    s->at = offset;
    return aiReturn_SUCCESS;
}

static lt_bytes bytes_of(const char *text) {
    return (lt_bytes){text, strlen(text)};
}

static bool read_side_file(void *context, const char *name, lt_bytes *out, lt_error *error) {
    lt_importer *importer = context;
    auto names = &importer->model->side_files;
    if (names->count == LT_MAX_SIDE_FILES)
        lt_import_refuse(importer, " it names over %d other files; export it as one", LT_MAX_SIDE_FILES);
    names->items[names->count] = lt_shared_text(importer->memory, name);
    names->count++;
    lt_error cause;
    const lt_file *file = lt_model_find_side_file(importer->files, name, importer->file, &cause);
    bool is_read = file && lt_files_read(importer->files, file, out, &cause);
    if (!is_read) lt_fail(error, " %s", cause.text);
    return is_read;
}

static bool find_bytes(lt_importer *importer, const char *name, lt_bytes *out) {
    lt_error ignored;
    if (strcmp(name, importer->alias) == 0) return *out = importer->bytes, true;
    if (importer->gltf) return lt_gltf_buffer(importer->gltf, name, out);
    /* assimp then keeps only the material's name, and Leitai's own reader of scripts does the rest. */
    if (lt_path_has_extension(name, ".material")) return *out = bytes_of("no material is here"), true;
    if (importer->format == LT_FORMAT_OGRE_SKELETON)
        return lt_files_read(importer->files, importer->file, out, &ignored);
    return read_side_file(importer, name, out, &ignored);
}

static struct aiFile *open_stream(struct aiFileIO *system, const char *name, const char *mode) {
    (void)mode;
    lt_bytes bytes;
    if (!find_bytes((lt_importer *)system->UserData, name, &bytes)) return nullptr;
    /* assimp would take a byte order mark for part of the first word, and skip that line. */
    if (lt_path_has_extension(name, ".obj") || lt_path_has_extension(name, ".mtl")) {
        size_t mark = lt_utf8_bom_length(bytes.data, bytes.size);
        bytes = (lt_bytes){bytes.data + mark, bytes.size - mark};
    }
    stream *s = LT_NEW(stream);
    *s = (stream){{.ReadProc = read_stream, .TellProc = tell, .FileSizeProc = size_of, .SeekProc = seek},
                  bytes};
    return &s->file;
}

static void close_stream(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    free(file);
}

/* assimp insists on version 1.8. Those around it differ only in levels of detail and vertex animation. */
static lt_bytes relabel_ogre_mesh(lt_bytes bytes) {
    static const char *const near[] = {"[MeshSerializer_v1.40]", "[MeshSerializer_v1.41]",
                                       "[MeshSerializer_v1.100]"};
    static const char wanted[] = "[MeshSerializer_v1.8]";
    const size_t mark = 2;
    for (size_t i = 0; i < LT_COUNT(near); i++) {
        size_t length = strlen(near[i]);
        if (bytes.size < mark + length || memcmp(bytes.data + mark, near[i], length) != 0) continue;
        lt_string copy = {};
        lt_string_set(&copy, bytes.data, bytes.size);
        lt_string_splice(&copy, mark, length, wanted, strlen(wanted));
        return (lt_bytes){copy.bytes, copy.length};
    }
    return bytes;
}

static lt_bytes bytes_for_assimp(lt_importer *importer) {
    if (importer->format == LT_FORMAT_OGRE) return relabel_ogre_mesh(importer->bytes);
    /* assimp reads a skeleton only by way of a mesh. */
    if (importer->format == LT_FORMAT_OGRE_SKELETON)
        return bytes_of(lt_path_has_extension(importer->file->path, ".xml")
                            ? "<mesh><skeletonlink name=\"own.skeleton.xml\"/></mesh>"
                            : "<mesh><skeletonlink name=\"own.skeleton\"/></mesh>");
    if (importer->format != LT_FORMAT_GLTF) return importer->bytes;
    importer->gltf = lt_gltf_open(importer->file, importer->bytes, (lt_gltf_source){importer, read_side_file},
                                  importer->fault);
    const char *copy = importer->gltf ? lt_gltf_plain_copy(importer->gltf, importer->fault) : nullptr;
    if (!copy) lt_end_isolated_work(importer->memory);
    return bytes_of(copy);
}

void lt_import_read(lt_importer *importer) {
    importer->bytes = bytes_for_assimp(importer);
    struct aiFileIO system = {open_stream, close_stream, (char *)importer};
    unsigned steps = importer->format == LT_FORMAT_OGRE_SKELETON ? 0 : aiProcess_Triangulate;
    importer->scene = importer->assimp->aiImportFileEx(importer->alias, steps, &system);
    if (importer->scene && importer->scene->mRootNode) return;
    char *cause = lt_format("%.300s", importer->assimp->aiGetErrorString());
    for (char *at = cause; *at; at++)
        if (*at < ' ' || *at > '~') *at = ' ';
    lt_import_refuse(
        importer, " it is damaged, or of a version that cannot be read; export it again (assimp: %s)", cause);
}
