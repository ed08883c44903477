/* The inspector's forms, driven with keys and clicks. */
#include "editor/forms/controls/slot.h"
#include "editor/forms/records/form.h"
#include "editor/forms/records/inspector.h"
#include "editor/session/storage.h"
#include "model/document/value.h"
#include "model/editing/edits.h"
#include "model/fields/types.h"
#include "model/json/writer.h"
#include "support/driver.h"

/* clang-format off */
static const char project[] = RP_JSON({
  "riposte": 1,
  "moves": {
    "slash": { "steps": [{ "do": "wait", "ms": 100 }, { "do": "damage", "amount": "self.atk * 2" }] }
  },
  "characters": { "knight": { "stats": { "hp": 100, "atk": 7 } }, "ogre": {} },
  "arenas": { "field": {} },
  "battles": {
    "fight": {
      "cast": {
        "A": { "character": "knight", "at": [300, 400] },
        "B": { "character": "ogre", "side": "right" },
        "C": { "side": "right" }
      },
      "commands": [
        { "attacker": "A", "target": "B", "hurt": 10, "cmd": "slash" },
        { "attacker": "B", "target": "A", "hurt": 20 }
      ]
    }
  }
});
/* clang-format on */

#define COMMANDS "/battles/fight/commands"

#define assert_json(path, expected)                                      \
  G_STMT_START                                                           \
  {                                                                      \
    g_autofree char *json = rp_json_format_line(rp_driver_lookup(path)); \
    g_assert_cmpstr(json, ==, expected);                                 \
  }                                                                      \
  G_STMT_END

static RpSession *
open_at(const char *path)
{
  rp_driver_open_text(project);
  rp_session_select(rp_driver_get_session(), path);
  rp_driver_settle();
  return rp_driver_get_session();
}

/* Tables have columns of the same names. */
static GtkWidget *
find_control(GType type, const char *name)
{
  return rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), type, name);
}

static GtkEditable *
type_over(const char *name, const char *text)
{
  GtkWidget *entry = find_control(GTK_TYPE_ENTRY, name);

  rp_click_widget(entry);
  rp_press("<Control>a");
  rp_type(text);
  return GTK_EDITABLE(entry);
}

static void
test_typing_is_one_step(void)
{
  RpSession *session = open_at(COMMANDS "/0");
  GtkEditable *entry = type_over("Damage", "37");

  assert_json(COMMANDS "/0/hurt", "37");
  rp_press("Home");
  rp_wait_until(rp_session_is_checked(session));
  rp_type("1,");
  rp_press("End");
  rp_type("0");
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, "1,370");
  assert_json(COMMANDS "/0/hurt", "1370");
  rp_press("Up <Shift>Up");
  assert_json(COMMANDS "/0/hurt", "1381");
  rp_press("<Control>z");
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, "10");
  g_assert_false(rp_session_is_modified(session));
}

static void
test_unfit_text_changes_nothing(void)
{
  RpSession *session = open_at("");

  type_over("Width", "99999");
  rp_find("*8192*");
  g_assert_false(rp_session_is_modified(session));
  rp_press("BackSpace BackSpace");
  assert_json("/stage/width", "999");
  rp_press("Escape");
  g_assert_false(rp_session_is_modified(session));
}

static void
test_points_and_optional_values(void)
{
  open_at("/battles/fight/cast/A");
  type_over("Position x", "");
  rp_press("BackSpace");
  g_assert_null(rp_driver_lookup("/battles/fight/cast/A/at"));
  rp_type("120");
  assert_json("/battles/fight/cast/A/at", "[120, 400]");
  rp_choose("Side", "Right");
  rp_choose("Character", "None");
  assert_json("/battles/fight/cast/A", "{ \"side\": \"right\", \"at\": [120, 400] }");
  g_assert_false(rp_is_shown("Walks through"));
  rp_click("Show 8 More Fields");
  rp_click_widget(find_control(GTK_TYPE_CHECK_BUTTON, "Walks through"));
  assert_json("/battles/fight/cast/A/through", "true");
  rp_audit_labels(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL));
  rp_click("Back to fight");
  rp_click_widget(find_control(GTK_TYPE_SWITCH, "Automatic turns"));
  rp_fill("Round limit", "9");
  assert_json("/battles/fight/auto", "{ \"rounds\": 9 }");
}

static void
test_one_or_several(void)
{
  open_at(COMMANDS "/0");
  rp_click_widget(find_control(GTK_TYPE_MENU_BUTTON, "Target"));
  rp_click("Include C");
  assert_json(COMMANDS "/0/target", "[\"B\", \"C\"]");
  rp_type("b");
  rp_press("<Shift>Return Escape");
  assert_json(COMMANDS "/0/target", "\"C\"");
  rp_click_widget(find_control(GTK_TYPE_MENU_BUTTON, "Attacker"));
  rp_type("c");
  rp_press("Tab");
  assert_json(COMMANDS "/0/attacker", "\"C\"");
}

static void
test_several_rows(void)
{
  RpSession *session = open_at(COMMANDS);
  g_autoptr(GtkBitset) rows = gtk_bitset_new_range(0, 2);

  rp_session_select_rows(session, COMMANDS, rows, 0);
  g_assert_cmpstr(gtk_entry_get_placeholder_text(GTK_ENTRY(find_control(GTK_TYPE_ENTRY, "Damage"))),
                  ==, "Mixed");
  type_over("Damage", "55");
  type_over("Move", "ranged");
  rp_find("ranged-shot");
  rp_press("Down Return");
  assert_json(COMMANDS "/1",
              "{ \"attacker\": \"B\", \"target\": \"A\", \"hurt\": 55, \"cmd\": \"ranged-shot\" }");
  assert_json(COMMANDS "/0/hurt", "55");
}

static void
test_maps_and_lists(void)
{
  open_at("/characters/knight");
  rp_click("Add to Stats");
  rp_type("速度");
  rp_press("Return");
  rp_type("12");
  rp_fill("Name of atk", "power");
  rp_click("Remove hp");
  assert_json("/characters/knight/stats", "{ \"power\": 7, \"速度\": 12 }");
  assert_json("/moves/slash/steps/1/amount", "\"self.power * 2\"");

  rp_click("Add to Turn rules");
  rp_choose("Move", "slash");
  rp_choose("Actions on the Selection", "Duplicate");
  rp_fill("Weight", "3");
  rp_choose("Actions on the Selection", "Move Up");
  assert_json("/characters/knight/rules",
              "[{ \"move\": \"slash\", \"weight\": 3 }, { \"move\": \"slash\" }]");
}

static void
test_own_keys(void)
{
  open_at(COMMANDS "/1");
  rp_click("*More Fields*");
  rp_click("Add to Other keys");
  rp_type("element");
  rp_press("Return");
  rp_type("fire");
  assert_json(COMMANDS "/1/element", "\"fire\"");
}

static void
test_expressions(void)
{
  GtkEditable *entry;

  open_at("/characters/knight");
  rp_session_set(rp_driver_get_session(), "/battles/fight/auto", rp_edit_new_record(&rp_turns_type),
                 "Edit", NULL);
  rp_click("Add to Turn rules");
  entry = type_over("Condition", "2 * se");
  rp_press("Tab");
  rp_type("at");
  rp_press("Tab");
  g_assert_cmpstr(gtk_editable_get_text(entry), ==, "2 * self.atk");
  rp_player_set_battle(rp_session_get_player(rp_driver_get_session()), "fight");
  rp_find("= 14 for A at the playhead");
  rp_type(" + ) 1");
  g_assert_true(gtk_widget_has_css_class(GTK_WIDGET(entry), "error"));
  {
    g_autofree char *marks = pango_attr_list_to_string(gtk_entry_get_attributes(GTK_ENTRY(entry)));

    rp_assert_contains(marks, "15 16 underline error");
  }
}

static void
test_variant_keeps_the_focus(void)
{
  open_at("/moves/slash/steps/0");
  rp_click_widget(find_control(GTK_TYPE_MENU_BUTTON, "Step"));
  rp_type("flash");
  rp_press("Return");
  assert_json("/moves/slash/steps/0", "{ \"do\": \"flash\", \"ms\": 100 }");
  rp_press("space");
  rp_type("tint");
  rp_press("Return");
  type_over("Color", "#00ff7f");
  assert_json("/moves/slash/steps/0/color", "\"#00ff7f\"");
}

static void
test_typing_opens_a_list(void)
{
  open_at("/battles/fight");
  gtk_widget_grab_focus(find_control(GTK_TYPE_MENU_BUTTON, "Arena"));
  rp_type("field");
  rp_press("Return");
  assert_json("/battles/fight/arena", "\"field\"");
}

static void
test_files_are_relative(void)
{
  open_at("/arenas/field");
  rp_click("Choose a File");
  rp_choose_file(rp_test_write("art/sky.png", "not a picture"));
  rp_wait_until(rp_driver_lookup("/arenas/field/background") != NULL);
  assert_json("/arenas/field/background", "\"art/sky.png\"");
  rp_find_in(rp_find_in(NULL, RP_TYPE_INSPECTOR, NULL), GTK_TYPE_LABEL, "*sky.png*");
}

/* Gives every list, map and record below @path one item, and checks that each field has a part. */
static void
fill_and_check(RpSession *session, RpForm *form, const char *path, const RpType *type)
{
  for (const RpField *field = type->fields; field->key != NULL; field++) {
    g_autofree char *field_path = rp_path_join(path, field->key, NULL);
    g_autofree char *item_path =
        rp_path_join(field_path, field->shape == RP_SHAPE_ONE ? NULL : "0", NULL);

    rp_form_bind(form, path);
    g_assert_nonnull(rp_form_reveal(form, field_path));
    if (field->shape == RP_SHAPE_ONE_OR_LIST ||
        (field->shape == RP_SHAPE_ONE && field->type == NULL))
      continue;
    rp_session_set(session, item_path, rp_edit_new_value(field), "Add", NULL);
    if (field->type == NULL)
      continue;
    fill_and_check(session, form, item_path, field->type);
    for (const RpType *const *variant = field->type->variants;
         variant != NULL && *variant != NULL && g_str_has_prefix(path, "/moves"); variant++) {
      rp_session_set(session, item_path, rp_edit_new_record(*variant), "Change", NULL);
      fill_and_check(session, form, item_path, *variant);
    }
  }
}

static void
test_every_field_has_a_part(void)
{
  g_autoptr(RpNode) root = rp_test_parse("{ \"riposte\": 1 }");
  g_autoptr(GFile) folder = g_file_new_for_path(rp_test_path("."));
  g_autoptr(RpSession) session = rp_session_new(root, NULL, folder);
  g_autoptr(GtkWidget) form = g_object_ref_sink(rp_form_new(session, NULL));

  fill_and_check(session, RP_FORM(form), "", &rp_project_type);
}

static void
test_own_key_keeps_leading_zeros(void)
{
  g_autoptr(RpSession) session = rp_session_new_untitled();
  g_autoptr(RpSlot) slot = rp_slot_new(session);
  g_autoptr(RpNode) code = NULL;
  g_autoptr(RpNode) number = NULL;

  rp_slot_bind(slot, "/battles/battle/commands/0/serial");
  g_assert_true(rp_slot_parse(slot, "007", &code, NULL));
  g_assert_cmpstr(rp_node_as_text(code), ==, "007");
  g_assert_true(rp_slot_parse(slot, "1.5", &number, NULL));
  g_assert_cmpfloat(rp_node_as_number(number), ==, 1.5);
}

static void
test_a_misspelt_key_can_be_removed(void)
{
  rp_driver_open_text(RP_JSON({ "riposte" : 1, "characters" : { "imp" : { "shadwo" : true } } }));
  rp_session_select(rp_driver_get_session(), "/characters/imp");
  rp_find("Nothing reads “shadwo”. Did you mean “shadow”?");
  rp_click("Remove shadwo");
  rp_wait_until(!rp_is_shown("Other keys"));
  g_assert_null(rp_driver_lookup("/characters/imp/shadwo"));
}

static void
assert_opacity(const char *pattern)
{
  g_autofree char *text = rp_value_format(rp_driver_lookup("/moves/glow/steps/0/opacity"));

  if (!g_pattern_match_simple(pattern, text))
    g_error("The opacity is %s, and not %s", text, pattern);
}

static void
test_a_number_becomes_a_curve(void)
{
  GtkWidget *graph;

  rp_driver_open_text(RP_JSON({
    "riposte" : 2,
    "moves" : { "glow" : { "steps" : [ { "do" : "effect", "opacity" : 50 } ] } }
  }));
  rp_session_select(rp_driver_get_session(), "/moves/glow/steps/0");
  rp_fill("Opacity", "80");
  rp_click("Change “Opacity” over Time");
  rp_click("Fade Out");
  assert_opacity("[[40, 80], [100, 0, \"in\"]]");
  rp_audit_labels(NULL);

  graph = rp_find("Curve");
  rp_drag(graph, 70, 100, graph, 40, 10);
  assert_opacity("[[10, 100], [40, 80], [100, 0, \"in\"]]");
  rp_press("<Control>z");
  assert_opacity("[[40, 80], [100, 0, \"in\"]]");

  rp_press("Page_Down <Shift>Left Up");
  rp_click("Overshoot");
  assert_opacity("[[40, 80], [90, 1, \"overshoot\"]]");
  rp_click("Add Key");
  assert_opacity("[[40, 80], [65, 0], [90, 1, \"overshoot\"]]");
  rp_fill("Value of the key", "30");
  assert_opacity("[[40, 80], [65, 30], *");
  gtk_widget_grab_focus(graph);
  rp_press("Delete Delete Escape");
  assert_opacity("80");
  rp_assert_window_answers();
}

int
main(int argc, char **argv)
{
  rp_driver_init(&argc, &argv);
  rp_driver_add("/forms/typing-is-one-step", test_typing_is_one_step);
  rp_driver_add("/forms/unfit-text-changes-nothing", test_unfit_text_changes_nothing);
  rp_driver_add("/forms/points-and-optional-values", test_points_and_optional_values);
  rp_driver_add("/forms/one-or-several", test_one_or_several);
  rp_driver_add("/forms/several-rows", test_several_rows);
  rp_driver_add("/forms/maps-and-lists", test_maps_and_lists);
  rp_driver_add("/forms/own-keys", test_own_keys);
  rp_driver_add("/forms/expressions", test_expressions);
  rp_driver_add("/forms/variant-keeps-the-focus", test_variant_keeps_the_focus);
  rp_driver_add("/forms/typing-opens-a-list", test_typing_opens_a_list);
  rp_driver_add("/forms/files-are-relative", test_files_are_relative);
  rp_driver_add("/forms/every-field-has-a-part", test_every_field_has_a_part);
  rp_driver_add("/forms/own-key-keeps-leading-zeros", test_own_key_keeps_leading_zeros);
  rp_driver_add("/forms/a-misspelt-key-can-be-removed", test_a_misspelt_key_can_be_removed);
  rp_driver_add("/forms/a-number-becomes-a-curve", test_a_number_becomes_a_curve);
  return rp_driver_run();
}
