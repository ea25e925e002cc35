#!/bin/sh
# Usage: make-locale.sh FOLDER/NAME.UTF-8
# Makes a locale with a decimal comma and grouped digits, for LOCPATH=FOLDER. It takes nothing from
# the system's locale sources, which a minimal installation lacks.
set -eu

mkdir -p "$1"
{
  printf '<code_set_name> UTF-8\n<escape_char> /\n<mb_cur_min> 1\n<mb_cur_max> 6\nCHARMAP\n'
  for code in $(seq 0 127); do
    printf '<U%04X> /x%02x\n' "$code" "$code"
  done
  echo 'END CHARMAP'
} >"$1.charmap"

# Status 1 is for warnings: here, that the other categories are left to their defaults.
localedef --quiet --force --charmap="$1.charmap" "$1" <<'SOURCE' || [ $? -eq 1 ]
LC_COLLATE
order_start forward
UNDEFINED
order_end
END LC_COLLATE
LC_NUMERIC
decimal_point ","
thousands_sep "."
grouping 3;3
END LC_NUMERIC
SOURCE
