import { expect, test } from 'vitest';
import { ENGLISH } from '../i18n/en/language';
import { designOf } from '../rules/design/designs.testing';
import { spellName } from './spell-name';

test.each([
  [designOf('line', 'fade+stay-invisible spark', 'still heighten+3'), 'Still Heighten (+3) Line Fade (boosted) Spark'],
  [designOf(null, 'bestial-form+selected'), 'Bestial Form (boost: selected)'],
  [{ ...designOf('cone', 'spark'), save: 'will', name: 'Mine' }, 'Cone Spark (save: Will)'],
  [{ ...designOf('cone', ''), effects: [{ word: 'fire-blast', dice: 5 }] }, 'Cone Fire Blast (5d)'],
  [
    designOf('toString', 'constructor fade+valueOf', '__proto__'),
    '__proto__ toString constructor Fade (boost: valueOf)',
  ],
  [{ ...designOf(null, ''), save: 'will' }, ''],
])('name %#', (design, name) => expect(spellName(design, ENGLISH)).toBe(name));
