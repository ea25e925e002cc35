#pragma once

#include "formats/boards/codec.h"
#include "formats/format.h"

const MotleyCodec *motley_codec_get (MotleyFormat format);
