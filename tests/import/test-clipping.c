/* Copying things from one project to another, with what they need. */
#include "art/pictures.h"
#include "import/clipping.h"
#include "model/editing/edits.h"

/* clang-format off */
static const char source[] = RP_JSON({
  "riposte": 2,
  "sprites": { "knight": { "clips": { "stand": { "image": "art/knight.png" } } }, "unused": {} },
  "statuses": { "poison": { "turns": 2 } },
  "formulas": { "blow": { "value": "self.atk + target.poison" } },
  "moves": {
    "attack": { "steps": [ { "do": "damage" } ] },
    "jab": { "id": "7", "amount": "formula.blow", "steps": [ { "do": "damage" } ] },
    "ping": { "steps": [ { "do": "call", "move": "pong" } ] },
    "pong": { "steps": [ { "do": "call", "move": "ping" } ] },
    "slash": { "steps": [ { "do": "call", "move": "jab" } ] } },
  "characters": { "knight": { "folder": "Heroes", "sprite": "knight", "rules": [ { "move": "slash" } ] } },
  "battles": { "duel": { "cast": { "A": {} }, "commands": [ { "attacker": "A" }, { "attacker": "A", "cmd": 7 } ] } }
});
/* clang-format on */

#define EMPTY RP_JSON({ "riposte" : 2 })

/* Pastes the thing at @path of the project @json, in the folder "from", into the caller's own
 * @root, in "to". Returns how many things that added. */
static guint
paste(const char *json, const char *path, RpNode **root)
{
  g_autoptr(GFile) from = g_file_new_for_path(rp_test_path("from"));
  g_autoptr(GFile) to = g_file_new_for_path(rp_test_path("to"));
  g_autoptr(RpNode) donor = rp_test_parse(json);
  g_autoptr(GBytes) clipping = rp_clipping_write(donor, from, (char *[]){ (char *)path, NULL });
  g_auto(RpPasted) pasted = { 0 };
  g_autoptr(GError) error = NULL;

  rp_clipping_paste(clipping, *root, to, TRUE, &pasted, &error);
  g_assert_no_error(error);
  rp_node_unref(*root);
  *root = rp_node_ref(pasted.transplant.root);
  rp_test_assert_round_trip(*root);
  return pasted.transplant.n_added;
}

static gboolean
exists(const char *name)
{
  return g_file_test(rp_test_path(name), G_FILE_TEST_EXISTS);
}

static void
save_art(const char *name)
{
  rp_test_save_sheet(name, (RpTestSheet){ 1, 1, { 8, 8 } });
}

static void
test_a_thing_brings_what_it_needs(void)
{
  g_autoptr(RpNode) root = rp_test_parse(EMPTY);

  save_art("from/art/knight.png");
  g_assert_cmpuint(paste(source, "/characters/knight", &root), ==, 6);
  rp_test_assert_json(root, "/statuses/poison/turns", "2");
  rp_test_assert_json(root, "/characters/knight/folder", "'Heroes'");
  rp_test_assert_json(root, "/sprites/knight/clips/stand/image", "'art/knight.png'");
  g_assert_true(exists("to/art/knight.png"));
  rp_record_put_at(&root, "/characters/knight/folder", NULL);
  g_assert_cmpuint(paste(source, "/characters/knight", &root), ==, 0);
}

static void
test_clashes_change_nothing_that_is_there(void)
{
  g_autoptr(RpNode) root = rp_test_parse(RP_JSON({
    "riposte" : 2,
    "statuses" : { "poison" : {} },
    "formulas" : { "blow" : { "value" : "self.atk + target.poison" } },
    "moves" : { "other" : { "id" : "7" }, "pong" : {} }
  }));
  g_autoptr(RpNode) before = rp_node_ref(root);

  g_assert_cmpuint(paste(source, "/moves/slash", &root), ==, 4);
  rp_test_assert_json(root, "/formulas/blow-2/value", "'self.atk + target.\\'poison-2\\''");
  rp_test_assert_json(root, "/moves/jab/amount", "'formula.\\'blow-2\\''");
  g_assert_null(rp_path_lookup(root, "/moves/jab/id"));
  g_assert_true(rp_path_lookup(root, "/formulas/blow") == rp_path_lookup(before, "/formulas/blow"));
  g_assert_cmpuint(paste(source, "/moves/slash", &root), ==, 0);

  g_assert_cmpuint(paste(source, "/moves/ping", &root), ==, 2);
  rp_test_assert_json(root, "/moves/ping/steps/0/move", "'pong-2'");
  g_assert_cmpuint(paste(source, "/moves/ping", &root), ==, 0);
}

static void
test_built_in_moves_are_not_replaced(void)
{
  g_autoptr(RpNode) root = rp_test_parse(EMPTY);

  paste(source, "/battles/duel", &root);
  g_assert_null(rp_path_lookup(root, "/moves/attack"));
  rp_test_assert_json(root, "/battles/duel/commands/0/cmd", "'attack-2'");
  rp_test_assert_json(root, "/moves/jab/id", "'7'");
}

#define SPRITE(image)                                                                   \
  "{ \"riposte\": 2, \"sprites\": { \"s\": { \"clips\": { \"c\": { \"image\": \"" image \
  "\" } } } } }"

static void
assert_image_becomes(const char *json, const char *expected)
{
  g_autoptr(RpNode) root = rp_test_parse(EMPTY);

  paste(json, "/sprites/s", &root);
  g_assert_cmpstr(rp_node_as_text(rp_path_lookup(root, "/sprites/s/clips/c/image")), ==, expected);
  g_assert_cmpuint(paste(json, "/sprites/s", &root), ==, 0);
}

static void
test_files(void)
{
  g_autofree char *mine = NULL;

  save_art("from/art/page.png");
  rp_test_write("from/art/atlas.json", RP_JSON({
                  "frames" : { "a" : { "frame" : { "x" : 0, "y" : 0, "w" : 8, "h" : 8 } } },
                  "meta" : { "image" : "page.png" }
                }));
  rp_test_write("to/art/page.png", "mine");
  assert_image_becomes(SPRITE("art/atlas.json"), "pasted/art/atlas.json");
  g_assert_true(exists("to/pasted/art/page.png"));
  mine = rp_test_read(rp_test_path("to/art/page.png"));
  g_assert_cmpstr(mine, ==, "mine");

  save_art("shared/tree.png");
  assert_image_becomes(SPRITE("../shared/tree.png"), "shared/tree.png");
  assert_image_becomes(SPRITE("gone.png"), "../from/gone.png");
  rp_test_write("from/secret.png", "no picture");
  assert_image_becomes(SPRITE("secret.png"), "../from/secret.png");
  g_assert_false(exists("to/secret.png"));
}

int
main(int argc, char **argv)
{
  rp_test_init(&argc, &argv);
  g_test_add_func("/clipping/a-thing-brings-what-it-needs", test_a_thing_brings_what_it_needs);
  g_test_add_func("/clipping/clashes-change-nothing-that-is-there",
                  test_clashes_change_nothing_that_is_there);
  g_test_add_func("/clipping/built-in-moves-are-not-replaced",
                  test_built_in_moves_are_not_replaced);
  g_test_add_func("/clipping/files", test_files);
  return g_test_run();
}
