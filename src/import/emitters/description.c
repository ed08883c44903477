#include "import/emitters/description.h"

#include <glib/gi18n.h>
#include <math.h>

#include "art/readers/atlas-xml.h"
#include "art/sheet-formats.h"
#include "model/io/input.h"

static xmlDoc *
load_document(GFile *file, GError **error)
{
  g_autoptr(GBytes) bytes =
      rp_art_check_exists(file, error) ? rp_input_load(file, NULL, NULL, error) : NULL;
  xmlDoc *document = bytes != NULL ? rp_xml_parse(bytes, error) : NULL;

  if (bytes != NULL && document == NULL)
    rp_input_prefix_error(error, file);
  return document;
}

static gboolean
is_starling(const xmlNode *root)
{
  return rp_xml_is(root, "particleEmitterConfig");
}

static gboolean
is_cocos(xmlNode *root)
{
  xmlNode *dict = rp_xml_is(root, "plist") ? xmlFirstElementChild(root) : NULL;

  return rp_plist_look_up(dict, "maxParticles") != NULL ||
         rp_plist_look_up(dict, "particleLifespan") != NULL;
}

gboolean
rp_emitter_description_detect(GFile *file)
{
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *lower = g_ascii_strdown(name, -1);
  g_autoptr(xmlDoc) document = NULL;

  if (!g_str_has_suffix(lower, ".plist") && !g_str_has_suffix(lower, ".xml"))
    return g_str_has_suffix(lower, ".pex");
  document = load_document(file, NULL);
  return is_cocos(xmlDocGetRootElement(document)) || is_starling(xmlDocGetRootElement(document));
}

static void
put(RpEmitterDescription *self, const char *key, const char *text)
{
  g_hash_table_insert(self->values, g_ascii_strdown(key, -1), g_strstrip(g_strdup(text)));
}

static void
read_cocos(RpEmitterDescription *self, xmlNode *dict)
{
  for (xmlNode *key = xmlFirstElementChild(dict); key != NULL; key = rp_plist_next_key(key)) {
    const xmlNode *value = xmlNextElementSibling(key);

    put(self, rp_xml_get_text(key), rp_xml_is(value, "true") ? "1" : rp_xml_get_text(value));
  }
}

/* An element and its attribute make the key: <gravity x="1"/> is cocos2d's "gravityx". */
static void
read_starling_element(RpEmitterDescription *self, const xmlNode *element)
{
  static const struct {
    const char *attribute;
    const char *suffix;
  } parts[] = {
    { "value", "" },      { "x", "x" },           { "y", "y" },
    { "red", "Red" },     { "green", "Green" },   { "blue", "Blue" },
    { "alpha", "Alpha" }, { "name", "FileName" }, { "data", "ImageData" },
  };

  for (guint i = 0; i < G_N_ELEMENTS(parts); i++) {
    const char *text = rp_xml_get_attribute(element, parts[i].attribute);
    g_autofree char *key = g_strconcat((const char *)element->name, parts[i].suffix, NULL);

    if (text != NULL)
      put(self, key, text);
  }
}

RpEmitterDescription *
rp_emitter_description_load(GFile *file, GError **error)
{
  g_autoptr(xmlDoc) document = load_document(file, error);
  xmlNode *root = xmlDocGetRootElement(document);
  RpEmitterDescription *self;

  if (document == NULL)
    return NULL;
  if (!is_cocos(root) && !is_starling(root)) {
    rp_input_fail(error, _("It describes no particle emitter"));
    rp_input_prefix_error(error, file);
    return NULL;
  }
  self = g_new(RpEmitterDescription, 1);
  *self = (RpEmitterDescription){ g_object_ref(file), is_cocos(root),
                                  g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                                  g_ptr_array_new_with_free_func(g_free) };
  for (xmlNode *node = xmlFirstElementChild(root); node != NULL;
       node = xmlNextElementSibling(node)) {
    if (self->is_cocos)
      read_cocos(self, node);
    else
      read_starling_element(self, node);
  }
  return self;
}

void
rp_emitter_description_free(RpEmitterDescription *self)
{
  g_object_unref(self->file);
  g_hash_table_unref(self->values);
  g_ptr_array_unref(self->warnings);
  g_free(self);
}

const char *
rp_emitter_description_get_text(const RpEmitterDescription *self, const char *key)
{
  g_autofree char *lower = g_ascii_strdown(key, -1);
  const char *text = g_hash_table_lookup(self->values, lower);

  return text != NULL && *text != '\0' ? text : NULL;
}

double
rp_emitter_description_get_number(RpEmitterDescription *self, const char *key)
{
  const char *text = rp_emitter_description_get_text(self, key);
  /* Some editors write the decimal comma of their user's language. */
  g_autofree char *plain = g_strdelimit(g_strdup(text != NULL ? text : "0"), ",", '.');
  char *end;
  double number = g_ascii_strtod(plain, &end);

  /* Both engines hold floats, and sums of those cannot overflow a double. */
  if (*end == '\0' && fabs(number) <= G_MAXFLOAT)
    return number;
  rp_emitter_description_warn(self, _("Its “%s” is not a number, so 0 is used"), key);
  return 0;
}

void
rp_emitter_description_warn(RpEmitterDescription *self, const char *format, ...)
{
  g_autofree char *name = rp_input_get_name(self->file);
  g_autofree char *reason = NULL;
  g_autofree char *warning = NULL;
  va_list arguments;

  va_start(arguments, format);
  reason = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  warning = g_strdup_printf("%s: %s", name, reason);
  if (!g_ptr_array_find_with_equal_func(self->warnings, warning, g_str_equal, NULL))
    g_ptr_array_add(self->warnings, g_steal_pointer(&warning));
}
