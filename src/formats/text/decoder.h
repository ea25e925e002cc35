#pragma once

#include <gio/gio.h>

/* Turns a stream's bytes into UTF-8, a block at a time. Bytes that mean nothing in their encoding
 * may come through, so the text is not yet valid. */
typedef struct MotleyDecoder MotleyDecoder;

MotleyDecoder *motley_decoder_new (GInputStream *stream);
void motley_decoder_free (MotleyDecoder *decoder);

/* Points *@block at the next bytes, which last until the next call, and returns how many there
 * are: 0 at the end, and -1 on error. */
gssize motley_decoder_read (MotleyDecoder *decoder,
                            const char **block,
                            GCancellable *cancellable,
                            GError **error);
