#include "core/rules.h"

#include "core/ksquare.h"
#include "core/sliding.h"

static const MotleyRules *const families[MOTLEY_N_FAMILIES] = {
  [MOTLEY_FAMILY_KSQUARE] = &motley_ksquare_rules,
  [MOTLEY_FAMILY_SLIDING] = &motley_sliding_rules,
};

const MotleyRules *
motley_rules_get (MotleyFamily family)
{
  return families[family];
}

const MotleyRules *
motley_rules_find (const char *keyword)
{
  for (guint family = 0; family < MOTLEY_N_FAMILIES; family++)
    if (g_ascii_strcasecmp (keyword, families[family]->keyword) == 0)
      return families[family];
  return NULL;
}
