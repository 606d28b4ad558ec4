export const tableReadingText = {
  id: 'rulings' as const,
  english: {
    atThisTable: (reading: string) => `This table’s reading: ${reading}`,
    resultDiffers: (theirs: number | null, ours: number | null, rulings: string) =>
      `${theirs === null ? 'Illegal' : `Level ${theirs}`} under the sender’s reading of ${rulings}, ${ours === null ? 'illegal' : `level ${ours}`} at your table.`,
    detailDiffers: (what: string, rulings: string) =>
      `Your table reads ${rulings} differently from the sender, which changes ${what}.`,
    choose: 'Choose a reading',
    compare: 'Compare the readings',
    title: (ruling: string) => `Readings of ${ruling}`,
    usual: 'Wordspell’s ruling',
    other: 'The other reading',
    holds: 'At your table',
    gmChooses: 'Your GM chooses the reading.',
    forAll: 'The choice holds for every spell at your table.',
    example: 'Example',
    instead: 'Your table reads this differently.',
    rulings: {
      R1: {
        changes: 'the level',
        usual: 'Three words use the printed columns. Only four or more may divide a place.',
        other: 'Three words may divide a place too, just as four or more do.',
      },
      R2: {
        changes: 'the level',
        usual: 'A spell below its target word’s minimum is illegal.',
        other: 'A spell below its target word’s minimum rises to that level, and its DC and dice cap follow.',
      },
      R3: {
        changes: 'the dice cap',
        usual: 'The final level sets the dice cap, metamagic included.',
        other: 'Built-in metamagic does not count toward the level that sets the dice cap.',
      },
      R5: {
        changes: 'the save',
        usual: 'The highest word with a save sets its type, harmless or not.',
        other: 'A harmless save sets the type only if the spell has no harmful one.',
      },
      R7: {
        changes: 'which words may join',
        usual: 'An immediate word joins only other immediate words.',
        other: 'An immediate word may join slower words or a base, and the slower casting time holds.',
      },
      R10: {
        changes: 'the wall’s size',
        usual: 'A Barrier covers 10 sq ft per spell level, and a Greater Barrier 20.',
        other: 'A Barrier stands 10 ft high and runs 10 ft per caster level. A Greater Barrier doubles both.',
      },
      R11: {
        changes: 'the level',
        usual: 'A far-reaching base and a Greater target word each add a level.',
        other: 'A far-reaching base adds no level when the target word adds one.',
      },
      O1: {
        changes: 'the duration',
        usual: 'Under the official rules, the shortest duration holds for every word.',
        other: 'Every word lasts for its own duration, even under the official rules.',
      },
    },
  },
};
