#pragma once

#include <json.h>

#include "formats/boards/input.h"

/* A value in brackets, as a tree of json-c's. JSON is left to that library; the lists of Python, C,
 * Java and MATLAB are parsed here. */

/* Reads the next value and uses it up. NULL means that the scanner has an error. */
json_object *motley_tree_read (MotleyInput *input);

/* The line on which an array or an object began. */
guint64 motley_tree_get_line (json_object *node);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)
