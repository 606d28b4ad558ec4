import { expect, test } from 'vitest';
import { bookFile } from '../formats/files/book';
import { YSOLDE } from '../formats/files/character.testing';
import { readImport } from '../formats/files/import';
import { bookLink } from '../formats/links/book-link';
import { viewpointOf } from '../rules/viewpoint';
import { newBrowser } from './tabs.testing';

test.each([
  ['a file', bookFile(YSOLDE), 1],
  ['a link', bookLink(YSOLDE, 'https://example.org/', viewpointOf()), 0],
])('she travels whole as %s, even where her ids are taken', async (_, text, spent) => {
  const tab = await (await newBrowser()).openTab();
  const [book] = readImport(text, { rules: 'house' }).value.books;
  await tab.addImport([{ book }]);
  await tab.addImport([{ book }]);
  await expect.poll(() => tab.recordsOf('spells').length).toBe(6);
  const copies = tab.recordsOf('characters').filter(({ name }) => name === 'Ysolde');
  expect(copies).toHaveLength(2);
  for (const { id, caster, known, day, sets } of copies) {
    expect({ caster, known }).toEqual({ caster: YSOLDE.caster, known: YSOLDE.known });
    const hers = tab.recordsOf('spells').filter(({ character }) => character === id);
    for (const prepared of [day.prepared, sets[0].prepared])
      expect(prepared.map(({ spell }) => hers.find((own) => own.id === spell)?.design)).toEqual(
        YSOLDE.day.prepared.map(({ design }) => design),
      );
    expect([day.prepared.filter((own) => own.spent).length, day.metaUses]).toEqual([spent, spent]);
  }
});
