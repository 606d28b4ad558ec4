import { builderText } from '../../../i18n/en/builder';
import { capitalized } from '../../../present/names';
import { CLASS_IDS, SCHOOLS, SPELL_LEVELS } from '../../../rules/vocabulary';
import { useNames, useText } from '../../../state/language';

/** The options of the filters that several screens share. The empty value is "any". */
export function useFilterOptions() {
  const t = useText(builderText);
  const n = useNames();
  return {
    levels: [['', t.anyLevel], ...SPELL_LEVELS.map((level) => [`${level}`, t.levelOption(level)] as const)] as const,
    schools: [['', t.anySchool], ...SCHOOLS.map((id) => [id, capitalized(n.schools[id])] as const)] as const,
    classes: [
      ['', capitalized(n.anyClass)],
      ...CLASS_IDS.map((id) => [id, capitalized(n.classes[id])] as const),
    ] as const,
  };
}
