#include "analysis/timing/insertion.h"

#include "analysis/surveys/step-index.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/tree/children.h"

const char *const rp_insertion_sections[] = { "sprites", "emitters", "sounds", "moves", NULL };

/* For each of those: the kind of step, and its field that names the thing. */
static const struct {
  const char *kind, *key;
} uses[] = {
  { "effect", "sprite" }, { "effect", "emitter" }, { "sound", "file" }, { "call", "move" }
};

static RpNode *
new_step(RpNode *root, const char *section, const char *name, gboolean on_targets)
{
  guint use = 0;
  RpNode *step;

  while (!g_str_equal(rp_insertion_sections[use], section))
    use++;
  step = rp_edit_new_record(rp_type_find_variant(&rp_step_type, uses[use].kind));
  rp_record_put(&step, uses[use].key, rp_node_new_text(name));
  rp_record_put(&step, "wait", rp_node_new_bool(FALSE));
  if (g_str_equal(uses[use].kind, "effect")) {
    g_autofree char *blend = rp_path_join("", section, name, "source", "blend", NULL);

    rp_record_put(&step, "blend", rp_node_ref(rp_path_lookup(root, blend)));
    rp_record_put(&step, "linger", rp_node_new_bool(TRUE));
    if (on_targets)
      rp_record_put(&step, "who", rp_node_new_text("target"));
  }
  return step;
}

RpNode *
rp_insertion_make_steps(const RpInsertion *insertion, RpNode *root, const char *path, int delay)
{
  g_autoptr(GArray) steps = rp_children_new(g_strv_length(insertion->names));
  gboolean on_targets = !insertion->on_performer && rp_path_is_within(path, "/moves");

  for (char **name = insertion->names; *name != NULL; name++) {
    RpNode *step = new_step(root, insertion->section, *name, on_targets);

    rp_record_put(&step, "delay", rp_node_new_int(delay));
    rp_children_add(steps, NULL, step);
  }
  return rp_children_to_list(steps);
}

RpNode *
rp_insertion_apply(const RpInsertion *insertion, RpNode *root, const RpPass *pass, int tick,
                   char **path)
{
  g_autoptr(RpNode) owner = rp_node_ref(root);
  g_autofree char *list = g_strdup(pass->path);
  int delay;
  guint row = rp_pass_find_gap(pass, tick, &delay);

  if (list == NULL) {
    g_autofree char *move = rp_path_join("/moves", pass->move, NULL);

    rp_record_put_at(&owner, move, rp_node_ref(rp_moves_find(root, pass->move)));
    list = rp_path_join(move, "steps", NULL);
  }
  *path = rp_path_index(list, row);
  return rp_edit_insert_rows(owner, list, row,
                             rp_insertion_make_steps(insertion, root, list, delay));
}
