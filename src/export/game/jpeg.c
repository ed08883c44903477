#include "export/game/jpeg.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>

/* This needs stdio.h first. */
#include <jpeglib.h>

typedef struct {
  struct jpeg_decompress_struct reader;
  struct jpeg_compress_struct writer;
  struct jpeg_error_mgr errors;
  jmp_buf escape;
  unsigned char *bytes; /* from malloc() */
  unsigned long size;
} Transcoding;

static void
give_up(j_common_ptr codec)
{
  longjmp(((Transcoding *)codec->client_data)->escape, 1);
}

static void
stay_quiet(j_common_ptr codec)
{
}

/* The coefficients pass over as they are, so nothing is compressed a second time. */
static gboolean
transcode(Transcoding *job, GBytes *contents)
{
  jvirt_barray_ptr *coefficients;

  if (setjmp(job->escape) != 0)
    return FALSE;
  jpeg_create_decompress(&job->reader);
  jpeg_create_compress(&job->writer);
  jpeg_mem_src(&job->reader, g_bytes_get_data(contents, NULL), g_bytes_get_size(contents));
  jpeg_read_header(&job->reader, TRUE);
  /* Programs differ in how they read the four inks of print, and many cannot. */
  if (job->reader.num_components == 4)
    return FALSE;
  coefficients = jpeg_read_coefficients(&job->reader);
  jpeg_copy_critical_parameters(&job->reader, &job->writer);
  job->writer.optimize_coding = TRUE;
  jpeg_mem_dest(&job->writer, &job->bytes, &job->size);
  jpeg_write_coefficients(&job->writer, coefficients);
  jpeg_finish_compress(&job->writer);
  return TRUE;
}

/* This asks the decoder that turns it for the editor, and only for a thumbnail. */
static gboolean
is_turned(GBytes *contents)
{
  g_autoptr(GInputStream) stream = g_memory_input_stream_new_from_bytes(contents);
  g_autoptr(GdkPixbuf) image = gdk_pixbuf_new_from_stream_at_scale(stream, 1, 1, FALSE, NULL, NULL);
  const char *orientation = image != NULL ? gdk_pixbuf_get_option(image, "orientation") : NULL;

  return orientation != NULL && !g_str_equal(orientation, "1");
}

GBytes *
rp_jpeg_strip(GBytes *contents)
{
  Transcoding job = { 0 };
  gboolean done;

  job.reader.err = job.writer.err = jpeg_std_error(&job.errors);
  job.reader.client_data = job.writer.client_data = &job;
  job.errors.error_exit = give_up;
  job.errors.output_message = stay_quiet;
  done = transcode(&job, contents);
  /* The buffer moves as it grows, and only this tells where it is. */
  if (!done && job.writer.dest != NULL)
    job.writer.dest->term_destination(&job.writer);
  jpeg_destroy_compress(&job.writer);
  jpeg_destroy_decompress(&job.reader);

  g_autoptr(GBytes) stripped = g_bytes_new_with_free_func(job.bytes, job.size, free, job.bytes);
  return done && !is_turned(contents) ? g_steal_pointer(&stripped) : NULL;
}
