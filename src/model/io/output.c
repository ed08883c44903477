/* GIO's own replace writes through a symbolic link in place, and keeps what a
 * failed write left, so saving goes through g_file_set_contents_full(). */
#include "model/io/output.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/io/input.h"
#include "model/io/links.h"

#define NEW_FILE_MODE 0666
#define PERMISSION_BITS 07777
#define OLD_FILE_ATTRIBUTES                                        \
  G_FILE_ATTRIBUTE_UNIX_MODE "," G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE \
                             "," G_FILE_ATTRIBUTE_STANDARD_TYPE

static gboolean
refuse(GError **error, GIOErrorEnum code, const char *message)
{
  g_set_error_literal(error, G_IO_ERROR, code, message);
  return FALSE;
}

static gboolean
check_replaceable(GFile *file, GFileInfo *old, const char *etag, GError **error)
{
  if (old == NULL)
    return TRUE;
  if (g_file_info_get_attribute_uint32(old, G_FILE_ATTRIBUTE_STANDARD_TYPE) != G_FILE_TYPE_REGULAR)
    return refuse(error, G_IO_ERROR_NOT_REGULAR_FILE, _("This is not an ordinary file"));
  if (etag != NULL && !rp_input_has_version(file, etag, NULL))
    return refuse(error, G_IO_ERROR_WRONG_ETAG, _("Another program has changed the file"));
  if (!g_file_info_get_attribute_boolean(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    return refuse(error, G_IO_ERROR_READ_ONLY, _("The file is read-only"));
  return TRUE;
}

static gboolean
replace_contents(GFile *file, GBytes *bytes, GFileInfo *old, GError **error)
{
  g_autoptr(GFile) real = rp_links_resolve(file);
  const char *target = g_file_peek_path(real);
  gboolean has_mode = old != NULL && g_file_info_has_attribute(old, G_FILE_ATTRIBUTE_UNIX_MODE);
  guint mode =
      has_mode ? g_file_info_get_attribute_uint32(old, G_FILE_ATTRIBUTE_UNIX_MODE) : NEW_FILE_MODE;

  if (!g_file_set_contents_full(target, g_bytes_get_data(bytes, NULL),
                                (gssize)g_bytes_get_size(bytes),
                                G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                (int)(mode & PERMISSION_BITS), error))
    return FALSE;
  /* Creating the file has applied the umask. */
  if (has_mode)
    g_chmod(target, (int)(mode & PERMISSION_BITS));
  return TRUE;
}

static gboolean
save(GFile *file, GBytes *bytes, const char *etag, GCancellable *cancellable, GError **error)
{
  g_autoptr(GFileInfo) old = g_file_query_info(file, OLD_FILE_ATTRIBUTES, 0, NULL, NULL);

  if (g_file_peek_path(file) == NULL)
    return refuse(error, G_IO_ERROR_NOT_SUPPORTED, _("Files are saved in local folders only"));
  return check_replaceable(file, old, etag, error) &&
         !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         replace_contents(file, bytes, old, error);
}

gboolean
rp_output_save_version(GFile *file, GBytes *bytes, const char *etag, char **new_etag,
                       GCancellable *cancellable, GError **error)
{
  if (!save(file, bytes, etag, cancellable, error)) {
    rp_input_prefix_error(error, file);
    return FALSE;
  }
  if (new_etag != NULL)
    *new_etag = rp_input_make_etag(bytes);
  return TRUE;
}

gboolean
rp_output_save(GFile *file, GBytes *bytes, GCancellable *cancellable, GError **error)
{
  return rp_output_save_version(file, bytes, NULL, NULL, cancellable, error);
}
