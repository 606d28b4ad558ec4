import { expect, test } from 'vitest';
import type { Player, QueueEntry, Submitted, Unstamped } from '../../formats/schema/records';
import type { Caster } from '../../rules/character/caster';
import type { Design } from '../../rules/design/design';
import { EMPTY_DESIGN } from '../../rules/design/design';
import { blankCampaign } from '../storage/records';
import { blankPlayer, intake } from './intake';

const design = (target: string, name?: string): Design => ({
  ...EMPTY_DESIGN,
  target,
  effects: [{ word: 'fire-blast' }],
  name,
});
const wizard = (level: number): Caster => ({ class: 'wizard', level, modifier: 3, edition: '3.5' });
const sent = (fields: Partial<Submitted>): Unstamped<Submitted> => ({
  kind: 'spell',
  design: design('cone'),
  caster: wizard(5),
  claims: [],
  from: 'Bob',
  comment: '',
  extraLevels: 0,
  time: 0,
  ...fields,
});
const table = (...roster: Player[]) => ({ ...blankCampaign(), roster });
const rejected = (rows: QueueEntry[]) => rows.map((row) => ({ ...row, decision: 'rejected' as const, comment: 'No' }));

test('a speaker is matched by a whole name or an alias, and never by a likeness or a shared name', () => {
  const bob = { ...blankPlayer('Bob'), aliases: ['xX_b_Xx'] };
  const pasted = ['bob', 'xX_b_Xx', 'Bobby', 'Ann'].map((from) => sent({ from, design: design('cone', from) }));
  const { stored } = intake(table(bob, blankPlayer('Ann'), blankPlayer('Ann')), [], pasted);
  expect(stored).toMatchObject([bob.id, bob.id, undefined, undefined].map((player) => ({ player })));
});

test('a character is taken from a link, and brought up to date by her id', () => {
  const link = (level: number, name: string) =>
    sent({ from: name, caster: wizard(level), character: { id: 'c', name } });
  const { roster, stored } = intake(table(), [], [link(5, 'Mira')]);
  expect(intake(table(...roster), stored, [link(6, 'Mira the Red')]).roster).toMatchObject([
    { name: 'Mira', character: { name: 'Mira the Red', caster: { level: 6 } } },
  ]);
  const bob = blankPlayer('Bob');
  expect(intake(table(bob), [], [link(5, 'Mira')]).roster).toEqual([bob]);
});

test('a changed spell joins its thread by id, and waits again', () => {
  const queue = rejected(intake(table(), [], [sent({ spell: 'a' }), sent({ spell: 'b' })]).stored);
  const { stored, counts } = intake(table(), queue, [
    sent({ spell: 'a', design: design('line') }),
    sent({ spell: 'b' }),
  ]);
  expect(counts).toEqual({ spells: 0, errors: 0, revised: 1, repeated: 1 });
  expect(stored).toMatchObject([
    { id: queue[0]?.id, comment: '', earlier: [{ design: design('cone'), decision: 'rejected', comment: 'No' }] },
    { id: queue[1]?.id, decision: 'rejected' },
  ]);
  expect(stored[0]).not.toHaveProperty('decision');
});

test('typed text joins the same sender’s same title, and a log pasted twice changes nothing', () => {
  const log = [
    sent({ design: design('cone', 'Ember') }),
    sent({ design: design('line', 'Ember') }),
    sent({ from: 'Ann', design: design('burst', 'Ember') }),
  ];
  const first = intake(table(), [], log);
  expect(first.counts).toMatchObject({ spells: 2, revised: 1 });
  const queue = rejected(first.stored);
  expect(intake(table(), queue, log)).toMatchObject({ stored: queue, counts: { repeated: 3 } });
});
