/* data/revision.h: brings living objects into line with an edited XML file. The loader reads the file again,
   and where an element has made an object before, it takes that one instead of making another. */
#pragma once
#include "data/object.h"

typedef struct {
    void *context;
    /* Around the trial, in which the edit is loaded into objects that are then destroyed. */
    void (*begin_trial)(void *context);
    void (*end_trial)(void *context);
    bool checks_handlers;
} lt_trial_hooks;

/* If the trial reports a fault, this returns false and nothing has changed. */
bool lt_revise_file(lt_registry *registry, const lt_file *file, const lt_trial_hooks *hooks);
/* Reads all files again as they are. */
void lt_revise_all(lt_registry *registry);

/* For the loader and for classes, while `registry->revision` is set. */
/* The object of that place, which no later call gets; nullptr if there is none. */
lt_object *lt_revision_claim(lt_registry *registry, lt_place place);
/* Whether a script has destroyed it. If so, `parent` remembers that from now on. */
bool lt_revision_keeps_gone(lt_object *parent, lt_place place);
/* It is destroyed when the revision ends. */
void lt_revision_discard(lt_object *object);
