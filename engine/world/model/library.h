/* world/model/library.h: the game's models, each read once and shared by all that use it. */
#pragma once
#include "world/model/model.h"

typedef struct lt_models lt_models;

/* It lasts as long as the library. Its data does not: see `generation`. */
typedef struct {
    const lt_file *file;
    lt_models *library;
    lt_model_data *data;
    lt_map bones_by_name; /* to their places in `data` */
    size_t user_count;
    LT_ARRAY(lt_image *) own_images;
} lt_model;

struct lt_models {
    lt_files *files;
    lt_images *images;
    lt_materials *materials;
    lt_report *report;
    lt_gfx *gfx; /* nullptr until something has been drawn */
    lt_map by_path;
    lt_map bindings;     /* of binding.c */
    uint32_t generation; /* when it changes, all pointers into any model's data are stale */
};

lt_models *lt_models_create(lt_files *files, lt_images *images, lt_materials *materials, lt_report *report);
void lt_models_destroy(lt_models *models);
/* The empty name gives nullptr. */
bool lt_models_get(lt_models *models, const char *name, const lt_file *from, lt_model **out, lt_error *error);
/* Puts `model`, which may be nullptr, in place of *held. A model that nobody holds can be released. */
void lt_model_hold(lt_model **held, lt_model *model);

typedef LT_ARRAY(lt_model *) lt_model_list;

/* Makes the list hold the files that `names` has, separated by commas or spaces. After a failure it is as it
 * was. */
bool lt_models_hold_all(lt_models *models, const char *names, const lt_file *from, lt_model_list *list,
                        lt_error *error);
void lt_model_list_free(lt_model_list *list);
/* Frees the data of those that nobody holds. */
void lt_models_release_unused(lt_models *models);
/* Reads again the models that came from this file, or needed it. If that fails, they stay as they were. */
bool lt_models_reload(lt_models *models, const lt_file *file, lt_error *error);
/* Seeks the pictures and Ogre materials again. */
void lt_models_refresh(lt_models *models);

typedef struct {
    size_t models, clips;
} lt_model_counts;

/* Of what is in memory. */
lt_model_counts lt_models_count(const lt_models *models);

/* -1 if there is none. */
int lt_model_bone(const lt_model *model, const char *name);
/* Fills the error, with a suggestion, and returns false. */
bool lt_model_lacks_bone(const lt_model *model, const char *name, lt_error *error);

/* binding.c: one file's clips and meshes on another's skeleton, by the names of their bones. The results last
   until the generation changes. */
#define LT_NO_CHANNEL UINT32_MAX
/* By channel of `clips`. nullptr if the two are one model. */
const uint32_t *lt_model_bind_channels(lt_model *skeleton, const lt_model *clips);
/* nullptr if the skeleton lacks a bone. */
const lt_joint *lt_model_bind_joints(lt_model *skeleton, const lt_model *owner, const lt_placement *placement,
                                     lt_error *error);

/* A mesh on a skeleton. */
typedef struct {
    lt_mesh_data *mesh;
    const lt_joint *joints;
    const char *slot, *source; /* for messages */
} lt_worn_mesh;

/* seams.c. Fills the error if the open edges of the two meet where their weights differ. Two meshes are
   compared only once in a generation. */
bool lt_check_seam(lt_model *skeleton, lt_worn_mesh a, lt_worn_mesh b, lt_error *error);
