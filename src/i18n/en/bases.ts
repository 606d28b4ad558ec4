export const baseText = {
  id: 'bases' as const,
  english: {
    classing: 'How it is classed',
    overruled: 'overruled',
    fields: { reach: 'Reach', family: 'Family of its target', speed: 'Casting speed' },
    picker: {
      title: 'Improve an existing spell',
      search: 'Search spells',
      edition: 'Edition',
      level: 'Spell level',
      count: (count: number) => (count === 0 ? 'No spell matches.' : count === 1 ? '1 spell' : `${count} spells`),
      defineOwn: 'Define your own',
    },
  },
};
