import type { EffectEntry } from '../../word-entry';

const servitor = (numeral: string, level: number): EffectEntry => ({
  name: `Servitor ${numeral}`,
  gist: `summon a level ${level} creature`,
  text: `Summons a creature from list ${level} of summon monster, or of summon nature’s ally if you are a druid or ranger. It fights your foes, and takes other orders if you can talk to it. It must appear where it can survive, and cannot conjure, teleport, change planes or use magic with costly materials. Its alignment or elemental subtype becomes a descriptor of the spell; with neither, it shares your alignment. One starred on the list is celestial if you are good, fiendish if evil, and either if neutral.`,
  boostedTarget: 'With this target word you summon {creatures} of that kind rather than one.',
});

export const summoningEntries: Record<string, EffectEntry> = Object.fromEntries(
  ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'].map((numeral, index) => [
    `servitor-${numeral.toLowerCase()}`,
    servitor(numeral, index + 1),
  ]),
);
