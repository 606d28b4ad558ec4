import { items, learn } from './casting/downtime';
import { area, cast, chart, concentration, counter } from './casting/table';

export const castingText = {
  id: 'casting' as const,
  english: {
    topic: 'Topic',
    times: { fight: 'In a fight', downtime: 'Between games' },
    topics: {
      area: 'Area',
      chart: 'Damage by level',
      concentration: 'Concentration',
      counter: 'Counter',
      learn: 'Learn',
      items: 'Items',
    },
    changeCaster: 'Change the caster',
    assumed: 'This spell names no caster, so these numbers are for the lowest-level caster who can cast it.',
    uncastable: 'The spell has no level for this caster, so there are no numbers to show.',
    cast,
    area,
    chart,
    concentration,
    counter,
    learn,
    items,
  },
};
