#pragma once

#include "formats/boards/json/tree.h"

/* Reads a list or an object as Python, C, Java, JavaScript or MATLAB writes it, and uses it up.
 * NULL means that the scanner has an error. */
json_object *motley_literal_read (MotleyScanner *scanner);
