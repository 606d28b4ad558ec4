import type { Design, EffectChoice } from '../rules/design';
import { rulesetOf } from '../rules/rulesets/by-id';
import { effectText } from './en/effects';
import { termText } from './en/terms';
import { wordText } from './en/words';
import type { Language } from './language';

/** An id may be anything that a user typed, `constructor` included. */
const own = <Entry>(table: Readonly<Record<string, Entry>>, id: string) =>
  Object.hasOwn(table, id) ? table[id] : undefined;

export const effectName = (id: string, language: Language) => own(language.text(effectText), id)?.name ?? id;

export const targetName = (id: string, language: Language) => own(language.text(wordText).targets, id)?.name ?? id;

export const featName = (id: string, language: Language) => own(language.text(wordText).feats, id)?.name ?? id;

export const boostName = (word: string, id: string, language: Language) =>
  own(own(language.text(effectText), word)?.boosts ?? {}, id)?.name ?? id;

/** The spell's words and choices, in the notation that the typed reader reads back. Empty without words. */
export function spellName(design: Design, language: Language): string {
  const { notation } = language.text(wordText);

  const effect = ({ word, boosts = [], dice }: EffectChoice) => {
    const offered = rulesetOf(design.rules).effects.get(word)?.boosts;
    let name = effectName(word, language);
    if (boosts.length > 0) {
      const isOnlyBoost = offered?.length === 1 && boosts.length === 1 && offered[0]?.id === boosts[0];
      const names = boosts.map((id) => boostName(word, id, language));
      name = notation.choice(name, isOnlyBoost ? notation.boosted : notation.boosts(names));
    }
    return dice === undefined ? name : notation.choice(name, `${dice}d`);
  };

  const name = [
    ...design.metamagic.map(({ feat, levels }) =>
      levels === undefined ? featName(feat, language) : notation.choice(featName(feat, language), `+${levels}`),
    ),
    ...(design.target === null ? [] : [targetName(design.target, language)]),
    ...design.effects.map(effect),
  ].join(notation.between);
  return name && design.save ? notation.choice(name, notation.save(language.text(termText).saves[design.save])) : name;
}
