/* A session's one selection, and how it follows edits. */
#include "editor/session/session-private.h"

/* A field that is not set can still be selected, so long as its record exists. */
static gboolean
leads_somewhere(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);
  gboolean is_element;

  if (rp_path_lookup(root, path) != NULL)
    return TRUE;
  return rp_path_get_field(root, path, &is_element) != NULL && !is_element &&
         leads_somewhere(root, parent);
}

static char *
cut_back(RpNode *root, const char *path)
{
  g_autofree char *parent = rp_path_get_parent(path);

  return leads_somewhere(root, path) ? g_strdup(path) : cut_back(root, parent);
}

/* When the open thing is gone, the battle being played takes its place. */
static char *
find_place(RpSession *self, const char *path)
{
  RpNode *root = rp_session_get_root(self);
  g_autofree char *thing = rp_path_truncate(path, 2);
  const char *battle = self->player != NULL ? rp_player_get_battle(self->player)
                                            : rp_node_get_key(rp_node_get(root, "battles"), 0);

  if (leads_somewhere(root, thing))
    return cut_back(root, path);
  return battle != NULL ? rp_path_join("/battles", battle, NULL) : g_strdup("");
}

static void
clear_rows(RpSession *self)
{
  g_clear_pointer(&self->rows, gtk_bitset_unref);
  g_clear_pointer(&self->rows_path, g_free);
}

static gboolean
rows_still_hold(RpSession *self)
{
  RpNode *list = rp_path_lookup(rp_session_get_root(self), self->rows_path);

  return gtk_bitset_get_maximum(self->rows) < rp_node_get_length(list) &&
         gtk_bitset_contains(self->rows, rp_path_find_row(self->selection, self->rows_path, list));
}

gboolean
rp_session_settle_selection(RpSession *self, const char *path)
{
  g_autofree char *old = self->selection;

  self->selection = find_place(self, path);
  if (self->rows == NULL || rows_still_hold(self))
    return g_strcmp0(old, self->selection) != 0;
  clear_rows(self);
  return TRUE;
}

static void
play_selection(RpSession *self)
{
  g_auto(GStrv) keys = rp_path_split(self->selection);
  guint depth = g_strv_length(keys);

  if (self->player == NULL || depth < 2 || !g_str_equal(keys[0], "battles"))
    return;
  rp_player_set_battle(self->player, keys[1]);
  if (depth >= 4 && g_str_equal(keys[2], "cast"))
    rp_player_watch(self->player, keys[3]);
}

void
rp_session_announce_selection(RpSession *self)
{
  play_selection(self);
  rp_session_set_state(self, "selection", self->selection);
  g_signal_emit_by_name(self, "selection-changed");
}

const char *
rp_session_get_selection(RpSession *self)
{
  return self->selection;
}

char *
rp_session_dup_open_path(RpSession *self, const char *section)
{
  g_auto(GStrv) keys = rp_path_split(self->selection);

  if (g_strv_length(keys) < 2 || g_strcmp0(keys[0], section) != 0)
    return NULL;
  return rp_path_truncate(self->selection, 2);
}

void
rp_session_select(RpSession *self, const char *path)
{
  gboolean had_rows = self->rows != NULL;

  clear_rows(self);
  if (rp_session_settle_selection(self, path) || had_rows)
    rp_session_announce_selection(self);
  else
    play_selection(self);
}

void
rp_session_select_rows(RpSession *self, const char *list_path, GtkBitset *rows, guint current)
{
  g_autoptr(GtkBitset) before = rp_session_get_rows(self, list_path);
  g_autofree char *path =
      rp_path_nth(list_path, rp_path_lookup(rp_session_get_root(self), list_path),
                  gtk_bitset_contains(rows, current) ? current : gtk_bitset_get_minimum(rows));

  if (gtk_bitset_get_size(rows) < 2) {
    rp_session_select(self, gtk_bitset_is_empty(rows) ? list_path : path);
    return;
  }
  clear_rows(self);
  self->rows = gtk_bitset_copy(rows);
  self->rows_path = g_strdup(list_path);
  if (rp_session_settle_selection(self, path) || !gtk_bitset_equals(before, rows))
    rp_session_announce_selection(self);
}

GtkBitset *
rp_session_get_rows(RpSession *self, const char *list_path)
{
  int row = rp_path_find_row(self->selection, list_path,
                             rp_path_lookup(rp_session_get_root(self), list_path));

  if (g_strcmp0(self->rows_path, list_path) == 0)
    return gtk_bitset_copy(self->rows);
  return row >= 0 ? gtk_bitset_new_range(row, 1) : gtk_bitset_new_empty();
}
