#!/usr/bin/env bash
# Checks that each layer includes only what lies below it, and that the command line needs no GTK.
#
#   test-layers.sh SOURCE_FOLDER MOTLEY_CLI
set -euo pipefail

sources=$1
cli=$2
toolkit='gtk|gdk|gsk|graphene|pango|cairo'
declare -A forbidden=(
  [core]="formats|solve|game|ui|cli|gio|glib-object|$toolkit"
  [formats]="solve|game|ui|cli|$toolkit"
  [solve]="formats|game|ui|cli|$toolkit"
  [game]="ui|cli|$toolkit"
  [ui]='solve|cli'
  [cli]="game|ui|$toolkit"
)
n_tests=0

# report NAME FAULTS
report() {
  n_tests=$((n_tests + 1))
  echo "${2:+not }ok $n_tests $1"
  [[ -z $2 ]] || echo "# ${2//$'\n'/$'\n# '}"
}

for folder in "$sources"/*/; do
  layer=$(basename "$folder")
  if [[ -v forbidden[$layer] ]]; then
    report "$layer includes only the layers below it" \
      "$(grep -rnE "^\s*#\s*include\s*[\"<](\.\.|${forbidden[$layer]})[/.]" "$folder")"
  else
    report "$layer has a place among the layers" "add it to $0"
  fi
done

libraries=$(ldd "$cli")
report 'motley-cli does not link GTK' "$(grep -E "lib($toolkit)" <<<"$libraries")"
echo "1..$n_tests"
