#include "editor/stage/casting.h"

/* The performer, the move that it is like, the party, how many targets, and their characters. */
#define FORMAT "(msmsuuams)"

static char *
get_key(const char *move)
{
  g_autofree char *escaped = g_uri_escape_string(move, NULL, FALSE);

  return g_strconcat("rehearsal-", escaped, NULL);
}

void
rp_casting_remember(RpSession *session, const RpRehearsal *rehearsal)
{
  GVariantBuilder targets = G_VARIANT_BUILDER_INIT((const GVariantType *)"ams");
  g_autofree char *key = get_key(rehearsal->move);
  g_autoptr(GVariant) casting = NULL;
  g_autofree char *text = NULL;

  for (guint i = 0; i < RP_REHEARSAL_MAX_TARGETS; i++)
    g_variant_builder_add(&targets, "ms", rehearsal->targets[i]);
  casting = g_variant_new(FORMAT, rehearsal->performer, rehearsal->like, rehearsal->party,
                          rehearsal->n_targets, &targets);
  text = g_variant_print(casting, FALSE);
  rp_session_set_state(session, key, text);
}

/* A character that has been renamed or deleted since leaves the guess in @slot. */
static void
cast(RpSession *session, const char **slot, const char *character)
{
  if (!character || rp_node_get(rp_node_get(rp_session_get_root(session), "characters"), character))
    *slot = g_intern_string(character);
}

/* Casts @rehearsal as @move was. Returns FALSE if that is not remembered. */
static gboolean
recall(RpSession *session, const char *move, RpRehearsal *rehearsal)
{
  g_autofree char *key = get_key(move);
  const char *text = rp_session_get_state(session, key);
  g_autoptr(GVariant) casting =
      text ? g_variant_parse(G_VARIANT_TYPE(FORMAT), text, NULL, NULL, NULL) : NULL;
  g_autoptr(GVariantIter) targets = NULL;
  const char *character, *like;
  guint party, count;

  if (!casting)
    return FALSE;
  g_variant_get(casting, "(m&sm&suuams)", &character, &like, &party, &count, &targets);
  cast(session, &rehearsal->performer, character);
  rehearsal->like = like ? g_intern_string(like) : rehearsal->like;
  rehearsal->party = party < RP_N_PARTIES ? party : RP_PARTY_FITTING;
  rehearsal->n_targets = CLAMP(count, 1, RP_REHEARSAL_MAX_TARGETS);
  for (guint i = 0; i < RP_REHEARSAL_MAX_TARGETS && g_variant_iter_next(targets, "m&s", &character);
       i++)
    cast(session, &rehearsal->targets[i], character);
  return TRUE;
}

RpRehearsal
rp_casting_recall(RpSession *session, const char *move)
{
  RpRehearsal rehearsal = rp_rehearsal_suggest(rp_session_get_root(session), g_intern_string(move));

  rehearsal.performer = g_intern_string(rehearsal.performer);
  rehearsal.like = g_intern_string(rehearsal.like);
  for (guint i = 0; i < RP_REHEARSAL_MAX_TARGETS; i++)
    rehearsal.targets[i] = g_intern_string(rehearsal.targets[i]);
  if (!recall(session, move, &rehearsal) && rehearsal.like)
    recall(session, rehearsal.like, &rehearsal);
  return rehearsal;
}
