#include "art/delivery.h"

#include "art/library.h"
#include "model/document/files.h"
#include "model/io/input.h"

#define MAX_ATTEMPTS 1000

typedef struct {
  GFile *from;
  GFile *to;
  GHashTable *used;   /* the set of GFiles that the receiving project names */
  GHashTable *copies; /* from a GFile to its copy */
  guint n_copied;
  GError *error;
} Delivery;

static char *
note_use(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  Delivery *delivery = user_data;

  g_hash_table_add(delivery->used, g_file_resolve_relative_path(delivery->to, name));
  return NULL;
}

/* The GFiles that make up the file called @name. Only what is the sort of file that its field says
 * is ever copied, so a project cannot have some private file passed on. */
static GPtrArray *
list_parts(GFile *folder, const char *name, RpNames sort)
{
  g_autoptr(RpArtLibrary) art = rp_art_library_new(folder);
  g_autoptr(RpInputSet) inputs = rp_input_set_new();
  GPtrArray *parts = g_ptr_array_new_with_free_func(g_object_unref);
  GHashTableIter iter;
  gpointer path;

  rp_art_library_list_parts(art, sort, name, inputs);
  g_hash_table_iter_init(&iter, inputs);
  while (g_hash_table_iter_next(&iter, NULL, &path))
    g_ptr_array_add(parts, g_file_parse_name(path));
  return parts;
}

/* The folder from which the paths of @parts are kept: the project's, or the nearest above it. */
static GFile *
find_base(GFile *folder, const GPtrArray *parts)
{
  g_autoptr(GFile) parent = g_file_get_parent(folder);

  for (guint i = 0; i < parts->len && parent != NULL; i++) {
    if (!g_file_has_prefix(parts->pdata[i], folder))
      return find_base(parent, parts);
  }
  return g_object_ref(folder);
}

static GFile *
map_file(GFile *file, GFile *base, GFile *new_base)
{
  g_autofree char *within = g_file_get_relative_path(base, file);

  return g_file_resolve_relative_path(new_base, within != NULL ? within : "");
}

static gboolean
is_there(GFile *file)
{
  return g_file_query_file_type(file, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL) !=
         G_FILE_TYPE_UNKNOWN;
}

static gboolean
have_same_bytes(GFile *a, GFile *b)
{
  g_autoptr(GBytes) one = rp_input_load(a, NULL, NULL, NULL);
  g_autoptr(GBytes) other = rp_input_load(b, NULL, NULL, NULL);

  return one != NULL && other != NULL && g_bytes_equal(one, other);
}

static gboolean
has_room(const GPtrArray *parts, GFile *base, GFile *new_base)
{
  for (guint i = 0; i < parts->len; i++) {
    g_autoptr(GFile) copy = map_file(parts->pdata[i], base, new_base);

    if (is_there(copy) && !have_same_bytes(parts->pdata[i], copy))
      return FALSE;
  }
  return TRUE;
}

static GFile *
find_room(const GPtrArray *parts, GFile *base, GFile *folder)
{
  GFile *room = g_object_ref(folder);

  for (guint n = 1; n < MAX_ATTEMPTS && !has_room(parts, base, room); n++) {
    g_autofree char *name = n == 1 ? g_strdup("pasted") : g_strdup_printf("pasted-%u", n);

    g_object_unref(room);
    room = g_file_get_child(folder, name);
  }
  return room;
}

static gboolean
copy_file(GFile *file, GFile *copy, GError **error)
{
  g_autoptr(GFile) folder = g_file_get_parent(copy);

  if (!is_there(folder) && !g_file_make_directory_with_parents(folder, NULL, error))
    return FALSE;
  if (g_file_copy(file, copy, G_FILE_COPY_TARGET_DEFAULT_PERMS, NULL, NULL, NULL, error))
    return TRUE;
  if (!g_error_matches(*error, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_file_delete(copy, NULL, NULL);
  return FALSE;
}

static char *
deliver(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  Delivery *delivery = user_data;
  g_autoptr(GFile) file = g_file_resolve_relative_path(delivery->from, name);
  g_autoptr(GPtrArray) parts = NULL;
  g_autoptr(GFile) base = NULL;
  g_autoptr(GFile) room = NULL;

  if (delivery->error != NULL || field->refers == RP_NAMES_NONE ||
      g_file_has_prefix(file, delivery->to) || g_hash_table_contains(delivery->used, file) ||
      g_hash_table_contains(delivery->copies, file))
    return NULL;
  parts = list_parts(delivery->from, name, field->refers);
  base = find_base(delivery->from, parts);
  room = find_room(parts, base, delivery->to);
  for (guint i = 0; i < parts->len && delivery->error == NULL; i++) {
    g_autoptr(GFile) copy = map_file(parts->pdata[i], base, room);

    if (!have_same_bytes(parts->pdata[i], copy))
      delivery->n_copied += copy_file(parts->pdata[i], copy, &delivery->error);
  }
  g_hash_table_insert(delivery->copies, g_object_ref(file),
                      parts->len > 0 ? map_file(file, base, room) : g_object_ref(file));
  return NULL;
}

static char *
refer(const char *name, const RpField *field, const char *path, gpointer user_data)
{
  const Delivery *delivery = user_data;
  g_autoptr(GFile) file = g_file_resolve_relative_path(delivery->from, name);
  GFile *copy = g_hash_table_lookup(delivery->copies, file);

  return rp_files_get_relative_path(delivery->to, copy != NULL ? copy : file);
}

static GHashTable *
new_file_table(GDestroyNotify free_value)
{
  return g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, free_value);
}

RpNode *
rp_delivery_copy(RpNode *donor, GFile *from, RpNode *root, GFile *to, guint *n_copied,
                 GError **error)
{
  g_autoptr(GHashTable) used = new_file_table(NULL);
  g_autoptr(GHashTable) copies = new_file_table(g_object_unref);
  Delivery delivery = { from, to, used, copies };

  *n_copied = 0;
  if (g_file_equal(from, to))
    return rp_node_ref(donor);
  rp_node_unref(rp_files_rewrite(root, note_use, &delivery));
  rp_node_unref(rp_files_rewrite(donor, deliver, &delivery));
  *n_copied = delivery.n_copied;
  if (delivery.error == NULL)
    return rp_files_rewrite(donor, refer, &delivery);
  g_propagate_error(error, delivery.error);
  return NULL;
}
