#include "editor/importing/import-fields.h"

#include <glib/gi18n.h>

#include "art/importing/kind.h"
#include "art/importing/layouts.h"
#include "art/names.h"
#include "art/skeleton/name-fields.h"
#include "art/skeleton/survey.h"
#include "editor/forms/controls/field-editor.h"
#include "editor/importing/import-draft.h"
#include "model/fields/types.h"

/* What must hold for a row to mean something. */
typedef enum {
  IS_DETAILED = 1 << 0,
  IS_CHARACTER = 1 << 1,
  IS_EFFECT = 1 << 2,
  IS_SCALED = 1 << 3,
  HAS_IMAGES = 1 << 4,
  IS_LONE_IMAGE = 1 << 5,
  HAS_DIRECTIONS = 1 << 6,
  HAS_CHARACTERS = 1 << 7,
  CLIP_IS_RUN = 1 << 8, /* of the cells of one image */
  HAS_ARMATURES = 1 << 9,
  HAS_PIXELS = 1 << 10, /* it is no skeleton */
} Need;

#define FOR_ALIASES (IS_DETAILED | IS_CHARACTER)

static const struct {
  const char *heading; /* or else a field: */
  const char *path;
  const char *clip_key;
  guint needs;
} rows[] = {
  { N_("Cutting"), .needs = HAS_IMAGES },
  { .path = RP_DRAFT_SETTINGS "/layout", .needs = HAS_IMAGES },
  { .path = RP_DRAFT_SETTINGS "/character", .needs = HAS_CHARACTERS },
  { .path = RP_DRAFT_SETTINGS "/order", .needs = IS_DETAILED | HAS_DIRECTIONS },
  { .path = RP_DRAFT_SETTINGS "/cell", .needs = HAS_IMAGES },
  { .path = RP_DRAFT_SETTINGS "/margin", .needs = IS_DETAILED | HAS_IMAGES },
  { .path = RP_DRAFT_SETTINGS "/spacing", .needs = IS_DETAILED | HAS_IMAGES },
  { N_("Look"), .needs = IS_SCALED },
  { .path = RP_DRAFT_SETTINGS "/armature", .needs = HAS_ARMATURES },
  { .path = RP_DRAFT_SPRITE "/faces", .needs = IS_CHARACTER },
  { .path = RP_DRAFT_SPRITE "/scale", .needs = IS_SCALED },
  { .path = RP_DRAFT_SETTINGS "/blend", .needs = IS_EFFECT },
  { .path = RP_DRAFT_SETTINGS "/key", .needs = IS_DETAILED | HAS_PIXELS },
  { N_("Selected Clip"), .needs = IS_DETAILED | CLIP_IS_RUN },
  { .clip_key = "first", .needs = IS_DETAILED | CLIP_IS_RUN | IS_LONE_IMAGE },
  { .clip_key = "frames", .needs = IS_DETAILED | CLIP_IS_RUN },
  { N_("Clips That Moves Ask For"), .needs = FOR_ALIASES },
};

struct _RpImportFields {
  GtkGrid parent_instance;
  RpClipCursor *cursor;
  int n_rows;
  gboolean has_images;
  gboolean is_lone_image;
  gboolean is_detailed;
  char *clip_path; /* that the clip's fields are bound to */
};

G_DEFINE_FINAL_TYPE(RpImportFields, rp_import_fields, GTK_TYPE_GRID)

static void
add_heading(RpImportFields *self, const char *text)
{
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_widget_add_css_class(label, "heading");
  gtk_grid_attach(GTK_GRID(self), label, 0, self->n_rows++, 2, 1);
}

static void
add_field(RpImportFields *self, const char *text, const char *help, const char *path)
{
  GtkWidget *editor = rp_field_editor_new(rp_clip_cursor_get_session(self->cursor));
  GtkWidget *label =
      g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "tooltip-text", help, NULL);

  rp_field_editor_bind(RP_FIELD_EDITOR(editor), path);
  gtk_widget_set_hexpand(editor, TRUE);
  gtk_grid_attach(GTK_GRID(self), label, 0, self->n_rows, 1, 1);
  gtk_grid_attach(GTK_GRID(self), editor, 1, self->n_rows++, 1, 1);
}

static void
add_row(RpImportFields *self, guint index)
{
  RpNode *root = rp_session_get_root(rp_clip_cursor_get_session(self->cursor));
  const RpField *field;

  if (rows[index].heading != NULL) {
    add_heading(self, _(rows[index].heading));
    return;
  }
  field = rows[index].path != NULL ? rp_path_get_field(root, rows[index].path, NULL)
                                   : rp_type_find_field(&rp_clip_type, rows[index].clip_key);
  add_field(self, _(field->label), _(field->help), rows[index].path);
}

static void
bind_clip(RpImportFields *self, const char *clip_path)
{
  g_free(self->clip_path);
  self->clip_path = g_strdup(clip_path);
  for (guint i = 0; i < G_N_ELEMENTS(rows); i++) {
    g_autofree char *path =
        clip_path != NULL ? rp_path_join(clip_path, rows[i].clip_key, NULL) : NULL;

    if (rows[i].clip_key != NULL)
      rp_field_editor_bind(RP_FIELD_EDITOR(gtk_grid_get_child_at(GTK_GRID(self), 1, (int)i)), path);
  }
}

static guint
find_what_holds(RpImportFields *self)
{
  const RpNode *settings = rp_node_get(rp_clip_cursor_get_sprite(self->cursor), "source");
  const RpLayout *layout = rp_layout_find(settings);
  RpArtKind kind = rp_art_kind_of_settings(settings);
  gboolean is_run = rp_node_get(rp_clip_cursor_get_clip(self->cursor), "image") != NULL;
  RpSession *session = rp_clip_cursor_get_session(self->cursor);
  g_auto(GStrv) armatures = rp_skeleton_offer_names(
      rp_session_get_art(session), rp_session_get_root(session), RP_DRAFT_SETTINGS "/armature");

  return (g_strv_length(armatures) > 1 ? HAS_ARMATURES : 0) |
         (rp_sprite_find_skeletal_clip(rp_clip_cursor_get_sprite(self->cursor)) == NULL ? HAS_PIXELS
                                                                                        : 0) |
         (self->is_detailed ? IS_DETAILED : 0) | (kind == RP_ART_CHARACTER ? IS_CHARACTER : 0) |
         (kind == RP_ART_EFFECT || kind == RP_ART_EMITTER ? IS_EFFECT : 0) |
         (kind != RP_ART_ICON ? IS_SCALED : 0) | (self->has_images ? HAS_IMAGES : 0) |
         (self->is_lone_image ? IS_LONE_IMAGE : 0) | (layout->order != NULL ? HAS_DIRECTIONS : 0) |
         (layout->n_characters > 0 ? HAS_CHARACTERS : 0) |
         (self->has_images && is_run ? CLIP_IS_RUN : 0);
}

static void
update(RpImportFields *self)
{
  guint holds = find_what_holds(self);

  for (int i = 0; i < self->n_rows; i++) {
    guint needs = i < (int)G_N_ELEMENTS(rows) ? rows[i].needs : FOR_ALIASES;

    for (int column = 0; column < 2; column++)
      gtk_widget_set_visible(gtk_grid_get_child_at(GTK_GRID(self), column, i),
                             (needs & ~holds) == 0);
  }
  if (g_strcmp0(self->clip_path, rp_clip_cursor_get_path(self->cursor)) != 0)
    bind_clip(self, rp_clip_cursor_get_path(self->cursor));
}

static void
rp_import_fields_finalize(GObject *object)
{
  RpImportFields *self = RP_IMPORT_FIELDS(object);

  g_clear_object(&self->cursor);
  g_free(self->clip_path);
  G_OBJECT_CLASS(rp_import_fields_parent_class)->finalize(object);
}

static void
rp_import_fields_class_init(RpImportFieldsClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_import_fields_finalize;
}

static void
rp_import_fields_init(RpImportFields *self)
{
}

void
rp_import_fields_set_detailed(RpImportFields *self, gboolean is_detailed)
{
  self->is_detailed = is_detailed;
  update(self);
}

void
rp_import_fields_bind(RpImportFields *self, RpClipCursor *cursor, const RpSource *source)
{
  self->cursor = g_object_ref(cursor);
  for (guint i = 0; i < source->files->len; i++)
    self->has_images |= ((RpSourceFile *)source->files->pdata[i])->image != NULL;
  self->is_lone_image = rp_source_get_lone_image(source) != NULL;
  for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
    add_row(self, i);
  for (const RpClipRole *role = rp_clip_roles; role->name != NULL; role++) {
    g_autofree char *path = rp_path_join(RP_DRAFT_SPRITE "/aliases", role->name, NULL);

    add_field(self, role->name, _("The clip that plays when a move asks for this name."), path);
  }
  g_signal_connect_object(self->cursor, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
}
