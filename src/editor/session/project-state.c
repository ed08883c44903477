/* What a session remembers about its project outside the project's file. */
#include "editor/session/session-private.h"
#include "editor/session/state-file.h"

#define DELAY_MS 2000

static char *
get_state_name(GFile *file)
{
  g_autofree char *uri = g_file_get_uri(file);
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, uri, -1);

  return g_strdup_printf("projects/%.32s.ini", digest);
}

static void
write_state(gpointer user_data)
{
  RpSession *self = user_data;
  g_autofree char *name = get_state_name(self->file);

  self->state_timeout = 0;
  rp_state_save(name, self->state);
}

void
rp_session_queue_state(RpSession *self)
{
  if (self->file != NULL && self->state_timeout == 0)
    self->state_timeout = g_timeout_add_once(DELAY_MS, write_state, self);
}

void
rp_session_flush_state(RpSession *self)
{
  if (self->state_timeout == 0)
    return;
  g_source_remove(self->state_timeout);
  write_state(self);
}

const char *
rp_session_get_state(RpSession *self, const char *key)
{
  g_autofree char *value = g_key_file_get_string(self->state, RP_STATE_GROUP, key, NULL);

  return g_intern_string(value);
}

void
rp_session_set_state(RpSession *self, const char *key, const char *value)
{
  if (value != NULL)
    g_key_file_set_string(self->state, RP_STATE_GROUP, key, value);
  else
    g_key_file_remove_key(self->state, RP_STATE_GROUP, key, NULL);
  rp_session_queue_state(self);
}

GKeyFile *
rp_project_state_load(GFile *file)
{
  g_autofree char *name = file != NULL ? get_state_name(file) : NULL;

  return name != NULL ? rp_state_load(name) : g_key_file_new();
}
