import type { Problem, WordKind } from '../../rules/analysis/notes';
import type { Edit } from '../../rules/design/edits';
import type { Messages } from '../messages';

const kinds: Record<WordKind, string> = { target: 'Target', effect: 'Effects', feat: 'Metamagic', meta: 'Meta words' };

const emptyTrays: Record<WordKind, string> = {
  target: 'Whom or what does it hit?',
  effect: 'What does it do?',
  feat: 'Optional',
  meta: 'Optional',
};

/** Why a word does not fit, in the few words that a chip has room for. */
const misfits: Messages<Problem> = {
  'no-target': () => '',
  'no-effect': () => '',
  'unknown-word': () => 'unknown',
  'banned-word': () => 'banned',
  'duplicate-word': () => 'twice',
  'duplicate-metamagic': () => 'twice',
  'target-restricted': ({ families }, n) => `needs ${n.or(families.map((family) => n.families[family]))}`,
  'not-projectable': () => 'not by ray or touch',
  'cannot-combine': ({ word }, n) => `${n.effect(word)} stands alone`,
  'exclusive-boosts': () => 'one boost only',
  'needs-immediate': () => 'all or none immediate',
  'base-too-fast': () => 'cast too fast',
  'too-many-words': ({ most }) => `${most} words at most`,
  'too-many-meta-words': () => 'no word left to carry it',
  'same-group': ({ other }, n) => `same group as ${n.effect(other)}`,
  'detection-mixed': () => 'detection stands apart',
  'no-bases': () => 'no base allowed',
  'no-class': ({ class: id }, n) => (id ? `no ${n.classes[id]} spell` : 'no class has all'),
  'level-too-high': ({ level, atLeast }) => `${level}${atLeast ? '+' : ''}, too high`,
  'below-target-minimum': ({ level, minimum }) => `level ${level}, needs ${minimum}`,
};

/** `level` is the spell's level after the fix. */
const fixes: Messages<Edit & { level: number | null }> = {
  add: ({ word }, n) => `${word.kind === 'target' ? 'Use' : 'Add'} ${n.word(word)}`,
  remove: ({ word }, n) => `Remove ${n.word(word)}`,
  move: ({ word }, n) => `Move ${n.word(word)}`,
  boost: ({ word, boost, on }, n) => `${on ? 'Boost' : 'Unboost'} ${n.effect(word)} (${n.boost(word, boost)})`,
  'target-boost': ({ boost }) => (boost ? 'Boost the target word' : 'Unboost the target word'),
  'feat-levels': ({ feat, level }, n) => `${n.feat(feat)} to ${level}`,
  'feat-energy': ({ energy }, n) => `Pick ${n.damageTypes[energy]}`,
  'pick-save': ({ type }, n) => `Pick ${n.saves[type]}`,
  'keep-dice': () => 'Split the dice',
};

export const builderText = {
  id: 'builder' as const,
  english: {
    kinds,
    emptyTrays,
    misfits,
    fixes,
    removeAll: (words: string) => `Remove ${words}`,
    notWith: (word: string) => `not with ${word}`,
    panes: { label: 'Part of the builder', words: 'Words', spell: 'Spell', card: 'Card' },
    search: 'Search words, or paste a spell',
    kindFilter: 'Kind of word',
    all: 'All',
    anyLevel: 'Any level',
    wordLevel: 'Word level',
    levelOption: (level: number) => `Level ${level}`,
    anySchool: 'Any school',
    school: 'School',
    fits: 'Fits',
    noMatch: 'No word matches.',
    clearFilters: 'Show all words',
    inSpell: 'in the spell',
    minimum: (level: number) => `from level ${level}`,
    about: (word: string) => `About ${word}`,
    buildTyped: 'Build this spell',
    bareClaimUncastable: (claim: string) => `The text says ${claim}, but the spell cannot be cast.`,
    claimWrong: (claim: string, actual: number | null) =>
      actual === null
        ? `The text says ${claim}, but that class cannot cast it.`
        : `The text says ${claim}, but it is level ${actual}.`,
    chipHelp: 'Enter adds or removes the word. The arrow keys go from word to word.',
    moveHelp: 'The up and down arrows move the word. Delete removes it.',
    remove: (word: string) => `Remove ${word}`,
    add: (kind: string) => `Add: ${kind}`,
    full: (limit: number) => `A spell holds at most ${limit} words of this kind.`,
    fewerLevels: (feat: string) => `${feat}: one level less`,
    moreLevels: (feat: string) => `${feat}: one level more`,
    boost: (name: string, cost: string) => `Boost: ${name} (${cost})`,

    atRange: (band: string) => `${band} range`,
    raisesWords: (levels: number) => `+${levels} to every effect word`,
    rules: 'Rules',
    fillRoom: 'Fill the free room',
    castableOnly: 'Only what I can cast now',
    haveIt: { 'feat-lacked': 'I have this feat', 'word-not-known': 'I know this word' },
    lacks: {
      'no-slot-yet': 'no slot',
      'feat-lacked': 'needs the feat',
      'word-not-known': 'not known',
      'school-barred': 'school given up',
    },
    base: 'Base spell',
    pickBase: 'Improve an existing spell',
    ownTarget: 'The base’s own, unless you pick one',
    homebrew: 'Homebrew',
    editHomebrew: 'Define homebrew',
    energyOf: (feat: string) => `${feat}: energy type`,
    savePick: 'Saving throw',
    split: (cap: number) => `Split the ${cap} dice`,
    fewerDice: (word: string) => `${word}: one die less`,
    moreDice: (word: string) => `${word}: one die more`,
    undo: 'Undo',
    redo: 'Redo',
    clear: 'Clear',
    name: 'Name',
    nameAndNotes: 'Name and notes',
    welcome: 'Design a spell',
    welcomeLine: 'Pick a target word and an effect word, and the spell works itself out.',
    pickWords: 'Pick words',
    examples: 'Or start from one of the author’s examples',
    dockHint: 'Tap a word, or hold it and drag it here.',
    legal: 'Legal',
    announce: (title: string, level: string, problem: string | null) => `${title}: ${level}. ${problem ?? 'Legal.'}`,
    visitor: (caster: string) => `Worked out for the caster who came with this spell: ${caster}.`,
    useOwnCaster: 'Use my own',
    otherDrafts: 'Drafts from other tabs',
    openPasted: 'Open what was pasted',
  },
};
