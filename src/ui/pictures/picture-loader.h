#pragma once

#include "ui/pictures/picture.h"

/* What settings and saved games call @file: its path or, if that is not UTF-8, its URI. */
char *motley_picture_name_file (GFile *file);

/* @name is a painting's, or a local file's. Decoding is done on another thread. */
void motley_picture_load_async (const char *name,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
MotleyPicture *motley_picture_load_finish (GAsyncResult *result, GError **error);
