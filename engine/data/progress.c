#include "data/progress.h"

static size_t count_elements(const lt_xml_element *element) {
    size_t count = 1;
    for (const lt_xml_element *child = element->first_child; child; child = child->next)
        count += count_elements(child);
    return count;
}

lt_file_progress lt_progress_begin_file(lt_progress *progress, const lt_xml_element *root) {
    if (!progress->show) return (lt_file_progress){};
    progress->share_of_element /= (double)count_elements(root);
    return (lt_file_progress){progress->share_done, progress->share_of_element};
}

void lt_progress_step(lt_progress *progress, lt_file_progress *file) {
    if (!progress->show) return;
    if (file->share_of_element > 0) {
        progress->share_done = file->share_done += file->share_of_element;
        progress->share_of_element = file->share_of_element;
    }
    progress->show(progress->context, progress->share_done);
}
