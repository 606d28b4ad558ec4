import { FRESH_DAY } from '../../rules/character/day/day';
import { casterOf, designOf } from '../../rules/design/designs.testing';
import { namedSpell, publishedSpell } from '../../rules/design/ordinary';

const spells = [
  { ...designOf('cone', 'lightning-blast fire-blast'), name: 'Storm Fan' },
  publishedSpell('house', { spell: 'fireball', edition: 'pathfinder' }),
  namedSpell('house', 'Snowball', 1),
].map((design, at) => ({ id: `spell-${at}`, design, tags: [] }));
const prepare = (id: string, at: number, level: number, kind = 'class') => ({
  id,
  level,
  kind,
  spell: spells[at].id,
  design: spells[at].design,
});
const prepared = [
  prepare('a', 0, 5),
  prepare('b', 1, 3),
  prepare('c', 1, 3),
  prepare('d', 1, 3, 'school'),
  prepare('e', 2, 1),
];

/** An evoker in the middle of her day. */
export const YSOLDE = {
  name: 'Ysolde',
  caster: {
    ...casterOf('wizard', 9, 4),
    edition: 'pathfinder',
    classLevel: 9,
    feats: ['wordcaster', 'empower'],
    focus: { evocation: 1 },
    specialist: 'evocation',
    barred: ['illusion', 'necromancy'],
    overruled: { metaUses: 7 },
  },
  known: [{ kind: 'effect', id: 'fire-blast' }],
  spells,
  day: { ...FRESH_DAY, prepared: prepared.map((own) => (own.id === 'a' ? { ...own, spent: true } : own)), metaUses: 1 },
  sets: [{ name: 'War', prepared }],
};
