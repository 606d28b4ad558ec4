import { type Ability, CLASS_IDS, type ClassId, type ClassLevels, type Edition } from './vocabulary';

export type Tradition = 'arcane' | 'divine' | 'alchemy';

export interface CasterClass {
  id: ClassId;
  tradition: Tradition;
  highestLevel: number;
  ability: Ability;
}

export const CLASSES: Record<ClassId, CasterClass> = {
  alchemist: { id: 'alchemist', tradition: 'alchemy', highestLevel: 6, ability: 'intelligence' },
  bard: { id: 'bard', tradition: 'arcane', highestLevel: 6, ability: 'charisma' },
  cleric: { id: 'cleric', tradition: 'divine', highestLevel: 9, ability: 'wisdom' },
  druid: { id: 'druid', tradition: 'divine', highestLevel: 9, ability: 'wisdom' },
  inquisitor: { id: 'inquisitor', tradition: 'divine', highestLevel: 6, ability: 'wisdom' },
  magus: { id: 'magus', tradition: 'arcane', highestLevel: 6, ability: 'intelligence' },
  oracle: { id: 'oracle', tradition: 'divine', highestLevel: 9, ability: 'charisma' },
  paladin: { id: 'paladin', tradition: 'divine', highestLevel: 4, ability: 'charisma' },
  ranger: { id: 'ranger', tradition: 'divine', highestLevel: 4, ability: 'wisdom' },
  sorcerer: { id: 'sorcerer', tradition: 'arcane', highestLevel: 9, ability: 'charisma' },
  summoner: { id: 'summoner', tradition: 'arcane', highestLevel: 6, ability: 'charisma' },
  witch: { id: 'witch', tradition: 'arcane', highestLevel: 9, ability: 'intelligence' },
  wizard: { id: 'wizard', tradition: 'arcane', highestLevel: 9, ability: 'intelligence' },
};

/** With no class chosen, a spell is shown for the first of these that can cast it: rulebooks lead with full casters. */
export const CLASSES_BY_PRECEDENCE: readonly CasterClass[] = [
  ...new Set<ClassId>(['wizard', 'cleric', 'druid', 'witch', 'sorcerer', 'oracle', ...CLASS_IDS]),
].map((id) => CLASSES[id]);

export function castingAbility(casterClass: CasterClass, edition: Edition): Ability {
  return casterClass.id === 'paladin' && edition === '3.5' ? 'wisdom' : casterClass.ability;
}

/** A word's level for a class or, with none, for the first class that has the word. */
export function listedLevel(levels: ClassLevels, classId: ClassId | null): number | undefined {
  const id = classId ?? CLASSES_BY_PRECEDENCE.find(({ id }) => levels[id] !== undefined)?.id;
  return id && levels[id];
}
