#include "art/readers/atlas-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <string.h>

#include "art/sheet-formats.h"
#include "model/io/input.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* Leaving out XML_PARSE_NOENT and XML_PARSE_DTDLOAD is what keeps other files unread. */
#define OPTIONS (XML_PARSE_NONET | XML_PARSE_NOCDATA | XML_PARSE_NOERROR | XML_PARSE_NOWARNING)
#define BINARY_PLIST "bplist"

static gboolean
is_binary_plist(GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data(bytes, &size);

  return size >= strlen(BINARY_PLIST) && memcmp(data, BINARY_PLIST, strlen(BINARY_PLIST)) == 0;
}

xmlDoc *
rp_xml_parse(GBytes *bytes, GError **error)
{
  /* Before version 2.11, libxml2 cannot be started from two threads at once. */
  G_LOCK_DEFINE_STATIC(parser);
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&G_LOCK_NAME(parser));
  g_autoptr(xmlParserCtxt) context = xmlNewParserCtxt();
  const char *text = g_bytes_get_data(bytes, NULL);
  int size = (int)g_bytes_get_size(bytes);
  /* Flash labels its atlases UTF-16, and the label stays when they are saved as UTF-8. */
  int options = OPTIONS | (g_utf8_validate_len(text, size, NULL) ? XML_PARSE_IGNORE_ENC : 0);
  xmlDoc *document = xmlCtxtReadMemory(context, text, size, NULL, NULL, options);
  const xmlError *fault = xmlCtxtGetLastError(context);

  if (document == NULL && is_binary_plist(bytes)) {
    rp_input_fail(error, _("It is a binary property list. Save it as XML."));
  } else if (document == NULL) {
    g_autofree char *reason =
        g_utf8_make_valid(fault != NULL ? fault->message : _("The file is empty"), -1);

    rp_input_fail(error, _("Line %d: %s"), fault != NULL ? fault->line : 1, g_strchomp(reason));
  }
  return document;
}

xmlDoc *
rp_xml_load(RpSheet *sheet, GFile *file, const char *root_name, GError **error)
{
  g_autoptr(GBytes) bytes = rp_sheet_load_description(sheet, file, error);
  g_autoptr(xmlDoc) document = bytes != NULL ? rp_xml_parse(bytes, error) : NULL;

  if (document != NULL && !rp_xml_is(xmlDocGetRootElement(document), root_name)) {
    rp_sheet_refuse(error);
    return NULL;
  }
  return g_steal_pointer(&document);
}

gboolean
rp_xml_is(const xmlNode *node, const char *name)
{
  return node != NULL && g_str_equal((const char *)node->name, name);
}

static const char *
get_plain_text(const xmlNode *child)
{
  return child != NULL && child->type == XML_TEXT_NODE ? (const char *)child->content : "";
}

const char *
rp_xml_get_text(const xmlNode *node)
{
  return get_plain_text(node != NULL ? node->children : NULL);
}

const char *
rp_xml_get_attribute(const xmlNode *node, const char *name)
{
  for (const xmlAttr *attribute = node->properties; attribute != NULL;
       attribute = attribute->next) {
    if (g_str_equal((const char *)attribute->name, name))
      return get_plain_text(attribute->children);
  }
  return NULL;
}

xmlNode *
rp_plist_next_key(xmlNode *key)
{
  return xmlNextElementSibling(xmlNextElementSibling(key));
}

xmlNode *
rp_plist_look_up(xmlNode *dict, const char *name)
{
  for (xmlNode *key = xmlFirstElementChild(dict); key != NULL; key = rp_plist_next_key(key)) {
    if (g_str_equal(rp_xml_get_text(key), name))
      return xmlNextElementSibling(key);
  }
  return NULL;
}
