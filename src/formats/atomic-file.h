#pragma once

#include <gio/gio.h>

/* Gives @file these contents, or fails and leaves it as it was. A symbolic link is followed, and
 * the old file's permissions are kept. */
gboolean motley_replace_file (
    GFile *file, const char *contents, gsize length, GCancellable *cancellable, GError **error);
