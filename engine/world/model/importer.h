/* world/model/importer.h: what the import_ files share. They run in a process of their own, which ends with
   the import, so they free nothing. */
#pragma once
#include "base/isolation.h"
#include "world/model/model.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/scene.h>

enum { LT_MAX_SIDE_FILES = 4096 };

typedef enum {
    LT_FORMAT_GLTF,
    LT_FORMAT_FBX,
    LT_FORMAT_OGRE,
    LT_FORMAT_OGRE_SKELETON,
    LT_FORMAT_OTHER
} lt_model_format;

#define LT_ASSIMP_FUNCTIONS(DO)                                                                              \
    DO(aiImportFileEx)                                                                                       \
    DO(aiGetErrorString) DO(aiGetMaterialFloatArray) DO(aiGetMaterialString) DO(aiGetMaterialProperty)

typedef struct {
#define LT_DECLARE_POINTER(function) typeof(function) *function;
    LT_ASSIMP_FUNCTIONS(LT_DECLARE_POINTER)
} lt_assimp;

/* How a material's textures lie on a mesh. */
typedef struct {
    unsigned set;
    float rows[2][3]; /* u' = rows[0] . (u, v, 1), and v' likewise */
} lt_uv_mapping;

typedef struct {
    const lt_assimp *assimp;
    lt_files *files;
    const lt_file *file;
    lt_model_format format;
    const char *alias; /* the name that assimp knows the file by */
    lt_shared *memory;
    lt_model_data *model;
    lt_error *fault; /* it reads on after the file's name and a colon */

    lt_bytes bytes;
    lt_gltf *gltf;
    const struct aiScene *scene;
    lt_map bones_by_name; /* by assimp's names */
    lt_uv_mapping *mappings;
} lt_importer;

#define LT_IMPORTED(importer, type, count) ((type *)lt_shared_alloc((importer)->memory, count, sizeof(type)))
#define LT_SHARE(importer, list, array)                                                                      \
    ((list).items = lt_shared_copy((importer)->memory, (array).items, (array).count, LT_ITEM_SIZE(array)),   \
     (list).count = (array).count)

[[noreturn]] void lt_import_refuse(lt_importer *importer, const char *format, ...) LT_PRINTF(2, 3);
/* -1 if there is none. */
int lt_import_bone_named(const lt_importer *importer, const char *name);

/* import_files.c. Fills in `scene`. */
void lt_import_read(lt_importer *importer);
/* import_nodes.c. The bones, their rest pose and all that they hold. */
void lt_import_nodes(lt_importer *importer);
lt_affine lt_import_matrix(const struct aiMatrix4x4 *matrix);
/* import_material.c */
void lt_import_materials(lt_importer *importer);
/* import_mesh.c. Returns its joints; one whose bone is -1 stands for the node that holds the mesh. */
const lt_joint *lt_import_mesh(lt_importer *importer, const struct aiMesh *from, lt_mesh_data *out);
/* import_clips.c */
void lt_import_clips(lt_importer *importer);
