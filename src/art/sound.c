/* A WAV is written anew from its samples. An Ogg would lose by that, so its pages are copied. */
#include "art/sound.h"

#include <glib/gi18n.h>
#include <math.h>
#include <ogg/ogg.h>
#include <samplerate.h>
#include <sndfile.h>
#include <stdio.h>
#include <string.h>

#include "model/io/input.h"

#define N_BLOCK_SAMPLES 4096

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SNDFILE, sf_close)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ogg_sync_state, ogg_sync_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(ogg_stream_state, ogg_stream_clear)

/* A file in memory, for libsndfile */

typedef struct {
  GByteArray *bytes;
  sf_count_t position;
} Tape;

static sf_count_t
measure_tape(void *tape)
{
  return ((Tape *)tape)->bytes->len;
}

static sf_count_t
tell_tape(void *tape)
{
  return ((Tape *)tape)->position;
}

static sf_count_t
seek_tape(sf_count_t offset, int whence, void *tape)
{
  sf_count_t from = whence == SEEK_END   ? measure_tape(tape)
                    : whence == SEEK_CUR ? tell_tape(tape)
                                         : 0;

  return offset >= -from && offset <= G_MAXINT ? ((Tape *)tape)->position = from + offset : -1;
}

static sf_count_t
read_tape(void *buffer, sf_count_t wanted, void *user_data)
{
  Tape *tape = user_data;
  sf_count_t count = MIN(wanted, tape->bytes->len - tape->position);

  if (count <= 0)
    return 0;
  memcpy(buffer, tape->bytes->data + tape->position, count);
  tape->position += count;
  return count;
}

static sf_count_t
write_tape(const void *buffer, sf_count_t count, void *user_data)
{
  Tape *tape = user_data;

  g_byte_array_set_size(tape->bytes, MAX(tape->bytes->len, tape->position + count));
  memcpy(tape->bytes->data + tape->position, buffer, count);
  tape->position += count;
  return count;
}

/* Samples pass as the numbers that they are, so that a copy is exact. */
static SNDFILE *
open_tape(Tape *tape, int mode, SF_INFO *info)
{
  /* Opening sets variables that the whole library shares. */
  static GMutex opening;
  g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&opening);
  SF_VIRTUAL_IO io = { measure_tape, seek_tape, read_tape, write_tape, tell_tape };
  SNDFILE *sound = sf_open_virtual(&io, mode, info, tape);

  if (sound != NULL)
    sf_command(sound, SFC_SET_NORM_DOUBLE, NULL, SF_FALSE);
  return sound;
}

/* Reads all of @sound, and writes it to @copy unless that is NULL. */
static gboolean
decode(SNDFILE *sound, const SF_INFO *info, SNDFILE *copy)
{
  double samples[N_BLOCK_SAMPLES];
  sf_count_t total = 0;
  sf_count_t count;

  while ((count = sf_readf_double(sound, samples, N_BLOCK_SAMPLES / info->channels)) > 0) {
    if (sf_error(sound) != 0 || (copy != NULL && sf_writef_double(copy, samples, count) != count))
      return FALSE;
    total += count;
  }
  return total > 0 || info->frames == 0;
}

/* WAV */

/* Browsers and engines play few of the compressed kinds. */
static int
choose_wav_format(int format)
{
  int kind = format & SF_FORMAT_SUBMASK;

  return kind >= SF_FORMAT_PCM_16 && kind <= SF_FORMAT_DOUBLE ? format
                                                              : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
}

static gboolean
copy_wav(SNDFILE *sound, const SF_INFO *info, GByteArray *original, GByteArray *out)
{
  Tape tape = { out };
  SF_INFO wanted = { 0, info->samplerate, info->channels, choose_wav_format(info->format) };
  g_autoptr(SNDFILE) copy = open_tape(&tape, SFM_WRITE, &wanted);

  if (copy == NULL)
    return FALSE;
  /* That chunk holds the time of day. */
  sf_command(copy, SFC_SET_ADD_PEAK_CHUNK, NULL, SF_FALSE);
  return decode(sound, info, copy);
}

/* Ogg */

typedef struct {
  int n_headers; /* packets, of which the second holds the tags */
  guint8 no_tags[16];
} Codec;

/* Each has a vendor of no length and no tags. */
static const Codec vorbis = { 3, { 3, 'v', 'o', 'r', 'b', 'i', 's', [15] = 1 } };
static const Codec opus = { 2, { 'O', 'p', 'u', 's', 'T', 'a', 'g', 's' } };

#define PAGE_NUMBER_OFFSET 18

static void
append_page(GByteArray *out, ogg_page *page, guint32 number)
{
  guint32 spelled = GUINT32_TO_LE(number);

  memcpy(page->header + PAGE_NUMBER_OFFSET, &spelled, sizeof spelled);
  ogg_page_checksum_set(page);
  g_byte_array_append(out, page->header, page->header_len);
  g_byte_array_append(out, page->body, page->body_len);
}

/* Finds the next page of the stream with @serial. */
static gboolean
next_page(ogg_sync_state *file, int serial, ogg_page *page)
{
  int found;

  do
    found = ogg_sync_pageout(file, page);
  while (found < 0 || (found > 0 && ogg_page_serialno(page) != serial));
  return found > 0;
}

/* Returns how many pages it has written, or 0 if the headers are not all there. Audio starts on a
 * page of its own. */
static guint32
copy_headers(ogg_sync_state *file, ogg_page *page, const Codec *codec, GByteArray *out)
{
  g_auto(ogg_stream_state) old = { 0 };
  g_auto(ogg_stream_state) new = { 0 };
  int serial = ogg_page_serialno(page);
  guint32 n_pages = 0;
  ogg_packet packet;

  ogg_stream_init(&old, serial);
  ogg_stream_init(&new, serial);
  ogg_stream_pagein(&old, page);
  for (int i = 0; i < codec->n_headers; i++) {
    while (ogg_stream_packetout(&old, &packet) != 1) {
      if (!next_page(file, serial, page) || ogg_stream_pagein(&old, page) != 0)
        return 0;
    }
    if (i == 1)
      packet = (ogg_packet){ (guint8 *)codec->no_tags, sizeof codec->no_tags };
    packet.granulepos = 0;
    ogg_stream_packetin(&new, &packet);
  }
  /* Audio that shares the last of those pages would otherwise be lost. */
  while (ogg_stream_packetout(&old, &packet) == 1)
    ogg_stream_packetin(&new, &packet);
  while (ogg_stream_flush(&new, page) != 0)
    append_page(out, page, n_pages++);
  return n_pages;
}

static gboolean
copy_ogg(SNDFILE *sound, const SF_INFO *info, GByteArray *original, GByteArray *out)
{
  const Codec *codec = (info->format & SF_FORMAT_SUBMASK) == SF_FORMAT_OPUS ? &opus : &vorbis;
  g_auto(ogg_sync_state) file = { 0 };
  guint32 n_pages;
  ogg_page page;
  int serial;

  if ((info->format & SF_FORMAT_TYPEMASK) != SF_FORMAT_OGG || !decode(sound, info, NULL))
    return FALSE;
  ogg_sync_init(&file);
  memcpy(ogg_sync_buffer(&file, original->len), original->data, original->len);
  ogg_sync_wrote(&file, original->len);
  if (ogg_sync_pageout(&file, &page) != 1)
    return FALSE;
  serial = ogg_page_serialno(&page);
  n_pages = copy_headers(&file, &page, codec, out);
  while (n_pages > 0 && !ogg_page_eos(&page) && next_page(&file, serial, &page))
    append_page(out, &page, n_pages++);
  return n_pages > 0;
}

/* Either */

typedef struct {
  char magic[4];
  const char *suffix;
  gboolean (*copy)(SNDFILE *sound, const SF_INFO *info, GByteArray *original, GByteArray *out);
} Container;

static const Container containers[] = { { "RIFF", "wav", copy_wav }, { "OggS", "ogg", copy_ogg } };

static const Container *
find_container(const GByteArray *bytes)
{
  for (guint i = 0; bytes->len >= sizeof containers->magic && i < G_N_ELEMENTS(containers); i++) {
    if (memcmp(bytes->data, containers[i].magic, sizeof containers->magic) == 0)
      return &containers[i];
  }
  return NULL;
}

GBytes *
rp_sound_load(GFile *file, const char **suffix, GError **error)
{
  GBytes *contents = rp_input_load(file, NULL, NULL, error);

  if (contents == NULL)
    return NULL;

  g_autoptr(GByteArray) original = g_bytes_unref_to_array(contents);
  g_autoptr(GByteArray) copy = g_byte_array_new();
  const Container *container = find_container(original);
  Tape tape = { original };
  SF_INFO info = { 0 };
  g_autoptr(SNDFILE) sound = container != NULL ? open_tape(&tape, SFM_READ, &info) : NULL;

  if (sound == NULL || !container->copy(sound, &info, original, copy)) {
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                        _("It is damaged, or is not a WAV, Ogg Vorbis or Opus sound"));
    return NULL;
  }
  if (suffix != NULL)
    *suffix = container->suffix;
  return g_byte_array_free_to_bytes(g_steal_pointer(&copy));
}

/* Samples */

/* A file of floats may hold any number. */
static float
tame(float value)
{
  return isnan(value) ? 0 : CLAMP(value, -1, 1);
}

/* Mono is heard on both sides, and so are further channels, at half their strength. */
static RpSample
fold(const float *channels, int count)
{
  float shared = 0;

  for (int i = 2; i < count; i++)
    shared += tame(channels[i]) / 2;
  return (RpSample){ tame(channels[0]) + shared, tame(channels[MIN(1, count - 1)]) + shared };
}

static GArray *
read_stereo(SNDFILE *sound, const SF_INFO *info, double seconds)
{
  GArray *samples = g_array_new(FALSE, FALSE, sizeof(RpSample));
  float block[N_BLOCK_SAMPLES];
  sf_count_t count;

  while (samples->len < seconds * info->samplerate &&
         (count = sf_readf_float(sound, block, N_BLOCK_SAMPLES / info->channels)) > 0) {
    for (sf_count_t i = 0; i < count; i++) {
      RpSample sample = fold(block + i * info->channels, info->channels);

      g_array_append_val(samples, sample);
    }
  }
  return samples;
}

static GArray *
resample(GArray *samples, int rate, double seconds)
{
  SRC_DATA data = { .src_ratio = (double)RP_SAMPLE_RATE / rate };
  double length = round(MIN(samples->len * data.src_ratio, seconds * RP_SAMPLE_RATE));
  GArray *result = g_array_new(FALSE, TRUE, sizeof(RpSample));

  if (length > 0 && src_is_valid_ratio(data.src_ratio)) {
    g_array_set_size(result, (guint)MIN(length, G_MAXINT));
    data.data_in = (const float *)samples->data;
    data.input_frames = samples->len;
    data.data_out = (float *)result->data;
    data.output_frames = result->len;
    src_simple(&data, SRC_SINC_FASTEST, 2);
  }
  return result;
}

GArray *
rp_sound_decode(GFile *file, double seconds)
{
  GBytes *contents = rp_input_load(file, NULL, NULL, NULL);
  g_autoptr(GByteArray) bytes =
      contents != NULL ? g_bytes_unref_to_array(contents) : g_byte_array_new();
  Tape tape = { bytes };
  SF_INFO info = { 0 };
  g_autoptr(SNDFILE) sound =
      find_container(bytes) != NULL ? open_tape(&tape, SFM_READ, &info) : NULL;

  if (sound == NULL)
    return NULL;

  g_autoptr(GArray) samples = read_stereo(sound, &info, seconds);
  return info.samplerate == RP_SAMPLE_RATE ? g_steal_pointer(&samples)
                                           : resample(samples, info.samplerate, seconds);
}
