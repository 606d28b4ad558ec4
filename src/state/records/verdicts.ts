import type { Character } from '../../formats/schema/records';
import type { Design } from '../../rules/design/design';
import { canonical } from '../../rules/design/same-spell';
import type { Verdict } from '../../rules/review/verdict';
import { verdictFinder } from '../../rules/review/verdict';
import { missingFrom } from '../storage/merge';
import { stamp } from '../storage/records';
import { remove, write } from '../storage/write';

interface Reached {
  owner: Character;
  design: Design;
  superseded: boolean;
}

/** Puts each verdict on the saved spells that it judged, or apart. Answers with the spells that each one reached. */
export const receiveVerdicts = (incoming: readonly Verdict[]) =>
  write(async ({ characters, spells, verdicts }) => {
    const find = verdictFinder(incoming);
    const reached = new Map<Verdict, Reached[]>();
    for (const owner of await characters.all())
      for (const spell of await spells.where('character', owner.id)) {
        const verdict = find(spell, owner.caster.class);
        if (!verdict) continue;
        const superseded = (spell.verdict?.time ?? 0) > verdict.time;
        if (!superseded) await spells.put([{ ...spell, verdict }]);
        reached.set(verdict, [...(reached.get(verdict) ?? []), { owner, design: spell.design, superseded }]);
      }

    const apart = (await verdicts.all()).map(({ id, created: _, ...verdict }) => ({ id, verdict }));
    const placed = new Set([...reached.keys()].map(canonical));
    await verdicts.remove(apart.flatMap(({ id, verdict }) => (placed.has(canonical(verdict)) ? id : [])));
    const unplaced = missingFrom<Verdict>([...apart.map(({ verdict }) => verdict), ...reached.keys()], incoming);
    await verdicts.put(unplaced.map((verdict) => ({ ...verdict, ...stamp() })));
    return reached;
  });

export const removeVerdict = (id: string) => remove('verdicts', [id]);
