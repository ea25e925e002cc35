#!/usr/bin/env bash
# Checks that each layer includes only what lies below it, that only the core tells the families
# apart, that the solver has one clock, and that the command line needs no GTK.
#
#   test-layers.sh SOURCE_FOLDER MOTLEY_CLI
set -euo pipefail

sources=$1
cli=$2
toolkit='gtk|gdk|gsk|graphene|pango|cairo'
declare -A forbidden=(
  [core]="formats|solve|game|ui|cli|gio|glib-object|$toolkit"
  [formats]="solve|game|ui|cli|$toolkit"
  [train]="formats|game|ui|cli|$toolkit"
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

# Above the core, a family picks a row of a table. Two families may still be compared for equality.
family='MOTLEY_FAMILY_[A-Z]+'
report 'code above the core does not switch on the family' "$(
  grep -rnE --exclude-dir=core \
    "[!=]= *$family|$family *[!=]=|case +$family|switch *\\(.*family *\\)" "$sources"
)"

report 'the solver reads the clock through its deadline alone' "$(
  grep -rnE --exclude=deadline.c 'g_get_monotonic_time|clock_gettime|g_timer_' "$sources/solve"
)"

report 'no two headers define a type of one name' "$(
  grep -rhoP --include='*.h' '^(\} |typedef struct \w+ |G_DECLARE_FINAL_TYPE \()\KMotley\w+' "$sources" |
    sort | uniq -d
)"

libraries=$(ldd "$cli")
report 'motley-cli does not link GTK' "$(grep -E "lib($toolkit)" <<<"$libraries")"
echo "1..$n_tests"
