import { type Design, EMPTY_DESIGN } from './design';

/** The three spells with which the house rule's author shows the rule. */
export const AUTHORS_EXAMPLES: readonly [Design, Design, Design] = [
  { ...EMPTY_DESIGN, target: 'lesser-selected', effects: [{ word: 'accelerate' }] },
  { ...EMPTY_DESIGN, target: 'cone', effects: [{ word: 'lightning-blast' }, { word: 'fire-blast' }] },
  {
    ...EMPTY_DESIGN,
    target: 'greater-selected',
    effects: [{ word: 'frost-fingers' }, { word: 'life-leech' }],
    metamagic: [{ feat: 'maximize' }],
  },
];
