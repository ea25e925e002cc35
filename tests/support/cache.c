#include "support/cache.h"

#include <ftw.h>
#include <glib/gstdio.h>
#include <stdlib.h>

static char *folder;

static int
remove_entry (const char *path,
              const struct stat *status G_GNUC_UNUSED,
              int kind G_GNUC_UNUSED,
              struct FTW *place G_GNUC_UNUSED)
{
  return g_remove (path);
}

static void
remove_cache (void)
{
  nftw (folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

void
test_use_private_cache (void)
{
  folder = g_dir_make_tmp ("motley-cache-XXXXXX", NULL);
  g_assert_nonnull (folder);
  g_setenv ("XDG_CACHE_HOME", folder, TRUE);
  atexit (remove_cache);
}

void
test_delete_cached_tables (void)
{
  g_autofree char *tables = g_build_filename (folder, "motley", NULL);

  nftw (tables, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}
