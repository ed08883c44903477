#include "editor/stage/rehearsal-pickers.h"

#include <glib/gi18n.h>

#include "editor/stage/casting.h"
#include "editor/stage/name-picker.h"
#include "editor/stage/showcase.h"

#define ALL "all"
#define MAX_TARGETS RP_REHEARSAL_MAX_TARGETS

typedef struct {
  const char *title;
  /* Offers the choices, and marks those in force. */
  void (*offer)(GArray *options, RpSession *session, const RpShowcase *showcase);
  void (*pick)(RpShowcase *showcase, const char *key);
  gboolean is_remembered;
} Setting;

static void
offer_number(GArray *options, guint number, const char *label, gboolean is_current)
{
  g_autofree char *key = g_strdup_printf("%u", number);

  rp_options_add(options, key, label, NULL)->is_current = is_current;
}

static guint
read_number(const char *key)
{
  return (guint)g_ascii_strtoull(key, NULL, 10);
}

static RpNode *
get_characters(RpSession *session)
{
  return rp_node_get(rp_session_get_root(session), "characters");
}

static void
offer_performers(GArray *options, RpSession *session, const RpShowcase *showcase)
{
  rp_name_picker_offer(options, get_characters(session), showcase->rehearsal.performer);
  rp_options_add(options, "", _("Figure"), _("Without art"))->is_current =
      !showcase->rehearsal.performer;
}

static void
pick_performer(RpShowcase *showcase, const char *key)
{
  showcase->rehearsal.performer = *key ? g_intern_string(key) : NULL;
}

static void
offer_sides(GArray *options, RpSession *session, const RpShowcase *showcase)
{
  for (RpSide side = RP_SIDE_LEFT; side <= RP_SIDE_RIGHT; side++)
    offer_number(options, side, side == RP_SIDE_LEFT ? _("Left") : _("Right"),
                 side == showcase->rehearsal.side && !showcase->shows_both_sides);
  rp_options_add(options, ALL, _("Both sides"), NULL)->is_current = showcase->shows_both_sides;
}

static void
pick_side(RpShowcase *showcase, const char *key)
{
  showcase->shows_both_sides = g_str_equal(key, ALL);
  showcase->rehearsal.side = read_number(key);
}

/* What is left to fit the move is known only from the run. */
static RpActorView
view_actor(RpSession *session, int actor)
{
  RpActorView view = { 0 };

  rp_run_view_actor(rp_player_get_run(rp_session_get_player(session)), actor, 0, &view);
  return view;
}

static void
offer_parties(GArray *options, RpSession *session, const RpShowcase *showcase)
{
  RpParty current = showcase->rehearsal.party;

  if (current == RP_PARTY_FITTING)
    current = view_actor(session, 0).side == view_actor(session, 1).side ? RP_PARTY_ALLIES
                                                                         : RP_PARTY_ENEMIES;
  for (guint n = 1; n <= MAX_TARGETS; n++) {
    g_autofree char *enemies = g_strdup_printf(ngettext("%u enemy", "%u enemies", n), n);
    g_autofree char *allies = g_strdup_printf(ngettext("%u ally", "%u allies", n), n);
    gboolean is_count = n == showcase->rehearsal.n_targets;

    offer_number(options, n * RP_N_PARTIES + RP_PARTY_ENEMIES, enemies,
                 is_count && current == RP_PARTY_ENEMIES);
    offer_number(options, n * RP_N_PARTIES + RP_PARTY_ALLIES, allies,
                 is_count && current == RP_PARTY_ALLIES);
    if (n == 1)
      offer_number(options, RP_N_PARTIES + RP_PARTY_SELF, _("Itself"), current == RP_PARTY_SELF);
  }
}

static void
pick_party(RpShowcase *showcase, const char *key)
{
  showcase->rehearsal.party = read_number(key) % RP_N_PARTIES;
  showcase->rehearsal.n_targets = read_number(key) / RP_N_PARTIES;
}

/* The index of @character among the targets, or else of the first that is unset, or their count. */
static guint
find_target(const RpRehearsal *rehearsal, const char *character)
{
  guint index = 0;

  while (index < rehearsal->n_targets && rehearsal->targets[index] &&
         !g_str_equal(rehearsal->targets[index], character))
    index++;
  return index;
}

static void
offer_targets(GArray *options, RpSession *session, const RpShowcase *showcase)
{
  if (showcase->rehearsal.party == RP_PARTY_SELF)
    return;
  rp_name_picker_offer(options, get_characters(session), NULL);
  for (guint i = 0; i < showcase->rehearsal.n_targets; i++) {
    const char *character = showcase->rehearsal.targets[i];
    RpOption *option;

    if (!character && i == 0)
      character = view_actor(session, 1).character;
    option = character ? rp_options_find(options, character) : NULL;
    if (option)
      option->is_current = TRUE;
  }
}

/* The one picked comes first, and the last gives way, so several are cast by picking each. */
static void
pick_target(RpShowcase *showcase, const char *key)
{
  RpRehearsal *rehearsal = &showcase->rehearsal;

  for (guint i = MIN(find_target(rehearsal, key), rehearsal->n_targets - 1); i > 0; i--)
    rehearsal->targets[i] = rehearsal->targets[i - 1];
  rehearsal->targets[0] = g_intern_string(key);
}

static void
offer_outcomes(GArray *options, RpSession *session, const RpShowcase *showcase)
{
  for (guint i = 0; rp_rehearsal_outcomes[i].key; i++)
    offer_number(options, i, _(rp_rehearsal_outcomes[i].label),
                 i == showcase->rehearsal.outcome && !showcase->shows_all_outcomes);
  rp_options_add(options, ALL, _("All outcomes"), NULL)->is_current = showcase->shows_all_outcomes;
}

static void
pick_outcome(RpShowcase *showcase, const char *key)
{
  showcase->shows_all_outcomes = g_str_equal(key, ALL);
  showcase->rehearsal.outcome = read_number(key);
}

static const Setting settings[] = {
  { N_("Performer"), offer_performers, pick_performer, TRUE },
  { N_("Performer’s Side"), offer_sides, pick_side },
  { N_("Aimed At"), offer_parties, pick_party, TRUE },
  { N_("Target’s Character"), offer_targets, pick_target, TRUE },
  { N_("Outcome"), offer_outcomes, pick_outcome },
};

struct _RpRehearsalPickers {
  GtkBox parent_instance;
  RpSession *session;
  RpPlayer *player;
  RpPicker *pickers[G_N_ELEMENTS(settings)];
};

G_DEFINE_FINAL_TYPE(RpRehearsalPickers, rp_rehearsal_pickers, GTK_TYPE_BOX)

static const Setting *
find_setting(RpRehearsalPickers *self, RpPicker *picker)
{
  guint index = 0;

  while (index < G_N_ELEMENTS(settings) - 1 && self->pickers[index] != picker)
    index++;
  return &settings[index];
}

static void
on_fill(RpRehearsalPickers *self, GArray *options, RpPicker *picker)
{
  find_setting(self, picker)->offer(options, self->session, rp_showcase_get(self->player));
}

static void
on_picked(RpRehearsalPickers *self, const char *key, RpPicker *picker)
{
  const Setting *setting = find_setting(self, picker);
  RpShowcase showcase = *rp_showcase_get(self->player);

  setting->pick(&showcase, key);
  if (setting->is_remembered)
    rp_casting_remember(self->session, &showcase.rehearsal);
  rp_showcase_play(self->player, &showcase);
}

/* A picker with nothing to offer is not shown. */
static void
show_setting(RpRehearsalPickers *self, RpPicker *picker)
{
  g_autoptr(GArray) options = rp_options_new();
  g_autoptr(GString) face = g_string_new(NULL);

  on_fill(self, options, picker);
  for (guint i = 0; i < options->len; i++)
    if (g_array_index(options, RpOption, i).is_current)
      g_string_append_printf(face, "%s%s", face->len > 0 ? ", " : "",
                             g_array_index(options, RpOption, i).label);
  rp_picker_show(picker, face->len > 0 ? face->str : _("Figure"));
  gtk_widget_set_visible(GTK_WIDGET(picker), options->len > 0);
}

static void
show_settings(RpRehearsalPickers *self)
{
  if (rp_showcase_is_of(self->player, "/moves"))
    for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
      show_setting(self, self->pickers[i]);
}

GtkWidget *
rp_rehearsal_pickers_new(RpSession *session)
{
  RpRehearsalPickers *self = g_object_new(RP_TYPE_REHEARSAL_PICKERS, NULL);

  self->session = g_object_ref(session);
  self->player = rp_session_get_player(session);
  g_signal_connect_object(self->player, "notify::playback", G_CALLBACK(show_settings), self,
                          G_CONNECT_SWAPPED);
  show_settings(self);
  return GTK_WIDGET(self);
}

static void
rp_rehearsal_pickers_finalize(GObject *object)
{
  g_clear_object(&RP_REHEARSAL_PICKERS(object)->session);
  G_OBJECT_CLASS(rp_rehearsal_pickers_parent_class)->finalize(object);
}

static void
rp_rehearsal_pickers_class_init(RpRehearsalPickersClass *klass)
{
  G_OBJECT_CLASS(klass)->finalize = rp_rehearsal_pickers_finalize;
}

static void
rp_rehearsal_pickers_init(RpRehearsalPickers *self)
{
  for (guint i = 0; i < G_N_ELEMENTS(settings); i++)
    self->pickers[i] = rp_name_picker_add(GTK_BOX(self), _(settings[i].title), G_CALLBACK(on_fill),
                                          G_CALLBACK(on_picked), self);
}
