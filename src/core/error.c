#include "core/error.h"

G_DEFINE_QUARK (motley_error, motley_error)
