/* A server's battle report, turned into a battle through one of the project's mappings. */
#pragma once

#include "model/io/input.h"
#include "model/tree/node.h"
#include "runtime/json/tree.h"

G_BEGIN_DECLS

/* A parsed report. It is immutable, so any thread may use it. */
typedef struct RpReport RpReport;

/* Reads JSON, JSON Lines or a table. @encoding is a name that iconv knows, or NULL for UTF-8. */
RpReport *rp_report_parse(GBytes *bytes, const char *encoding, GError **error);
/* Does the same for @file, blocking. The messages of this and of later errors name the file. */
RpReport *rp_report_load(GFile *file, const char *encoding, GCancellable *cancellable,
                         GError **error);
RpReport *rp_report_ref(RpReport *report);
void rp_report_unref(RpReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpReport, rp_report_unref)

/* Borrows its one value, or else the list of its lines or rows. */
const RpJsonValue *rp_report_get_top(const RpReport *report);

/* A report as a battle to play. */
typedef struct {
  RpNode *root;       /* the project, with the report's battle added */
  char *battle;       /* that battle's name */
  const char *winner; /* as the report states it: "left", "right" or "draw"; otherwise NULL */
  RpNode *finals;     /* from actors to the health that it says they end with */
  guint n_stated;     /* how many healths it states, with those after each hit */
} RpReportBattle;

void rp_report_battle_free(RpReportBattle *battle);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpReportBattle, rp_report_battle_free)

/* Reads @report through the mapping of @root called @mapping, or through the first that fits if
 * that is NULL. The new battle takes its arena, and its cast if the report has no roster, from the
 * one called @battle, or from the first if that is NULL. Errors name the report's line. */
RpReportBattle *rp_report_to_battle(const RpReport *report, RpNode *root, const char *mapping,
                                    const char *battle, GError **error);

/* Does the same through a @mapping that need not be in the project. Errors do not name the file. */
RpReportBattle *rp_report_read(const RpReport *report, RpNode *root, RpNode *mapping,
                               const char *battle, GError **error);

/* The cast alone, without characters; or NULL at a fault. */
RpNode *rp_report_read_cast(const RpReport *report, RpNode *mapping);

/* Borrows the name of the first mapping of @root that finds actions in @report, or returns NULL. */
const char *rp_report_find_mapping(const RpReport *report, const RpNode *root);

G_END_DECLS
