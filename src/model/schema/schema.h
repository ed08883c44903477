/* Descriptions of the file format, generated from the field tables. They are always in English. */
#pragma once

#include "model/tree/field.h"

G_BEGIN_DECLS

/* Every type that @type can hold, at any depth, starting with itself. Variants follow their
 * base. */
GPtrArray *rp_schema_list_types(const RpType *type);

/* JSON Schemas of a project, and of an array of commands, as Riposte writes them. */
GBytes *rp_schema_describe_project(void);
GBytes *rp_schema_describe_commands(void);

/* The reference of every key, in Markdown. */
GBytes *rp_schema_write_reference(void);

G_END_DECLS
