/* A memo: results that are kept for as long as what they were made from is the same.
 *
 * Nobody declares what a result depends on. While it is worked out, the memo hears each thing of
 * the project and each file that its thread reads, and later it compares their digests. What else a
 * result depends on belongs in its key.
 *
 * One thread at a time may use a memo. */
#pragma once

#include "model/tree/node.h"

G_BEGIN_DECLS

typedef struct RpMemo RpMemo;

RpMemo *rp_memo_new(void);
void rp_memo_free(RpMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpMemo, rp_memo_free)

/* Starts a pass over @root, and over the files as they now are. */
void rp_memo_begin(RpMemo *memo, RpNode *root);
/* Ends a pass that was not cut short, and drops the results that it had no use for. */
void rp_memo_end(RpMemo *memo);

/* These three accept a NULL @memo, which remembers nothing. */

/* Borrows the result for @key if all that it read is the same, or returns NULL. */
GVariant *rp_memo_recall(RpMemo *memo, const char *key);
/* Starts to hear what this thread reads, until it calls rp_memo_keep(). These do not nest. */
void rp_memo_listen(RpMemo *memo);
/* Keeps @result for @key, with what was heard, if anything. It may be floating; NULL keeps none. */
void rp_memo_keep(RpMemo *memo, const char *key, GVariant *result);

/* Calls @visit with the path of each file that the result for @key has read or missed. */
void rp_memo_visit_files(RpMemo *memo, const char *key, GFunc visit, gpointer user_data);

/* For what reads files. They do nothing unless a memo listens to this thread. */

/* Says that the file at @path has been read or missed. Returns whether that is news: the caller
 * then calls rp_memo_spoil() if the file has changed since. */
gboolean rp_memo_note_file(const char *path);
/* Says that the result is not to be kept. */
void rp_memo_spoil(void);

/* memo-file.c */

/* The memo that @bytes were written from with the same @version, or else an empty one. @bytes may
 * be NULL, or anything. */
RpMemo *rp_memo_new_from_bytes(GBytes *bytes, const char *version);
GBytes *rp_memo_to_bytes(const RpMemo *memo, const char *version);

G_END_DECLS
