/* data/tiled/reader.h: what the files of the reader share. Only the first fault is kept, and after it the
   functions give harmless values, so a caller need only check before it does much work. */
#pragma once
#include "data/tiled/tiled.h"
#include "data/xml.h"

typedef struct {
    lt_files *files;
    lt_images *images;
    lt_report *report;
    lt_tiled_map *map;
    lt_arena xml;
    lt_map documents; /* by path */
    LT_ARRAY(const lt_tileset *) tilesets;
    bool has_failed;
    lt_position at;
    lt_error *error;
} lt_tiled_reader;

#define LT_EACH_NAMED(child, parent, wanted)                                                                 \
    for (const lt_xml_element *child = (parent) ? (parent)->first_child : nullptr; (child);                  \
         (child) = (child)->next)                                                                            \
        if (strcmp((child)->name, wanted) == 0)

/* values.c. An element may be nullptr, and then has nothing. */
void lt_tiled_refuse(lt_tiled_reader *r, lt_position at, const char *format, ...) LT_PRINTF(3, 4);
const lt_xml_element *lt_tiled_child(const lt_xml_element *parent, const char *name);
const lt_xml_attribute *lt_tiled_attribute(const lt_xml_element *element, const char *name);
/* A copy that lasts as long as the map. */
const char *lt_tiled_text(lt_tiled_reader *r, const lt_xml_element *element, const char *name,
                          const char *absent);
/* With NAN for `absent`, it must be there. */
double lt_tiled_number(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent,
                       double least, double most);
int lt_tiled_integer(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent,
                     int least, int most);
double lt_tiled_length(lt_tiled_reader *r, const lt_xml_element *element, const char *name, double absent);
/* Its place among the names, which spaces separate; 0 if it is absent. */
int lt_tiled_choice(lt_tiled_reader *r, const lt_xml_element *element, const char *name, const char *names);
lt_color lt_tiled_color(lt_tiled_reader *r, const lt_xml_element *element, const char *name, lt_color absent);
const char *lt_tiled_class(lt_tiled_reader *r, const lt_xml_element *element, const char *absent);

/* properties.c */
const lt_tiled_property *lt_tiled_properties(lt_tiled_reader *r, const lt_xml_element *owner);
const lt_tiled_property *lt_tiled_property_named(const lt_tiled_property *list, const char *name);
lt_solidity lt_tiled_solidity_of(const lt_tiled_property *list, lt_solidity inherited);

/* map.c. The root of the file that the attribute names, which must be such an element. */
const lt_xml_element *lt_tiled_open(lt_tiled_reader *r, const lt_xml_attribute *source, const char *root);

/* tileset.c */
void lt_tiled_warn_of_shape(lt_tiled_reader *r, lt_position at);
const lt_image *lt_tiled_image(lt_tiled_reader *r, const lt_xml_element *image);
const lt_tileset *lt_tiled_read_tileset(lt_tiled_reader *r, const lt_xml_element *element, uint32_t first_id);

/* cells.c */
void lt_tiled_read_cells(lt_tiled_reader *r, const lt_xml_element *element, lt_map_layer *layer);
/* 0 unless the map has its tile. */
uint32_t lt_tiled_check_cell(lt_tiled_reader *r, lt_position at, uint32_t cell);

/* objects.c */
void lt_tiled_read_objects(lt_tiled_reader *r, const lt_xml_element *element, lt_map_layer *layer);
