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
    assumed: 'No caster came with this spell, so this is the least one who can cast it.',
    uncastable: 'This caster has no level for the spell, so there is nothing to work out.',
    cast,
    area,
    chart,
    concentration,
    counter,
    learn,
    items,
  },
};
