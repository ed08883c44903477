/* Compiling skins: their trees of elements, as a list in which each is followed by its own. */
#include "compile/compiler.h"
#include "model/document/built-ins.h"
#include "runtime/program/element-tree.h"

/* The percent of the stage's width at which a text wraps, unless it has a width. */
#define TEXT_SHARE 90

/* Where an element lies in its skin. */
typedef struct {
  RpHost host;
  int depth;
  int width;      /* of what it is placed in; RP_NONE unless that is always the same */
  int root;       /* its record */
  gboolean lists; /* it is in a list */
  RpRoll roll;    /* of the nearest one */
} Nest;

static int
get_choice(RpNode *node, const char *key, const char *const *names)
{
  return MAX(rp_names_find(names, rp_node_get_text(node, key)), 0);
}

static gboolean
has_field(RpNode *node, const char *key)
{
  return rp_type_find_field(rp_node_get_record_type(node), key) != NULL;
}

static RpSpot
get_spot(RpNode *node, const char *key, RpSpot unset)
{
  RpPoint point = rp_node_as_point(rp_node_get(node, key));

  return rp_node_get(node, key) != NULL ? (RpSpot){ point.x, point.y } : unset;
}

static int
get_color(RpNode *node, const char *key, int unset)
{
  return rp_node_get(node, key) != NULL ? rp_compile_color(rp_node_get_text(node, key)) : unset;
}

static int
get_number(RpNode *node, const char *key, int unset)
{
  return rp_node_get(node, key) != NULL ? (int)rp_node_get_int(node, key) : unset;
}

static gboolean
is_set_to(RpNode *node, const char *key, const char *choice)
{
  return g_strcmp0(rp_node_as_text(rp_node_get(node, key)), choice) == 0;
}

static void
compile_place(RpNode *node, RpElementRecord *record)
{
  RpSpot limits = get_spot(node, "limits", (RpSpot){ 0, RP_MAX_SIDE });

  record->anchor = get_choice(node, "anchor", rp_anchor_names);
  record->pivot = rp_node_get(node, "pivot") != NULL ? get_choice(node, "pivot", rp_anchor_names)
                                                     : record->anchor;
  record->offset = get_spot(node, "offset", (RpSpot){ 0 });
  record->size = get_spot(node, "size", (RpSpot){ 0 });
  record->stretch_x = is_set_to(node, "stretch", "x") || is_set_to(node, "stretch", "both");
  record->stretch_y = is_set_to(node, "stretch", "y") || is_set_to(node, "stretch", "both");
  record->limits = (RpSpot){ limits.x, limits.y >= MAX(limits.x, 1) ? limits.y : RP_MAX_SIDE };
  record->mirror =
      rp_node_get_bool(node, "mirror") || (record->depth == 0 && record->host == RP_HOST_SIDE);
  record->behind = rp_node_get_bool(node, "behind");
  record->opacity = (int)rp_node_get_int(node, "opacity");
}

static RpSlice
compile_curve(RpCompiler *compiler, RpNode *motion, const char *key)
{
  return rp_node_get(motion, key) != NULL ? rp_compile_curve(compiler, motion, key)
                                          : (RpSlice){ 0 };
}

static void
compile_motion(RpCompiler *compiler, RpNode *motion, RpElementRecord *record)
{
  if (rp_node_get(motion, "ms") != NULL)
    record->ticks = MAX(rp_ticks_from_ms(rp_node_get_int(motion, "ms")), 1);
  record->x = compile_curve(compiler, motion, "x");
  record->y = compile_curve(compiler, motion, "y");
  record->scale = compile_curve(compiler, motion, "scale");
  record->angle = compile_curve(compiler, motion, "angle");
  record->fading = compile_curve(compiler, motion, "opacity");
}

static void
compile_art(RpCompiler *compiler, RpNode *node, const char *path, RpElementRecord *record)
{
  record->clip = rp_compile_art(compiler, node, path);
  record->corner = get_spot(node, "corner", record->corner);
  record->source = is_set_to(node, "shows", "portrait") ? RP_SOURCE_PORTRAIT
                   : is_set_to(node, "shows", "icon")   ? RP_SOURCE_PICTURE
                                                        : RP_SOURCE_OWN;
  if (record->clip == RP_NONE) {
    record->shape = rp_compile_string(compiler, rp_node_get_text(node, "shape"));
    return;
  }

  RpSlice frames = RP_RECORD(compiler, RP_TABLE_CLIP, RpClipRecord, record->clip)->frames;
  record->picture = RP_RECORD(compiler, RP_TABLE_FRAME, RpFrameRecord, frames.first)->picture;
  record->live |= frames.count > 1;
}

/* An actor's item has its health, so the usual bar needs no part. */
static void
compile_bar(RpCompiler *compiler, RpNode *node, const char *path, Nest nest,
            RpElementRecord *record)
{
  const char *value = rp_node_as_text(rp_node_get(node, "value"));
  gboolean is_health = nest.host == RP_HOST_ACTOR && !nest.lists &&
                       (rp_node_get(node, "value") == NULL || g_strcmp0(value, "self.hp") == 0);

  record->value = rp_compile_expression(compiler, node, path, "value");
  record->max = rp_compile_expression(compiler, node, path, "max");
  record->half_color = get_color(node, "half_color", RP_NONE);
  record->low_color = get_color(node, "low_color", RP_NONE);
  record->trail_color = get_color(node, "trail_color", RP_NONE);
  record->live |= !is_health || record->max != RP_NONE;
  record->health = is_health;
}

/* The kind of item whose words an element without a text of its own shows. */
static RpItemKind
get_speaking_item(Nest nest)
{
  static const RpItemKind kinds[RP_N_HOSTS] = {
    [RP_HOST_POPUP] = RP_ITEM_POPUP,       [RP_HOST_BANNER] = RP_ITEM_BANNER,
    [RP_HOST_DIALOGUE] = RP_ITEM_DIALOGUE, [RP_HOST_STAND_IN] = RP_ITEM_ACTOR,
    [RP_HOST_TITLE] = RP_ITEM_TITLE,
  };

  if (nest.lists)
    return nest.roll == RP_ROLL_STATUSES ? RP_ITEM_STATUS : RP_ITEM_HUD;
  return kinds[nest.host] != 0 ? kinds[nest.host] : RP_ITEM_HUD;
}

static int
compile_font(RpCompiler *compiler, RpNode *node, const char *path)
{
  const char *name = rp_node_get_text(node, "font");

  if (name != NULL && rp_node_get(rp_node_get(compiler->root, "fonts"), name) == NULL &&
      rp_node_get(rp_built_ins_get(RP_NAMES_FONT), name) == NULL) {
    rp_compiler_fail_reference(compiler, RP_NAMES_FONT, name, path, "font");
    name = NULL;
  }
  return rp_compile_font(compiler, name, get_number(node, "font_size", 0),
                         get_number(node, "outline", -1));
}

static void
compile_text(RpCompiler *compiler, RpNode *node, const char *path, Nest nest, int width,
             RpElementRecord *record)
{
  static const RpAlign aligns[] = { RP_ALIGN_LEFT, RP_ALIGN_CENTER, RP_ALIGN_RIGHT };
  int most = RP_RECORD(compiler, RP_TABLE_STAGE, RpStageRecord, 0)->width * TEXT_SHARE / 100;

  record->font = compile_font(compiler, node, path);
  record->phrase = rp_compile_phrase(compiler, rp_node_get_text(node, "text"), path, "text");
  record->box =
      (RpTextBox){ width > 0 ? MIN(width, most) : most, (int)rp_node_get_int(node, "lines"),
                   rp_node_get(node, "align") != NULL
                       ? get_choice(node, "align", rp_align_names)
                       : (int)aligns[RP_ANCHOR_COLUMN(record->pivot)] };
  record->live |= record->phrase != RP_NONE;
  if (record->phrase != RP_NONE) {
    rp_wording_show_phrase(compiler->wording, record->font, record->box, record->phrase);
    return;
  }
  record->source = is_set_to(node, "shows", "speaker") || get_speaking_item(nest) == RP_ITEM_STATUS
                       ? RP_SOURCE_CLIP
                       : RP_SOURCE_TEXT;
  rp_wording_show_items(compiler->wording, record->font, record->box, get_speaking_item(nest),
                        record->source);
}

static void
compile_list(RpCompiler *compiler, RpNode *node, const char *path, RpElementRecord *record)
{
  record->roll = get_choice(node, "of", rp_roll_names);
  record->only = rp_compile_expression(compiler, node, path, "only");
  record->limit = (int)rp_node_get_int(node, "limit");
  record->gap = (int)rp_node_get_int(node, "gap");
  record->wrap = get_number(node, "wrap", RP_MAX_ENTRIES);
  record->live = TRUE;
}

static RpElementRecord
describe(RpCompiler *compiler, RpNode *node, const char *path, Nest nest)
{
  RpElementRecord record = {
    .kind = rp_names_find(rp_element_names, rp_node_get_record_type(node)->name),
    .host = nest.host,
    .depth = nest.depth,
    .when = rp_compile_expression(compiler, node, path, "when"),
    .color = get_color(node, "color", 0xffffff),
    .own_color = rp_node_as_int(rp_node_get(node, "own_color")) != 0,
    .heading = has_field(node, "direction") ? get_choice(node, "direction", rp_heading_names) : 0,
    .corner = { RP_NONE, 0 },
    .wrap = 1,
    .box.lines = 1,
  };

  record.clip = record.shape = record.picture = record.font = record.phrase = RP_NONE;
  record.value = record.max = record.only = RP_NONE;
  record.half_color = record.low_color = record.trail_color = RP_NONE;
  record.right_color = get_color(node, "right_color", record.color);
  compile_place(node, &record);
  compile_motion(compiler, rp_node_get(node, "motion"), &record);
  /* A root's condition is settled before its item is made, and its motion goes into that. */
  record.live = (nest.depth > 0 && record.when != RP_NONE) ||
                ((nest.depth > 0 || nest.host >= RP_HOST_SHADOW) && rp_node_get(node, "motion"));
  if (has_field(node, "shape"))
    compile_art(compiler, node, path, &record);
  record.live |= record.source == RP_SOURCE_PORTRAIT;
  return record;
}

static char *
locate_child(const char *path, guint index)
{
  g_autofree char *list = path != NULL ? rp_path_join(path, "elements", NULL) : NULL;

  return list != NULL ? rp_path_index(list, index) : NULL;
}

static void compile_element(RpCompiler *compiler, RpNode *node, const char *path, Nest nest);

/* Those that lie behind come first. */
static void
compile_contents(RpCompiler *compiler, RpNode *node, const char *path, Nest nest)
{
  RpNode *children = rp_node_get(node, "elements");

  if (nest.depth > RP_MAX_ELEMENT_DEPTH && rp_node_get_length(children) > 0) {
    rp_compiler_fail(compiler, "too-large", path, "elements",
                     _("Elements lie within each other more than %d deep"), RP_MAX_ELEMENT_DEPTH);
    return;
  }
  for (int behind = TRUE; behind >= FALSE; behind--) {
    for (guint i = 0; i < rp_node_get_length(children); i++) {
      g_autofree char *child_path = locate_child(path, i);
      RpNode *child = rp_node_get_nth(children, i);

      if (rp_node_as_int(rp_node_get(child, "behind")) == behind)
        compile_element(compiler, child, child_path, nest);
    }
  }
}

static void
compile_element(RpCompiler *compiler, RpNode *node, const char *path, Nest nest)
{
  RpElementRecord record = describe(compiler, node, path, nest);
  int width = record.stretch_x && nest.width == RP_NONE
                  ? RP_NONE
                  : rp_element_get_size(&record, (RpSpot){ nest.width, 0 }).x;

  if (record.kind == RP_ELEMENT_BAR)
    compile_bar(compiler, node, path, nest, &record);
  else if (record.kind == RP_ELEMENT_TEXT)
    compile_text(compiler, node, path, nest, width, &record);
  else if (record.kind == RP_ELEMENT_LIST)
    compile_list(compiler, node, path, &record);
  rp_compiler_add(compiler, RP_TABLE_ELEMENT, &record);
  g_ptr_array_add(compiler->element_paths, g_strdup(path));
  RP_RECORD(compiler, RP_TABLE_ELEMENT, RpElementRecord, nest.root)->health |= record.health;
  nest.depth++;
  nest.width = record.kind != RP_ELEMENT_TEXT ? width : RP_NONE;
  nest.lists |= record.kind == RP_ELEMENT_LIST;
  nest.roll = record.kind == RP_ELEMENT_LIST ? (RpRoll)record.roll : nest.roll;
  compile_contents(compiler, node, path, nest);
}

static int
get_frame_width(const RpCompiler *compiler, RpHost host)
{
  gboolean is_on_body = host == RP_HOST_ACTOR || (host >= RP_HOST_DAMAGE && host <= RP_HOST_POPUP);

  return is_on_body || host >= RP_HOST_SHADOW
             ? RP_NONE
             : RP_RECORD(compiler, RP_TABLE_STAGE, RpStageRecord, 0)->width;
}

static void
compile_roots(RpCompiler *compiler, RpNode *skin, const char *path, RpHost host)
{
  RpNode *roots = rp_node_get(skin, "elements");

  for (guint i = 0; i < rp_node_get_length(roots); i++) {
    RpNode *root = rp_node_get_nth(roots, i);
    g_autofree char *root_path = NULL;

    if (get_choice(root, "on", rp_host_names) != (int)host)
      continue;
    root_path = locate_child(path, i);
    compile_element(compiler, root, root_path,
                    (Nest){ host, 0, get_frame_width(compiler, host),
                            (int)compiler->tables[RP_TABLE_ELEMENT]->len });
  }
}

/* A run has to know how long its numbers and its result may take. */
static void
measure_times(const RpCompiler *compiler, RpSkinRecord *skin)
{
  RP_FOR_EACH (i, skin->elements) {
    const RpElementRecord *element = RP_RECORD(compiler, RP_TABLE_ELEMENT, RpElementRecord, i);

    if (element->host == RP_HOST_RESULT)
      skin->result_ticks = MAX(skin->result_ticks, element->ticks);
    if (element->host >= RP_HOST_DAMAGE && element->host <= RP_HOST_MISS && element->depth == 0)
      skin->number_ticks = MAX(skin->number_ticks, element->ticks);
  }
}

static void
compile_skin(RpCompiler *compiler, int index, const char *name, RpNode *node, const char *path)
{
  RpSkinRecord skin = { rp_compile_string(compiler, name),
                        rp_compiler_open_slice(compiler, RP_TABLE_ELEMENT), RP_USUAL_MOTION_TICKS };

  for (RpHost host = 0; host < RP_N_HOSTS; host++)
    compile_roots(compiler, node, path, host);
  skin.elements.count = (int)compiler->tables[RP_TABLE_ELEMENT]->len - skin.elements.first;
  measure_times(compiler, &skin);
  *RP_RECORD(compiler, RP_TABLE_SKIN, RpSkinRecord, index) = skin;
}

const RpSection rp_skins = { "skins", RP_TABLE_SKIN, compile_skin, RP_NAMES_SKIN };

int
rp_compile_usual_skin(RpCompiler *compiler)
{
  int index = rp_compile_reference(compiler, &rp_skins, compiler->root, "", "skin");

  return index != RP_NONE
             ? index
             : rp_compile_named(compiler, &rp_skins,
                                rp_type_find_field(&rp_project_type, "skin")->fallback_text);
}
