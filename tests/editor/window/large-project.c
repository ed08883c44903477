#include "editor/window/large-project.h"

#include "support/fixtures.h"

static void
append_battle(GString *json, const RpProjectSize *size, guint index)
{
  g_string_append_printf(json,
                         "\"b%u\": { \"cast\": { \"A\": { \"character\": \"c0\" }, \"B\": { "
                         "\"character\": \"c1\", \"side\": \"right\" } }, \"commands\": [",
                         index);
  for (guint i = 0; i < size->n_commands; i++)
    g_string_append_printf(
        json, "{ \"attacker\": \"%c\", \"target\": \"%c\", \"hurt\": 3, \"cmd\": \"m%u\" },",
        "AB"[i % 2], "BA"[i % 2], i % size->n_moves);
  g_string_append(json, "] },");
}

const char *
rp_large_project_write(const RpProjectSize *size)
{
  g_autoptr(GString) json = g_string_new("{ \"riposte\": 1, \"characters\": {");

  for (guint i = 0; i < size->n_characters; i++)
    g_string_append_printf(json, "\"c%u\": { \"stats\": { \"hp\": 1000000 } },", i);
  g_string_append(json, "}, \"moves\": {");
  for (guint i = 0; i < size->n_moves; i++)
    g_string_append_printf(
        json, "\"m%u\": { \"steps\": [{ \"do\": \"play\" }, { \"do\": \"damage\" }] },", i);
  g_string_append(json, "}, \"battles\": {");
  for (guint i = 0; i < size->n_battles; i++)
    append_battle(json, size, i);
  g_string_append(json, "} }");
  return rp_test_write("large.riposte.json", json->str);
}
