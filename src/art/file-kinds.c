#include "art/file-kinds.h"

#include <glib/gi18n.h>
#include <string.h>

#include "model/io/input.h"

/* The bytes that a file has at an offset. */
typedef struct {
  const char *bytes;
  int offset;
} Signature;

/* The first that fits counts: a JPEG may have any bytes where Aseprite has its own. */
static const struct {
  const char *suffix;
  Signature signature;
} binaries[] = {
  { ".png", { "\x89PNG" } },     { ".jpg", { "\xff\xd8\xff" } },     { ".gif", { "GIF8" } },
  { ".webp", { "WEBPVP8", 8 } }, { ".aseprite", { "\xe0\xa5", 4 } },
};

static const struct {
  const char *suffix;
  const char *pattern;
} texts[] = {
  { ".json", "^\\s*\\{.*\"((frame|skeleton)\"\\s*:\\s*\\{|(armature|textures)\"\\s*:\\s*\\[)" },
  { ".plist", "^\\s*<.*<key>frames</key>" },
  { ".xml", "^\\s*(<.*)?<TextureAtlas" },
  { ".atlas", "^\\s*[^\\n]+\\.(png|jpg|webp)\\s*\\n\\s*(size|format|filter)\\s*:" },
};

#define GPU_TEXTURE \
  N_("It is a texture for a graphics card, which is not read. Pack or save it as PNG.")
#define PAINTING N_("It is a paint program’s own file, which is not read. Export it as PNG.")
#define PHOTO N_("It is an AVIF, HEIF or JPEG XL image, which is not read. Save it as PNG or WebP.")

/* A row has a signature, or else a suffix. */
static const struct {
  Signature signature;
  const char *suffix;
  const char *reason;
} refusals[] = {
  { { "CCZ" },
    .reason = N_("It is a compressed cocos2d texture (.pvr.ccz), which is not read. In "
                 "TexturePacker, set the texture format to PNG.") },
  { { "PVR\x03" }, .reason = GPU_TEXTURE },
  { { "PVR!", 44 }, .reason = GPU_TEXTURE },
  { { "\xabKTX" }, .reason = GPU_TEXTURE },
  { { "DDS " }, .reason = GPU_TEXTURE },
  { { "PKM " }, .reason = GPU_TEXTURE },
  { { "\x13\xab\xa1\x5c" }, .reason = GPU_TEXTURE },
  { .suffix = ".basis", GPU_TEXTURE },
  { .suffix = ".pvr.gz", GPU_TEXTURE },
  { { "[gd_resource" },
    .reason = N_("It is a Godot resource, which is not read. Import the images that it uses.") },
  { .suffix = ".tps",
    N_("It is a TexturePacker project. Publish it as JSON with a PNG, and import that.") },
  { .suffix = ".tpsheet",
    N_("It is TexturePacker’s data for Unity or Godot, which is not read. Publish it as JSON.") },
  { { "bplist" }, .reason = N_("It is a binary property list. Save it as XML.") },
  { { "8BPS" }, .reason = PAINTING },
  { { "gimp xcf" }, .reason = PAINTING },
  { .suffix = ".kra", PAINTING },
  { .suffix = ".pxo", PAINTING },
  { .suffix = ".piskel", PAINTING },
  { { "ftypavi", 4 }, .reason = PHOTO },
  { { "ftyphei", 4 }, .reason = PHOTO },
  { .suffix = ".jxl", PHOTO },
};

/* What rp_input_peek() gives is padded with zeros far past any signature. */
static gboolean
has_signature(const char *start, Signature signature)
{
  return memcmp(start + signature.offset, signature.bytes, strlen(signature.bytes)) == 0;
}

const char *
rp_file_sniff_suffix(GFile *file)
{
  g_autofree char *start = rp_input_peek(file);

  for (guint i = 0; i < G_N_ELEMENTS(binaries); i++) {
    if (has_signature(start, binaries[i].signature))
      return binaries[i].suffix;
  }
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++) {
    if (g_regex_match_simple(texts[i].pattern, rp_input_skip_mark(start, strlen(start)),
                             G_REGEX_RAW | G_REGEX_DOTALL, 0))
      return texts[i].suffix;
  }
  return NULL;
}

const char *
rp_file_explain_refusal(GFile *file)
{
  g_autofree char *start = rp_input_peek(file);
  g_autofree char *name = g_file_get_basename(file);
  g_autofree char *lower = g_ascii_strdown(name, -1);

  for (guint i = 0; i < G_N_ELEMENTS(refusals); i++) {
    if (refusals[i].suffix != NULL ? g_str_has_suffix(lower, refusals[i].suffix)
                                   : has_signature(start, refusals[i].signature))
      return _(refusals[i].reason);
  }
  return NULL;
}
