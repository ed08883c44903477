#include "editor/session/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

struct RpLock {
  char *path;
  int file;
};

RpLock *
rp_lock_try(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  RpLock *lock;
  int file;

  g_mkdir_with_parents(folder, 0700);
  file = g_open(path, O_CREAT | O_RDWR | O_CLOEXEC, 0600);
  if (file < 0)
    return NULL;
  /* A file system without locks gives another error, and must not keep work from being
   * recovered. */
  if (flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    g_close(file, NULL);
    return NULL;
  }
  lock = g_new(RpLock, 1);
  *lock = (RpLock){ g_strdup(path), file };
  return lock;
}

void
rp_lock_free(RpLock *lock, gboolean deletes_file)
{
  if (deletes_file)
    g_unlink(lock->path);
  g_close(lock->file, NULL);
  g_free(lock->path);
  g_free(lock);
}
