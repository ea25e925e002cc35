#pragma once

#include "formats/answers/referee.h"
#include "formats/text/scanner.h"

/* An answer given as the boards that it passes through, with or without the first. */

/* Reads the next board of @like's size, past any captions; NULL if none comes. It leaves the
 * scanner anywhere, so the caller holds it. */
MotleyBoard *motley_positions_read_one (MotleyScanner *scanner, const MotleyBoard *like);

/* Reads such an answer, or returns FALSE and stays where it was. */
gboolean motley_positions_read (MotleyScanner *scanner, MotleyReferee *referee);
