import { groupBy } from '../group-by';
import { SPELL_LEVELS } from '../vocabulary';
import type { Tier, Traits } from './traits';
import { joined, mayComplete, untiered } from './traits';

/** Words that the search cannot tell apart. */
export interface Kind {
  level: number;
  traits: Traits;
  damaging: boolean;
}

/** The levels of the words that are still to be chosen, from the highest down. */
export interface Gap {
  size: number;
  level: number;
  next: Gap | null;
  /** Whether some words of these levels make an answer of a spell with these traits. It may err toward yes. */
  closes(traits: Traits, tier: Tier): boolean;
}

/** Where a design stands once some damage words have joined its frame. */
export interface Plan {
  traits: Traits;
  /** With one more damage word. Null if that leads to no answer. */
  with(kind: Kind): Plan | null;
  /** Each way to finish it with damageless words, by their number. */
  gaps(tier: Tier): Gap[][];
}

/** Summed over up to four words, it stands for their levels in any order. */
const WEIGHTS = SPELL_LEVELS.map((level) => 5 ** level);
const keyOf = (levels: number[]) => levels.reduce((key, level) => key + (WEIGHTS[level] ?? 0), 0);

function gapMaker(kinds: Kind[], demands: Traits) {
  const byLevel = groupBy(kinds, ({ level }) => level);
  const traitsByLevel = SPELL_LEVELS.map((level) => [...new Set(byLevel.get(level)?.map(({ traits }) => traits))]);
  const made = new Map<number, Gap & { union: Traits }>();
  return function gapOf(levels: number[]): Gap & { union: Traits } {
    const known = made.get(keyOf(levels));
    if (known) return known;
    const [level = -1, ...rest] = levels;
    const next = levels.length > 0 ? gapOf(rest) : null;
    const choices = traitsByLevel[level] ?? [];
    const union = choices.reduce((all, traits) => all | traits, next?.union ?? 0);
    const answers: Partial<Record<Tier, Map<Traits, boolean>>> = {};
    function closes(traits: Traits, tier: Tier): boolean {
      if (!mayComplete(traits, union, demands, tier)) return false;
      if (!next) return true;
      answers[tier] ??= new Map();
      let answer = answers[tier].get(traits);
      if (answer === undefined) {
        answer = choices.some((more) => next.closes(joined(traits, more), tier));
        answers[tier].set(traits, answer);
      }
      return answer;
    }
    const gap = { size: levels.length, level, next, closes, union };
    made.set(keyOf(levels), gap);
    return gap;
  };
}

/** For the levels of some words, each list of further levels that completes one of the `lists`. */
function remainders(lists: number[][]): Map<number, number[][]> {
  const found = new Map<number, number[][]>();
  for (const list of lists) {
    const seen = new Set<number>();
    for (let taken = 0; taken < 1 << list.length; taken++) {
      const rest = list.filter((_, i) => !(taken & (1 << i)));
      const key = keyOf(list) - keyOf(rest);
      if (!seen.has(key) && !found.get(key)?.push(rest)) found.set(key, [rest]);
      seen.add(key);
    }
  }
  return found;
}

/** The plan of a bare frame, given the lists of levels that reach the slot. Null if no words make it an answer. */
export function planOf(kinds: Kind[], lists: number[][], start: Traits, demands: Traits): Plan | null {
  const left = remainders(lists);
  const anyGap = gapMaker(
    kinds.map((kind) => ({ ...kind, traits: untiered(kind.traits) })),
    demands,
  );
  const damagelessGap = gapMaker(
    kinds.filter(({ damaging }) => !damaging),
    demands,
  );
  const plans = new Map<string, Plan | null>();

  function planAt(key: number, traits: Traits): Plan | null {
    const id = `${key} ${traits}`;
    if (!plans.has(id)) {
      const rests = left.get(key) ?? [];
      const isOpen = rests.some((rest) => anyGap(rest).closes(untiered(traits), 'any'));
      plans.set(id, isOpen ? newPlan(key, traits, rests) : null);
    }
    return plans.get(id) ?? null;
  }

  function newPlan(key: number, traits: Traits, rests: number[][]): Plan {
    const after = new Map<Kind, Plan | null>();
    const gaps: Partial<Record<Tier, Gap[][]>> = {};
    return {
      traits,
      with(kind) {
        let plan = after.get(kind);
        if (plan === undefined) {
          plan = planAt(key + keyOf([kind.level]), joined(traits, kind.traits));
          after.set(kind, plan);
        }
        return plan;
      },
      gaps(tier) {
        if (!gaps[tier]) {
          const bySize: Gap[][] = [];
          for (const gap of rests.map(damagelessGap))
            if (gap.closes(traits, tier) && !bySize[gap.size]?.push(gap)) bySize[gap.size] = [gap];
          gaps[tier] = bySize;
        }
        return gaps[tier];
      },
    };
  }

  return planAt(0, start);
}
