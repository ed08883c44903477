/* Compiling emitters. Each member of the record comes from the field of the same key. */
#include "compile/compiler.h"

#define END "end_"
#define VARIANCE "_variance"

/* An end that is unset is the start again, and so is its variance unless it has its own. */
static const char *
choose_key(RpNode *emitter, const char *key)
{
  g_autofree char *main_key =
      g_strndup(key, strlen(key) - (g_str_has_suffix(key, VARIANCE) ? strlen(VARIANCE) : 0));
  gboolean is_unchanged = g_str_has_prefix(key, END) && rp_node_get(emitter, main_key) == NULL &&
                          rp_type_find_field(&rp_emitter_type, main_key)->optional;

  return is_unchanged && rp_node_get(emitter, key) == NULL ? key + strlen(END) : key;
}

static RpVaried
compile_varied(RpNode *emitter, const char *key)
{
  g_autofree char *variance = g_strconcat(key, VARIANCE, NULL);

  return (RpVaried){ (int)rp_node_get_int(emitter, choose_key(emitter, key)),
                     (int)rp_node_get_int(emitter, choose_key(emitter, variance)) };
}

static int
compile_color(RpNode *emitter, const char *key)
{
  return rp_compile_color(rp_node_get_text(emitter, choose_key(emitter, key)));
}

static RpSpot
compile_spot(RpNode *emitter, const char *key)
{
  return (RpSpot){ rp_node_get_point(emitter, key).x, rp_node_get_point(emitter, key).y };
}

#define NUMBER(key) .key = (int)rp_node_get_int(node, #key)
#define VARIED(key) .key = compile_varied(node, #key)
#define COLOR(key) .key = compile_color(node, #key)
#define SPOT(key) .key = compile_spot(node, #key)

static void
check_texture(RpCompiler *compiler, const RpNode *emitter, const char *path)
{
  const char *file = rp_node_get_text(emitter, "lost_texture");
  g_autofree char *place = NULL;

  if (file == NULL || rp_node_get(emitter, "sprite") != NULL)
    return;
  place = rp_path_join(path, "lost_texture", NULL);
  rp_problems_add(compiler->problems, RP_SEVERITY_WARNING, "lost-texture", place,
                  _("The texture “%s” is damaged or missing, so a built-in shape stands in for it"),
                  file);
}

static void
compile_emitter(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  g_autofree char *shape = g_strconcat("particle-", rp_node_get_text(node, "shape"), NULL);
  RpEmitterRecord record = {
    .blend = rp_names_find(rp_blend_names, rp_node_get_text(node, "blend")),
    .ticks = rp_ticks_from_ms(rp_node_get_int(node, "ms")),
    .picture = RP_NONE,
    NUMBER(burst),
    NUMBER(rate),
    NUMBER(trail),
    NUMBER(drag),
    NUMBER(flatten),
    NUMBER(fade_in),
    NUMBER(aim),
    SPOT(area),
    SPOT(gravity),
    VARIED(life),
    VARIED(angle),
    VARIED(speed),
    VARIED(radial),
    VARIED(tangential),
    VARIED(radius),
    VARIED(end_radius),
    VARIED(orbit),
    VARIED(size),
    VARIED(end_size),
    VARIED(opacity),
    VARIED(end_opacity),
    VARIED(rotation),
    VARIED(spin),
    COLOR(color),
    COLOR(color_variance),
    COLOR(end_color),
    COLOR(end_color_variance),
  };

  record.life =
      (RpVaried){ rp_ticks_from_ms(record.life.value), rp_ticks_from_ms(record.life.variance) };
  record.name = rp_compile_string(compiler, name);
  record.shape = rp_compile_string(compiler, shape);
  record.clip = rp_compile_art(compiler, node, path);
  *RP_RECORD(compiler, RP_TABLE_EMITTER, RpEmitterRecord, index) = record;
  check_texture(compiler, node, path);
}

const RpSection rp_emitters = { "emitters", RP_TABLE_EMITTER, compile_emitter, RP_NAMES_EMITTER };

RpDecor
rp_compile_decor(RpCompiler *compiler, RpNode *node, const char *path)
{
  RpDecor decor = { .blend = rp_names_find(rp_blend_names, rp_node_get_text(node, "blend")),
                    NUMBER(front),
                    NUMBER(scale),
                    NUMBER(opacity),
                    SPOT(offset) };

  decor.clip = rp_compile_art(compiler, node, path);
  decor.emitter = rp_compile_reference(compiler, &rp_emitters, node, path, "emitter");
  return decor;
}
