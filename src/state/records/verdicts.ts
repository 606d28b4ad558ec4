import type { Character, SavedSpell } from '../../formats/schema/records';
import { withCharge } from '../../rules/design/design';
import { canonical, designKey } from '../../rules/design/same-spell';
import type { Verdict } from '../../rules/review/verdict';
import { verdictAfter, withCounterAccepted } from '../../rules/review/verdict';
import { remove, update, updateFrom, write } from '../storage/write';
import { addSpell, removeSpells } from './spells';

/** The one spell that a verdict names. */
export const isNamedIn = (verdict: Verdict, spell: SavedSpell) =>
  spell.id === verdict.spell && spell.character === (verdict.character ?? spell.character);

/** Puts each verdict on the spell that it names. One that names none is left for the player to place. */
export const receiveVerdicts = (verdicts: readonly Verdict[]) =>
  write(async ({ spells }) => {
    for (const verdict of verdicts) {
      const spell = verdict.spell ? await spells.get(verdict.spell) : undefined;
      if (spell && isNamedIn(verdict, spell)) await spells.put([{ ...spell, verdict: verdictAfter(spell, verdict) }]);
    }
  });

type Undo = () => Promise<unknown>;

/** Answers with a way back, which leaves alone whatever has changed again since. */
async function changeJudged(id: string, change: (spell: SavedSpell) => Partial<SavedSpell>): Promise<Undo | undefined> {
  const before = await updateFrom('spells', id, change);
  if (!before) return undefined;
  const after = change(before);
  const fields = Object.keys(after) as (keyof SavedSpell)[];
  return () =>
    update('spells', id, (now) =>
      canonical(now.verdict) === canonical(after.verdict) &&
      (!after.design || designKey(now.design) === designKey(after.design))
        ? Object.fromEntries(fields.map((field) => [field, before[field]]))
        : {},
    );
}

export const placeVerdict = (id: string, verdict: Verdict) =>
  changeJudged(id, (spell) => ({ verdict: verdictAfter(spell, verdict) }));

export const removeVerdict = (id: string) => changeJudged(id, () => ({ verdict: undefined }));

/** The spell takes the GM's words, and keeps its owner's name and notes. */
export function acceptCounter(id: string) {
  const changed = Date.now();
  return changeJudged(id, ({ design: { name, notes }, verdict }) => {
    if (!verdict?.counter) return {};
    const accepted = withCounterAccepted(verdict);
    return { design: { ...accepted.design, name, notes }, verdict: accepted, changed };
  });
}

/** Saves the spell that a verdict judged, with the verdict on it. */
export async function addJudgedSpell(owner: Character, verdict: Verdict): Promise<Undo | 'full' | undefined> {
  const outcome = await addSpell(owner, { design: withCharge(verdict.design), tags: [] });
  if (!outcome) return undefined;
  if (outcome.code === 'full') return 'full';
  const { id } = outcome.saved;
  const unplace = await placeVerdict(id, verdict);
  return unplace && outcome.code === 'added' ? () => removeSpells([id]) : unplace;
}

/** The first release kept apart the verdicts that it could not place. */
export const removeVerdictKeptApart = (id: string) => remove('verdicts', [id]);
