/* Reading JSON values as numbers, names, points and records, with the leniency that a project has.
 *
 * Nothing here fails. A value that is wrong is reported as a slip, and reads as if it were absent,
 * so that the editor can list every slip and still play the battle. An absent value is NULL. */
#pragma once

#include "../base/scratch.h"
#include "slip.h"

/* Clear its @scratch when done. */
typedef struct {
  void (*report)(const RpSlip *slip, void *user_data);
  void *user_data;
  RpScratch scratch; /* holds what was read. Once it is exhausted, that is incomplete. */
  int32_t n_listed;  /* how many of the last command's results, at their end, come from "results" */
} RpReader;

/* A key as a table of them holds it. */
typedef char RpKey[sizeof "fixed_facing"];

void rp_reader_report(RpReader *reader, RpSlipKind kind, const RpJsonValue *value);

/* Returns @value if it is of @type, an array or an object; otherwise NULL. */
const RpJsonValue *rp_reader_expect(RpReader *reader, const RpJsonValue *value, RpJsonType type);

/* Puts each member of @record that one of @keys names at the same index of @members, which starts
 * as all NULL. Exporters write null or "" for what a row does not have, so those stay absent.
 * Unless @own is NULL, the other members that are no arrays or objects become values in it. Returns
 * how many. */
int32_t rp_reader_sort_members(RpReader *reader, const RpJsonValue *record, const RpKey *keys,
                               int n_keys, const RpJsonValue **members, const RpValue **own);

int64_t rp_read_whole(RpReader *reader, const RpJsonValue *value);
int32_t rp_read_within(RpReader *reader, const RpJsonValue *value, RpRange range);
bool rp_read_truth(RpReader *reader, const RpJsonValue *value);
/* A whole number is a name too. */
const char *rp_read_name(RpReader *reader, const RpJsonValue *value);
/* Returns whether there is a point. */
bool rp_read_point(RpReader *reader, const RpJsonValue *value, RpRange range, int32_t *x,
                   int32_t *y);
/* Reads an object of whole numbers. */
const RpValue *rp_read_amounts(RpReader *reader, const RpJsonValue *value, int32_t *count);
