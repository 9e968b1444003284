#include "data/scripted.h"

#include "data/files.h"

bool lt_script_accept(lt_object *object, const lt_value *value, lt_position at, lt_error *error) {
    lt_registry *registry = object->type->registry;
    const lt_file *file =
        value->text_length ? lt_files_find(registry->files, value->text, at.file, error) : nullptr;
    object->lacks_script = value->text_length && !file && !object->script_file;
    if (value->text_length && !file) return false;
    if (object->script && file != object->script_file && !registry->revision)
        return lt_fail(error, "this %s already has a script, and keeps it", object->type->class->name);
    if (file != object->script_file) LT_PUSH(registry->unscripted, object->handle);
    object->script_file = file;
    object->is_touched = true; /* a repeated row must not pass its script's data on to another item */
    return true;
}

void lt_script_read(lt_object *object, lt_value *value) {
    *value = lt_text_value(object->script_file ? object->script_file->path : "");
}
