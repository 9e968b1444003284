/* data/progress.h: how far a load has come. A file divides the share of the element that names it among its
   own elements. */
#pragma once
#include "data/registry.h"
#include "data/xml.h"

/* Of one file. All zero counts nothing. */
typedef struct {
    double share_done, share_of_element;
} lt_file_progress;

lt_file_progress lt_progress_begin_file(lt_progress *progress, const lt_xml_element *root);
/* Counts one element, and shows the result. */
void lt_progress_step(lt_progress *progress, lt_file_progress *file);
