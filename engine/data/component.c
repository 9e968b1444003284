#include "data/component.h"

#include "data/binding.h"
#include "data/phrase.h"
#include "data/xml_files.h"

static void declare(const lt_registry *registry, lt_component *component, const lt_xml_element *element) {
    lt_report *report = registry->report;
    const lt_xml_attribute *name = lt_xml_attribute_named(element, "Name"),
                           *initial = lt_xml_attribute_named(element, "Default");
    size_t length = name ? strlen(name->value) : 0;
    if (!length || lt_binding_name_length(name->value) != length ||
        element->attribute_count != 1U + (initial != nullptr))
        lt_report_error(
            report, element->at,
            "write a parameter as <Parameter Name=\"Caption\" Default=\"...\"/>, with one word for its name");
    else if (strcmp(name->value, "Source") == 0 || strcmp(name->value, "Name") == 0 ||
             lt_parameters_find(&component->parameters, name->value, length))
        lt_report_error(report, name->at, "the name \"%.*s\" is taken; give the parameter another",
                        LT_QUOTE(name->value));
    else
        LT_PUSH(component->parameters,
                (lt_parameter){name->value, lt_format("%s", initial ? initial->value : ""),
                               initial ? initial->at : element->at,
                               initial && registry->translations ? lt_phrase_make(initial->value, nullptr)
                                                                 : nullptr});
}

bool lt_component_open(lt_registry *registry, const lt_file *file, lt_component *out) {
    *out = (lt_component){.file = file};
    const lt_xml_element *root = lt_xml_files_get(registry, file, true);
    if (!root) return false;
    int body_count = 0;
    for (const lt_xml_element *child = root->first_child; child; child = child->next) {
        if (strcmp(child->name, "Parameter") == 0)
            declare(registry, out, child);
        else if (body_count++ == 0)
            out->body = child;
    }
    if (strcmp(root->name, "Component") == 0 && body_count == 1 && !root->attribute_count &&
        !lt_xml_attribute_named(out->body, "Repeat"))
        return true;
    lt_report_error(registry->report, root->at,
                    "a component's file is a plain <Component> around its <Parameter>s and one widget that "
                    "does not repeat; put several in a Row or Column");
    lt_parameters_free(&out->parameters);
    return false;
}

bool lt_component_give(lt_component *component, const char *name, char *value, lt_position at) {
    lt_parameter *parameter = lt_parameters_find(&component->parameters, name, strlen(name));
    free(parameter ? parameter->value : value);
    if (parameter) lt_phrase_release(parameter->phrase);
    if (parameter) *parameter = (lt_parameter){parameter->name, value, at};
    return parameter != nullptr;
}

lt_recipe *lt_recipe_of(const lt_component *component) {
    lt_recipe *recipe = LT_NEW(lt_recipe);
    recipe->file = component->file;
    LT_EACH (parameter, component->parameters)
        if (parameter->at.file != component->file)
            LT_PUSH(recipe->given, (lt_parameter){lt_format("%s", parameter->name),
                                                  lt_format("%s", parameter->value), parameter->at});
    return recipe;
}

void lt_recipe_free(lt_recipe *recipe) {
    if (!recipe) return;
    LT_EACH (parameter, recipe->given) free((char *)parameter->name);
    lt_parameters_free(&recipe->given);
    free(recipe);
}
