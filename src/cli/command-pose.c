/* riposte-cli pose: shows how a skeleton is read, as the vertices of one pose. */
#include <math.h>

#include "art/sheet-formats.h"
#include "art/skeleton/clips.h"
#include "cli/command.h"
#include "cli/console.h"
#include "model/io/input.h"
#include "model/json/writer.h"
#include "runtime/skeleton/puppet.h"

static struct {
  char *clip, *armature, *skin;
  int tick;
} options;

/* Hundredths of a pixel, which is as exact as the files are. */
static double
tidy(double number, double steps)
{
  return isfinite(number) ? round(number * steps) / steps + 0.0 : 0;
}

static void
write_part(RpJsonWriter *json, const RpPuppet *puppet, const RpShownPart *part)
{
  g_autofree RpDot *vertices = g_new(RpDot, part->n_vertices);

  rp_puppet_place_vertices(puppet, part, vertices);
  rp_json_begin_object(json, NULL, RP_JSON_LINE);
  rp_json_write_text(json, "slot", rp_program_get_string(puppet->program, part->slot->name));
  rp_json_write_number(json, "alpha", tidy(part->color[3], 1000));
  rp_json_write_text(json, "blend", rp_blend_names[part->slot->blend]);
  rp_json_begin_array(json, "vertices", RP_JSON_LINE);
  for (int i = 0; i < part->n_vertices; i++) {
    rp_json_write_number(json, NULL, tidy(vertices[i].x, 100));
    rp_json_write_number(json, NULL, tidy(vertices[i].y, 100));
  }
  rp_json_end(json);
  rp_json_end(json);
}

static void
write_pose(const RpProgram *tables, const RpPosing *posing)
{
  g_autoptr(RpJsonWriter) json = rp_json_writer_new();
  int skin = rp_puppet_find_skin(tables, tables->skeletons, options.skin);
  RpPuppet puppet = { 0 };
  RpShownPart part;

  if (!rp_puppet_pose(&puppet, tables, tables->skeletons, posing))
    g_error("Out of memory");
  rp_json_begin_object(json, NULL, RP_JSON_BLOCK);
  rp_json_begin_array(json, "slots", RP_JSON_BLOCK);
  for (int i = 0; i < tables->skeletons->slots.count; i++) {
    if (rp_puppet_get_part(&puppet, i, skin, &part))
      write_part(json, &puppet, &part);
  }
  rp_json_end(json);
  rp_json_end(json);
  rp_puppet_clear(&puppet);
  rp_cli_print_json(json);
}

/* The names of @things, each of which begins with its own, in one line. */
static char *
list_names(const GPtrArray *things)
{
  GString *line = g_string_new(NULL);

  for (guint i = 0; i < things->len; i++) {
    const char *name = *(const char **)things->pdata[i];

    if (name != NULL)
      g_string_append_printf(line, "%s%s", line->len > 0 ? ", " : "", name);
  }
  return g_string_free(line, FALSE);
}

static gboolean
print_pose(const RpSheet *sheet, int index, GError **error)
{
  const RpSkeleton *skeleton = sheet->skeletons->pdata[index];
  const RpProgram *tables = rp_rig_get_tables(sheet->rigs->pdata[index]);
  int animation = rp_skeleton_find_animation(skeleton, options.clip);
  gint64 age = (gint64)options.tick * RP_MOMENTS_PER_TICK;
  g_autofree char *names = list_names(skeleton->animations);
  g_autoptr(RpNode) clip = NULL;
  int length;

  if (animation == RP_NONE)
    return rp_input_fail(error, _("There is no animation “%s”. It has: %s"), options.clip, names);
  if (options.skin != NULL && rp_skeleton_find_skin(skeleton, options.skin) == RP_NONE)
    return rp_input_fail(error, _("There is no skin called “%s”"), options.skin);
  clip = rp_skeleton_make_clip(sheet, index, skeleton->animations->pdata[animation], "");
  length = tables->animations[animation].length;
  write_pose(tables,
             &(RpPosing){ .now = { animation,
                                   (int)(rp_node_get_bool(clip, "loop") ? age % MAX(length, 1)
                                                                        : MIN(age, length)),
                                   age } });
  return TRUE;
}

static gboolean
print_from_sheet(const RpSheet *sheet, GError **error)
{
  int index = rp_sheet_find_skeleton(sheet, options.armature);
  g_autofree char *names = list_names(sheet->skeletons);

  if (sheet->skeletons->len == 0)
    return rp_input_fail(error, _("It holds no skeleton"));
  if (index == RP_NONE)
    return rp_input_fail(error, _("There is no armature “%s”. It has: %s"), options.armature,
                         names);
  return print_pose(sheet, index, error);
}

static gboolean
pose(const RpCliCall *call, GError **error)
{
  g_autoptr(GFile) file = g_file_new_for_path(call->operands[0]);
  g_autofree char *name = rp_input_get_name(file);
  g_autoptr(RpSheet) sheet = rp_sheet_new();

  if (options.clip == NULL || options.tick < 0)
    return rp_cli_fail_usage(error,
                             _("Name an animation with --clip, and a tick from 0 with --tick"));
  if (!rp_sheet_read(sheet, file, error))
    return FALSE;
  for (guint i = 0; i < sheet->notes->len; i++)
    g_printerr("%s: %s: %s\n", name, _("warning"), (const char *)sheet->notes->pdata[i]);
  if (print_from_sheet(sheet, error))
    return TRUE;
  rp_input_prefix_error(error, file);
  return FALSE;
}

const RpCliCommand rp_pose_command = {
  "pose",
  N_("ART --clip NAME --tick N"),
  N_("Show how a skeleton is read, as the vertices of one pose"),
  .n_operands = 1,
  .options = (const GOptionEntry[]){ { "clip", 0, 0, G_OPTION_ARG_STRING, &options.clip,
                                       N_("The animation"), N_("NAME") },
                                     { "tick", 0, 0, G_OPTION_ARG_INT, &options.tick,
                                       N_("When in it, at 60 ticks a second"), "N" },
                                     { "armature", 0, 0, G_OPTION_ARG_STRING, &options.armature,
                                       N_("Which of the skeletons in the file"), N_("NAME") },
                                     { "skin", 0, 0, G_OPTION_ARG_STRING, &options.skin,
                                       N_("The skin that it wears"), N_("NAME") },
                                     { NULL } },
  .run = pose,
};
