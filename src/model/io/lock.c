#include "model/io/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#ifdef G_OS_WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#endif

struct RpLock {
  char *path;
  int file;
};

/* A file system without locks gives another error than that of one which is held. It must not keep
 * work from being recovered. */
#ifdef G_OS_WIN32
#define NOT_INHERITED _O_NOINHERIT

static gboolean
take(int file)
{
  return _locking(file, _LK_NBLCK, 1) == 0 || errno != EACCES;
}
#else
#define NOT_INHERITED O_CLOEXEC

static gboolean
take(int file)
{
  return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}
#endif

RpLock *
rp_lock_try(const char *path)
{
  g_autofree char *folder = g_path_get_dirname(path);
  RpLock *lock;
  int file;

  g_mkdir_with_parents(folder, 0700);
  file = g_open(path, O_CREAT | O_RDWR | NOT_INHERITED, 0600);
  if (file < 0)
    return NULL;
  if (!take(file)) {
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
  /* Windows deletes no open file. */
  g_close(lock->file, NULL);
  if (deletes_file)
    g_unlink(lock->path);
  g_free(lock->path);
  g_free(lock);
}
