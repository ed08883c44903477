#include "editor/importing/import-draft.h"

#include <glib/gi18n.h>

#include "art/importing/clip-merge.h"
#include "art/importing/cutting.h"
#include "art/importing/importing.h"
#include "art/importing/layouts.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"

struct _RpImportDraft {
  GObject parent_instance;
  RpSession *session;
  RpSource *source;
  RpNode *former; /* the project's sprite that came from the same files, or NULL */
  RpArtKind kind; /* that is wanted */
  GStrv doubts;
  RpNode *settings;   /* those last tried */
  RpNode *sprite;     /* the session's, as last seen */
  gboolean is_edited; /* the designer has changed more than the settings */
  gboolean is_busy;
  gboolean lacks_clips;
  GError *error;
  guint review_source;
};

G_DEFINE_FINAL_TYPE(RpImportDraft, rp_import_draft, G_TYPE_OBJECT)

static guint changed_signal;

/* What a worker is given. It fills in what is NULL. */
typedef struct {
  RpArtLibrary *art;
  RpSource *source;
  RpArtKind kind;
  RpNode *previous;
  RpNode *settings;
  RpNode *sprite;
  gboolean is_guess; /* the settings are not the designer's */
  GStrv doubts;
  gboolean lacks_clips;
} Job;

static void
free_job(gpointer data)
{
  Job *job = data;

  g_object_unref(job->art);
  rp_source_unref(job->source);
  g_strfreev(job->doubts);
  rp_node_unref(job->previous);
  rp_node_unref(job->settings);
  rp_node_unref(job->sprite);
  g_free(job);
}

/* The designer can only adjust a guess that is on show. */
static void
spell_out_guesses(Job *job)
{
  const RpSourceFile *image = rp_source_get_lone_image(job->source);
  const char *order;
  RpGrid grid;

  if (image == NULL)
    return;
  grid = rp_source_get_grid(image, job->settings);
  if (rp_node_get(job->settings, "cell") == NULL && grid.cell.x > 0 && grid.cell.y > 0)
    rp_layout_put_grid(&job->settings, &grid);
  order = rp_layout_get_order(job->settings, &grid);
  if (order != NULL)
    rp_record_put(&job->settings, "order", rp_node_new_text(order));
}

static void
work_in_thread(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  GError *error = NULL;

  if (job->settings == NULL)
    job->settings = rp_import_choose_settings_as(job->art, job->source, job->previous, job->kind);
  spell_out_guesses(job);
  job->sprite = rp_import_make_sprite(job->art, job->source, job->settings, job->previous, &error);
  if (job->sprite != NULL && job->is_guess)
    job->doubts =
        rp_source_list_doubts(job->source, job->settings, rp_node_get(job->sprite, "clips"));
  if (job->sprite != NULL && job->previous != NULL)
    job->lacks_clips = rp_import_lacks_clips(job->art, job->source, job->sprite);
  if (error != NULL)
    g_task_return_error(task, error);
  else
    g_task_return_boolean(task, TRUE);
}

static RpNode *
look_up(RpImportDraft *self, const char *path)
{
  return rp_path_lookup(rp_session_get_root(self->session), path);
}

static void
keep(RpNode **member, RpNode *node)
{
  g_autoptr(RpNode) old = *member;

  *member = rp_node_ref(node);
}

static void request_review(RpImportDraft *self);

static void
show_sprite(RpImportDraft *self, RpNode *sprite)
{
  keep(&self->settings, rp_node_get(sprite, "source"));
  keep(&self->sprite, sprite);
  rp_session_set(self->session, RP_DRAFT_SPRITE, rp_node_ref(sprite), _("Cut Art"), NULL);
  if (!rp_path_is_within(rp_session_get_selection(self->session), RP_DRAFT_SPRITE))
    rp_session_select(self->session, RP_DRAFT_SPRITE);
}

static void
on_worked(GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr(RpImportDraft) self = user_data;
  Job *job = g_task_get_task_data(G_TASK(result));

  self->is_busy = FALSE;
  g_clear_error(&self->error);
  g_task_propagate_boolean(G_TASK(result), &self->error);
  /* A guess that fails still shows its settings, for the designer to mend. */
  if (job->sprite == NULL && rp_art_kind_of_settings(self->settings) != job->kind)
    job->sprite = rp_node_build(&rp_sprite_type, "source", rp_node_ref(job->settings), NULL);
  /* Settings that were edited meanwhile get a cut of their own. */
  if (job->sprite != NULL && rp_node_equal(look_up(self, RP_DRAFT_SETTINGS), self->settings)) {
    self->lacks_clips = job->lacks_clips;
    g_strfreev(self->doubts);
    self->doubts = g_steal_pointer(&job->doubts);
    show_sprite(self, job->sprite);
  }
  request_review(self);
}

/* The draft is not the task's source, whose last reference the worker might drop. */
static void
start_job(RpImportDraft *self, Job job)
{
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked, g_object_ref(self));

  job.art = g_object_ref(rp_session_get_art(self->session));
  job.source = rp_source_ref(self->source);
  job.kind = self->kind;
  self->is_busy = TRUE;
  g_task_set_task_data(task, g_memdup2(&job, sizeof job), free_job);
  g_task_run_in_thread(task, work_in_thread);
}

static void
start_over(RpImportDraft *self, RpNode *settings)
{
  gboolean is_update = self->former != NULL &&
                       rp_art_kind_of_settings(rp_node_get(self->former, "source")) == self->kind;

  self->is_edited = FALSE;
  start_job(self, (Job){ .previous = rp_node_ref(self->former),
                         .settings = rp_node_ref(settings),
                         .is_guess = !is_update });
}

static void
cut_again(RpImportDraft *self, RpNode *settings)
{
  gboolean is_custom = g_str_equal(rp_node_get_text(settings, "layout"), "custom");
  Job job = { .previous = rp_node_ref(self->is_edited || is_custom ? self->sprite : self->former),
              .settings = rp_node_ref(settings),
              .is_guess = self->doubts != NULL && !is_custom &&
                          !rp_fields_differ(settings, self->settings, "cell") };

  /* A layout with a shape of its own brings its cell size with it, and takes it away again. */
  if (rp_layout_find(settings) != rp_layout_find(self->settings)) {
    rp_record_put(&job.settings, "order", NULL);
    if (!is_custom &&
        rp_layout_find(settings)->shape.x + rp_layout_find(self->settings)->shape.x > 0)
      rp_layout_put_grid(&job.settings, NULL);
  }
  keep(&self->settings, settings);
  start_job(self, job);
}

/* Whether a clip of @now starts or ends at another cell than any of @before does. */
static gboolean
has_own_cells(const RpNode *now, const RpNode *before)
{
  for (guint i = 0; i < rp_node_get_length(now); i++) {
    const RpNode *clip = rp_node_get_nth(now, i);
    const RpNode *old = rp_node_get(before, rp_node_get_key(now, i));

    if (old != NULL && (rp_node_get_int(clip, "first") != rp_node_get_int(old, "first") ||
                        rp_node_get_int(clip, "frames") != rp_node_get_int(old, "frames")))
      return TRUE;
  }
  return rp_node_get_length(now) != rp_node_get_length(before);
}

/* Cells that the designer has chosen must outlast the next cut, and the next import. */
static void
note_edits(RpImportDraft *self)
{
  g_autoptr(RpNode) sprite = rp_node_with(look_up(self, RP_DRAFT_SPRITE), "source",
                                          rp_node_ref(rp_node_get(self->sprite, "source")));

  if (rp_node_equal(sprite, self->sprite))
    return;
  self->is_edited = TRUE;
  if (rp_source_get_lone_image(self->source) != NULL &&
      has_own_cells(rp_node_get(sprite, "clips"), rp_node_get(self->sprite, "clips")))
    rp_session_set(self->session, RP_DRAFT_SETTINGS "/layout", rp_node_new_text("custom"),
                   _("Choose Cells"), NULL);
  keep(&self->sprite, sprite);
}

static gboolean
review(gpointer user_data)
{
  RpImportDraft *self = user_data;

  self->review_source = 0;
  if (!self->is_busy && rp_art_kind_of_settings(self->settings) != self->kind) {
    start_over(self, NULL);
  } else if (!self->is_busy) {
    note_edits(self);
    if (!rp_node_equal(look_up(self, RP_DRAFT_SETTINGS), self->settings))
      cut_again(self, look_up(self, RP_DRAFT_SETTINGS));
  }
  g_signal_emit(self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

static void
request_review(RpImportDraft *self)
{
  if (self->review_source == 0)
    self->review_source = g_idle_add_full(G_PRIORITY_HIGH_IDLE, review, self, NULL);
}

static void
rp_import_draft_finalize(GObject *object)
{
  RpImportDraft *self = RP_IMPORT_DRAFT(object);

  g_clear_handle_id(&self->review_source, g_source_remove);
  g_object_unref(self->session);
  rp_source_unref(self->source);
  rp_node_unref(self->former);
  g_strfreev(self->doubts);
  rp_node_unref(self->settings);
  rp_node_unref(self->sprite);
  g_clear_error(&self->error);
  G_OBJECT_CLASS(rp_import_draft_parent_class)->finalize(object);
}

static void
rp_import_draft_class_init(RpImportDraftClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_import_draft_finalize;
  changed_signal = g_signal_new("changed", RP_TYPE_IMPORT_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
rp_import_draft_init(RpImportDraft *self)
{
}

RpImportDraft *
rp_import_draft_new(const RpParcel *parcel, RpArtLibrary *art)
{
  RpImportDraft *self = g_object_new(RP_TYPE_IMPORT_DRAFT, NULL);
  g_autoptr(RpNode) root =
      rp_node_build(&rp_project_type, "riposte", rp_node_new_int(RP_FORMAT_VERSION), NULL);

  self->session = rp_session_new(root, NULL, rp_art_library_get_folder(art));
  self->source = rp_source_ref(parcel->source);
  self->former = rp_node_ref(parcel->former);
  self->kind = parcel->kind;
  rp_record_put_at(&root, RP_DRAFT_SPRITE, rp_node_ref(parcel->sprite));
  rp_art_library_adopt(rp_session_get_art(self->session), art, root);
  show_sprite(self, parcel->sprite);
  g_signal_connect_object(self->session, "changed", G_CALLBACK(request_review), self,
                          G_CONNECT_SWAPPED);
  start_over(self, self->settings);
  return self;
}

void
rp_import_draft_set_kind(RpImportDraft *self, RpArtKind kind)
{
  self->kind = kind;
  request_review(self);
}

RpSession *
rp_import_draft_get_session(RpImportDraft *self)
{
  return self->session;
}

GStrv
rp_import_draft_get_doubts(RpImportDraft *self)
{
  return self->doubts;
}

const GError *
rp_import_draft_get_error(RpImportDraft *self)
{
  return self->error;
}

gboolean
rp_import_draft_lacks_clips(RpImportDraft *self)
{
  return self->lacks_clips;
}

void
rp_import_draft_restore_clips(RpImportDraft *self)
{
  g_autoptr(RpNode) forgetful = rp_import_forget_deletions(self->sprite);

  self->is_edited = TRUE;
  keep(&self->sprite, forgetful);
  cut_again(self, self->settings);
  request_review(self);
}

gboolean
rp_import_draft_is_ready(RpImportDraft *self)
{
  return self->error == NULL && !self->is_busy && self->review_source == 0;
}
