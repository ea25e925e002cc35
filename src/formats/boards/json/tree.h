#pragma once

#include <json.h>

#include "formats/boards/input.h"

/* A value in brackets, as a tree of json-c's. That library parses JSON, and literal.c the rest. */

#define MOTLEY_TREE_MAX_DEPTH 200

/* A tree takes some 70 bytes for a number, and more for a list or an object. */
#define MOTLEY_TREE_MAX_ITEMS 4000000
#define MOTLEY_TREE_ITEMS_PER_LIST 2
#define MOTLEY_TREE_ITEMS_PER_OBJECT 10

/* Reads the next value and uses it up. NULL means that the scanner has an error. */
json_object *motley_tree_read (MotleyInput *input);

/* The line on which an array or an object began. */
static inline guint64
motley_tree_get_line (json_object *node)
{
  return GPOINTER_TO_SIZE (json_object_get_userdata (node));
}

/* Returns @node. */
static inline json_object *
motley_tree_set_line (json_object *node, guint64 line)
{
  json_object_set_userdata (node, GSIZE_TO_POINTER (line), NULL);
  return node;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (json_object, json_object_put)
