/* Compiling skeletons: the art has their tables ready, and this makes them the program's. */
#include "compile/compiler.h"
#include "model/fields/clip-timing.h"
#include "runtime/base/arithmetic.h"

/* Has the members of the records in @added, which came from @rig, lead to the program's own. */
static void
relocate(RpCompiler *compiler, const RpProgram *rig, RpTableId table, RpSlice added,
         const int *firsts)
{
  gsize stride = rp_layouts[table].size / RP_WORD_SIZE;
  gsize word = added.first * stride;

  for (const RpMember *member = rp_layouts[table].members; member->key != NULL;
       word += member++->n_words) {
    gboolean is_slice = member->kind == RP_MEMBER_LIST || member->kind == RP_MEMBER_SPAN;

    for (int i = 0; (is_slice || member->kind == RP_MEMBER_STRING) && i < added.count; i++) {
      gint32 *value = (gint32 *)compiler->tables[table]->data + word + i * stride;

      *value = is_slice ? *value + firsts[member->table]
                        : rp_compile_string(compiler, rp_program_get_string(rig, *value));
    }
  }
}

static int
add_skeleton(RpCompiler *compiler, const RpProgram *rig, const char *sprite, const char *clip)
{
  int firsts[RP_N_TABLES];

  for (RpTableId table = 0; table < RP_N_TABLES; table++)
    firsts[table] = (int)compiler->tables[table]->len;
  for (int i = 0; i < rig->skeletons->pictures.count; i++)
    rp_compile_picture(compiler, (RpPicture){ sprite, clip, i, .is_part = true });
  for (RpTableId table = RP_FIRST_SKELETON_TABLE; table <= RP_LAST_SKELETON_TABLE; table++) {
    g_array_append_vals(compiler->tables[table], rig->tables[table], rig->counts[table]);
    relocate(compiler, rig, table, (RpSlice){ firsts[table], rig->counts[table] }, firsts);
  }
  return firsts[RP_TABLE_SKELETON];
}

int
rp_compile_skeleton(RpCompiler *compiler, const RpClipRig *rig, const char *sprite,
                    const char *clip)
{
  const RpProgram *tables = g_bytes_get_data(rig->tables, NULL);
  g_autofree char *key = g_strdup_printf("skeleton %p of %s", (gconstpointer)tables, sprite);
  RpNode *node = rp_node_get(rp_node_get(compiler->root, "sprites"), sprite);
  int index = rp_index_find(compiler->compiled, key);

  if (index != RP_NONE)
    return index;
  g_ptr_array_add(compiler->rigs, g_bytes_ref(rig->tables));
  index = add_skeleton(compiler, tables, sprite, clip);
  /* Only pixel art is made to be shown at twice its size or more. */
  RP_RECORD(compiler, RP_TABLE_SKELETON, RpSkeletonRecord, index)->crisp =
      rp_node_get_int(node, "scale") >= 200;
  return rp_index_add(compiler->compiled, key, index);
}

void
rp_compile_pose(RpCompiler *compiler, const RpClipRig *rig, int skeleton, const RpNode *clip,
                RpPicture picture)
{
  RpPoint pivot = rp_clip_rig_get_pivot(rig, clip);
  RpPictureRecord record;

  picture.density = 100;
  picture.x = rig->origin.x - pivot.x;
  picture.y = rig->origin.y - pivot.y;
  picture.left = picture.frame_left = -pivot.x;
  picture.top = picture.frame_top = -pivot.y;
  picture.width = picture.frame_width = rig->size.x;
  picture.height = picture.frame_height = rig->size.y;
  record = rp_compiler_describe_picture(compiler, &picture);
  if (skeleton != RP_NONE) {
    record.skeleton = skeleton;
    record.animation = rig->animation;
    record.time = rp_clip_rig_get_time(rig, clip, picture.frame, 0);
  }
  rp_compiler_add(compiler, RP_TABLE_PICTURE, &record);
}

/* The pass of the step that @walk has just taken. A ping-pong runs backward on its way back. */
static RpPassRecord
get_pass(const RpClipRig *rig, const RpClipWalk *walk)
{
  gboolean turns = rp_node_get_bool(walk->clip, "pingpong");
  int next = turns ? rp_clip_get_frame_at_step(walk->clip, walk->n_steps) : walk->frame;

  return (RpPassRecord){ walk->end, rp_clip_rig_get_time(rig, walk->clip, walk->frame, 0),
                         rp_clip_rig_get_time(rig, walk->clip, next, turns ? 0 : 1) };
}

/* Frames end on whole ticks, which would make a steady animation stutter. So those of one length
 * that carry on from each other make a single pass. */
RpSlice
rp_compile_passes(RpCompiler *compiler, const RpClipRig *rig, const RpNode *clip)
{
  RpSlice passes = rp_compiler_open_slice(compiler, RP_TABLE_PASS);
  RpPassRecord *last = NULL;
  double last_ms = 0;

  for (RpClipWalk walk = { clip }; rp_clip_walk_on(&walk);) {
    RpPassRecord pass = get_pass(rig, &walk);
    double ms = rp_clip_get_ms(clip, walk.frame);

    if (last != NULL && ms == last_ms && last->to == pass.from &&
        rp_sign(last->to - last->from) == rp_sign(pass.to - pass.from)) {
      *last = (RpPassRecord){ pass.end, last->from, pass.to };
      continue;
    }
    rp_compiler_add(compiler, RP_TABLE_PASS, &pass);
    last = RP_RECORD(compiler, RP_TABLE_PASS, RpPassRecord, passes.first + passes.count++);
    last_ms = ms;
  }
  return passes;
}
