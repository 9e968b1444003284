/* data/xml_match.h: which elements of an edited file are those that it had before. */
#pragma once
#include "data/xml.h"

/* Each element of `edited` that has a counterpart gets its id, and `is_moved` if it now stands elsewhere. */
void lt_xml_match(lt_xml_element *former, lt_xml_element *edited);
/* Clears `is_moved`, in this element, those after it and those below them. */
void lt_xml_settle(lt_xml_element *element);
