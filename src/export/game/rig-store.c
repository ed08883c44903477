#include "export/game/rig-store.h"

#include "art/skeleton/clips.h"
#include "runtime/program/program.h"

#define FACTS_TYPE "(iiiiiii)"

struct RpRigStore {
  RpRigSource reader;
  RpMemo *memo;
  GHashTable *originals; /* by their copies */
  GHashTable *tables;    /* GBytes, by the key of their skeleton */
};

/* Tables that lie in a value of the memo. */
typedef struct {
  RpProgram program;
  GVariant *value;
} Recalled;

static GVariant *
pack_tables(const RpClipRig *rig)
{
  const RpProgram *program = g_bytes_get_data(rig->tables, NULL);
  GVariant *tables[RP_N_TABLES];

  for (RpTableId i = 0; i < RP_N_TABLES; i++)
    tables[i] = g_variant_new_fixed_array(G_VARIANT_TYPE_INT32, program->tables[i],
                                          program->counts[i] * rp_layouts[i].size / RP_WORD_SIZE,
                                          RP_WORD_SIZE);
  return g_variant_new_array(NULL, tables, RP_N_TABLES);
}

static void
recalled_free(gpointer recalled)
{
  g_variant_unref(((Recalled *)recalled)->value);
  g_free(recalled);
}

static GBytes *
unpack_tables(GVariant *value)
{
  Recalled *recalled = g_new0(Recalled, 1);

  /* Once it is in one piece, its children point into it. */
  g_variant_get_data(value);
  recalled->value = g_variant_ref(value);
  for (RpTableId i = 0; i < RP_N_TABLES; i++) {
    g_autoptr(GVariant) table = g_variant_get_child_value(value, i);

    recalled->program.tables[i] = (void *)g_variant_get_data(table);
    recalled->program.counts[i] = (int)(g_variant_get_size(table) / rp_layouts[i].size);
  }
  return g_bytes_new_with_free_func(&recalled->program, sizeof(RpProgram), recalled_free, recalled);
}

static GVariant *
pack_facts(const RpClipRig *rig)
{
  return g_variant_new(FACTS_TYPE, rig->animation, rig->length, rig->n_frames, rig->size.x,
                       rig->size.y, rig->origin.x, rig->origin.y);
}

/* Returns what @pack makes of the rig of @clip, or made of it before; NULL if its art is unusable.
 */
static GVariant *
obtain(const RpRigStore *store, const char *key, const RpNode *clip,
       GVariant *(*pack)(const RpClipRig *rig))
{
  GVariant *value = rp_memo_recall(store->memo, key);
  g_auto(RpClipRig) rig = { 0 };

  if (value != NULL)
    return g_variant_ref(value);
  rp_memo_listen(store->memo);
  if (store->reader.find(clip, &rig, store->reader.data))
    value = g_variant_ref_sink(pack(&rig));
  rp_memo_keep(store->memo, key, value);
  return value;
}

static gboolean
find(const RpNode *given, RpClipRig *rig, gpointer data)
{
  const RpRigStore *store = data;
  const char *image = rp_node_get_text(given, "image");
  const char *original = image != NULL ? g_hash_table_lookup(store->originals, image) : NULL;
  g_autoptr(RpNode) clip = original != NULL
                               ? rp_node_with((RpNode *)given, "image", rp_node_new_text(original))
                               : rp_node_ref((RpNode *)given);
  g_autofree char *skeleton = g_strjoin("\n", "skeleton", rp_node_get_text(clip, "image"),
                                        rp_node_get_text(clip, "armature"), NULL);
  g_autofree char *animation =
      g_strjoin("\n", "animation", skeleton, rp_node_get_text(clip, "animation"), NULL);
  g_autoptr(GVariant) facts = obtain(store, animation, clip, pack_facts);
  g_autoptr(GVariant) tables = facts != NULL && !g_hash_table_contains(store->tables, skeleton)
                                   ? obtain(store, skeleton, clip, pack_tables)
                                   : NULL;

  if (tables != NULL)
    g_hash_table_insert(store->tables, g_strdup(skeleton), unpack_tables(tables));
  if (facts == NULL || !g_hash_table_contains(store->tables, skeleton))
    return FALSE;
  rig->tables = g_bytes_ref(g_hash_table_lookup(store->tables, skeleton));
  g_variant_get(facts, FACTS_TYPE, &rig->animation, &rig->length, &rig->n_frames, &rig->size.x,
                &rig->size.y, &rig->origin.x, &rig->origin.y);
  return TRUE;
}

RpRigSource
rp_rig_store_get_source(RpRigStore *store)
{
  return (RpRigSource){ find, store };
}

void
rp_rig_store_add_copy(RpRigStore *store, const char *copy, const char *original)
{
  g_hash_table_insert(store->originals, g_strdup(copy), g_strdup(original));
}

RpRigStore *
rp_rig_store_new(RpArtLibrary *art, RpMemo *memo)
{
  RpRigStore *store = g_new(RpRigStore, 1);

  *store = (RpRigStore){
    rp_art_library_get_rigs(art),
    memo,
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref),
  };
  return store;
}

void
rp_rig_store_free(RpRigStore *store)
{
  g_hash_table_unref(store->tables);
  g_hash_table_unref(store->originals);
  g_free(store);
}
