/* What the readers of XML atlases and emitters share: parsing that reaches nothing outside the
 * file. */
#pragma once

#include <libxml/tree.h>

#include "art/sheet.h"

G_BEGIN_DECLS

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)

/* No DTD is loaded, and no entity is fetched or expanded. */
xmlDoc *rp_xml_parse(GBytes *bytes, GError **error);

/* Parses the description in @file, whose outermost element must be @root_name. */
xmlDoc *rp_xml_load(RpSheet *sheet, GFile *file, const char *root_name, GError **error);

/* Whether @node, which may be NULL, is an element called @name. */
gboolean rp_xml_is(const xmlNode *node, const char *name);

/* These borrow the text of an element, or "", and that of one of its attributes, or NULL. */
const char *rp_xml_get_text(const xmlNode *node);
const char *rp_xml_get_attribute(const xmlNode *node, const char *name);

/* In a property list's dict: the key after @key, and the value for @name; or NULL. */
xmlNode *rp_plist_next_key(xmlNode *key);
xmlNode *rp_plist_look_up(xmlNode *dict, const char *name);

G_END_DECLS
