export const nearestText = {
  id: 'nearest' as const,
  english: {
    title: (spell: string) => `The nearest wordspell to ${spell}`,
    none: (spell: string) => `No wordspell is similar to ${spell}.`,
    likeness: {
      close: 'It does the same job.',
      loose: 'It is only roughly alike, so read what it does.',
      energy: 'It only deals the same type of damage.',
    },
    notHers: (casterClass: string) => `Your class (${casterClass}) cannot build one like it.`,
    figuresFor: (casterClass: string, level: number) => `Numbers are for the ${casterClass} at caster level ${level}.`,
    onlyLines: 'Only the stat blocks are compared: the ordinary spell’s text may add more.',
    notListed: 'not on this class’s list',
    healing: 'Healing',
    standings: { better: 'better', worse: 'worse', missing: 'missing' },
    build: 'Build it',
  },
};
