#include "model/merging/versions.h"

#include <glib/gi18n.h>

#include "model/document/document.h"
#include "model/merging/comments.h"
#include "model/merging/marks.h"

typedef struct {
  RpVersion base;
  RpVersion second_base; /* if the ancestors disagree */
  RpVersion ours;
  RpVersion theirs;
} Versions;

static void
clear_version(RpVersion *version)
{
  g_clear_pointer(&version->text, g_bytes_unref);
  g_clear_pointer(&version->root, rp_node_unref);
}

static void
clear_versions(Versions *versions)
{
  clear_version(&versions->base);
  clear_version(&versions->second_base);
  clear_version(&versions->ours);
  clear_version(&versions->theirs);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Versions, clear_versions)

/* If it does not load, @complaint and the cause are added to @conflicts. */
static gboolean
read_version(RpVersion *version, GBytes *text, const char *complaint, GPtrArray *conflicts)
{
  g_autoptr(GError) error = NULL;

  version->text = g_bytes_ref(text);
  version->root = rp_document_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), &error);
  if (version->root == NULL)
    g_ptr_array_add(conflicts, g_strdup_printf("%s: %s", complaint, error->message));
  return version->root != NULL;
}

static gboolean
read_bases(Versions *versions, GBytes *text, GPtrArray *conflicts)
{
  const char *complaint = _("The common ancestor does not load");
  g_autoptr(GBytes) first = rp_marks_settle(text, RP_PREFER_OURS);
  g_autoptr(GBytes) second = first != NULL ? rp_marks_settle(text, RP_PREFER_THEIRS) : NULL;

  if (first == NULL)
    return g_bytes_get_size(text) == 0 || read_version(&versions->base, text, complaint, conflicts);
  return read_version(&versions->base, first, complaint, conflicts) &&
         read_version(&versions->second_base, second, complaint, conflicts);
}

static void
name_conflicts(const GPtrArray *paths, GPtrArray *conflicts)
{
  g_autoptr(GHashTable) named = g_hash_table_new(g_str_hash, g_str_equal);

  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];

    if (g_hash_table_add(named, (char *)path))
      g_ptr_array_add(conflicts,
                      g_strdup_printf(_("Both sides changed %s"), path[0] != '\0' ? path : "/"));
  }
}

/* With two ancestors, only what follows from both of them is merged. @conflicts may be NULL. */
static GBytes *
merge(const Versions *versions, RpPreference preference, GPtrArray *conflicts)
{
  RpNode *ours = versions->ours.root;
  RpNode *theirs = versions->theirs.root;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(RpNode) merged = rp_merge_trees(versions->base.root, ours, theirs, preference, paths);

  if (versions->second_base.root != NULL) {
    g_autoptr(RpNode) first = g_steal_pointer(&merged);
    g_autoptr(RpNode) second =
        rp_merge_trees(versions->second_base.root, ours, theirs, preference, paths);

    /* Where the two differ, this takes the one that is not the other side's. */
    merged = rp_merge_trees(preference == RP_PREFER_OURS ? theirs : ours, first, second,
                            RP_PREFER_OURS, NULL);
    if (conflicts != NULL && !rp_node_equal(first, second))
      g_ptr_array_add(conflicts, g_strdup(_("The two sides have settled an earlier conflict "
                                            "in different ways")));
  }
  if (conflicts != NULL)
    name_conflicts(paths, conflicts);
  return rp_merge_comments(merged, versions->base, versions->ours, versions->theirs);
}

GBytes *
rp_merge_versions(GBytes *base, GBytes *ours, GBytes *theirs, GPtrArray *conflicts)
{
  g_auto(Versions) versions = { 0 };
  g_autoptr(GBytes) as_ours = NULL;
  g_autoptr(GBytes) as_theirs = NULL;

  if (g_bytes_equal(ours, theirs))
    return g_bytes_ref(ours);
  if (!read_version(&versions.ours, ours, _("Our version does not load"), conflicts) ||
      !read_version(&versions.theirs, theirs, _("Their version does not load"), conflicts) ||
      !read_bases(&versions, base, conflicts))
    return rp_marks_enclose(ours, theirs);
  as_ours = merge(&versions, RP_PREFER_OURS, conflicts);
  if (conflicts->len == 0)
    return g_steal_pointer(&as_ours);
  /* The marks go where preferring one side differs from preferring the other. If that comes to the
   * same by chance, they go wherever the two files differ. */
  as_theirs = merge(&versions, RP_PREFER_THEIRS, NULL);
  return g_bytes_equal(as_ours, as_theirs) ? rp_marks_enclose(ours, theirs)
                                           : rp_marks_enclose(as_ours, as_theirs);
}
