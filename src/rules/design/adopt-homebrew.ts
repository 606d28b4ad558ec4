import type { Design, EffectChoice } from './design';
import { applyEdit, withMeta } from './edits';
import type { CustomWord, HomebrewEntry } from './homebrew';
import { HOMEBREW } from './homebrew';

type Word = Exclude<HomebrewEntry, { kind: 'class' }>;

/** A chosen boost stays chosen under its name or, if it was renamed, by its place. */
function keptBoosts({ boosts = [], custom }: EffectChoice, word: CustomWord): string[] {
  const ids = (definition?: CustomWord) => definition?.boosts?.map(({ id }) => id) ?? [];
  const [before, now] = [ids(custom), ids(word)];
  return boosts.flatMap((id) => {
    const inPlace = now[before.indexOf(id)];
    return now.includes(id) ? id : inPlace && !before.includes(inPlace) ? inPlace : [];
  });
}

/** Puts a homebrew definition into a design. An older copy, under its name or a former one, is renewed in place and keeps its choices. */
export function adoptHomebrew(design: Design, entry: Word, formerNames: readonly string[] = []): Design {
  const id = HOMEBREW + entry.name;
  const ids = [entry.name, ...formerNames].map((name) => HOMEBREW + name);
  if (entry.kind === 'base') {
    const own = design.base && 'custom' in design.base && ids.includes(HOMEBREW + design.base.custom.name);
    return { ...design, base: { ...(own && design.base), custom: entry.base } };
  }
  if (entry.kind === 'target')
    return applyEdit(design, { code: 'add', word: { kind: 'target', id, target: entry.target } });
  if (entry.kind === 'meta') {
    const { meta = [], customMeta } = design;
    const at = meta.findIndex((other) => ids.includes(other));
    if (at < 0) return applyEdit(design, { code: 'add', word: { kind: 'meta', id, meta: entry.meta } });
    return withMeta({ ...design, customMeta: { ...customMeta, [id]: entry.meta } }, meta.with(at, id));
  }
  if (entry.kind === 'feat') {
    const at = design.metamagic.findIndex(({ feat }) => ids.includes(feat));
    if (at < 0) return applyEdit(design, { code: 'add', word: { kind: 'feat', id, feat: entry.feat } });
    return { ...design, metamagic: design.metamagic.with(at, { feat: id, custom: entry.feat }) };
  }
  const old = design.effects.find(({ word }) => ids.includes(word));
  if (!old) return applyEdit(design, { code: 'add', word: { kind: 'effect', id, effect: entry.word } });
  const boosts = keptBoosts(old, entry.word);
  const renewed = { ...old, word: id, custom: entry.word, boosts: boosts.length ? boosts : undefined };
  return { ...design, effects: design.effects.map((choice) => (choice === old ? renewed : choice)) };
}
