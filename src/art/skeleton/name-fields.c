#include "art/skeleton/name-fields.h"

#include "art/skeleton/survey.h"
#include "model/fields/types.h"
#include "model/tree/path.h"

typedef struct {
  const RpType *type;
  const char *key;
  RpSkeletonNames sort;
} NameField;

static const NameField name_fields[] = {
  { &rp_character_type, "skin", RP_SKELETON_SKINS },
  { &rp_clip_type, "animation", RP_SKELETON_ANIMATIONS },
  { &rp_clip_type, "armature", RP_SKELETON_ARMATURES },
  { &rp_source_type, "armature", RP_SKELETON_ARMATURES },
};

static const NameField *
find_name_field(const RpField *field)
{
  for (guint i = 0; field != NULL && i < G_N_ELEMENTS(name_fields); i++) {
    if (g_strcmp0(field->key, name_fields[i].key) == 0 &&
        field == rp_type_find_field(name_fields[i].type, name_fields[i].key))
      return &name_fields[i];
  }
  return NULL;
}

gboolean
rp_field_names_skeleton_part(const RpField *field)
{
  return find_name_field(field) != NULL;
}

/* The clip whose skeleton the record at @path, which is of @type, speaks of. */
static const RpNode *
find_clip(RpNode *root, const char *path, const RpType *type)
{
  g_autofree char *owner = rp_path_get_parent(path);
  const RpNode *record = rp_path_lookup(root, path);

  if (type == &rp_clip_type)
    return record;
  return rp_sprite_find_skeletal_clip(
      type == &rp_source_type
          ? rp_path_lookup(root, owner)
          : rp_node_get(rp_node_get(root, "sprites"), rp_node_get_text(record, "sprite")));
}

GStrv
rp_skeleton_offer_names(RpArtLibrary *art, RpNode *root, const char *path)
{
  const NameField *field = find_name_field(rp_path_get_field(root, path, NULL));
  g_autofree char *holder = rp_path_get_parent(path);

  if (field == NULL)
    return g_new0(char *, 1);
  return rp_skeleton_list_names(art, find_clip(root, holder, field->type), field->sort);
}
