/** What every part of the page works from. */
export interface Today {
  character: Character;
  viewpoint: Viewpoint;
  book: readonly BookSpell[];
  day: Day;
  layout: DayLayout;
}

export function useToday(): Today {
  const character = useCharacter();
  const book = useSpells();
  const { day = FRESH_DAY, caster } = character;
  const held = [...book, ...day.prepared, ...day.running, ...(day.last ? [day.last] : [])];
  const viewpoint = useViewpoint(swapsNeedSpellLists(casterUnder(caster, rulesetFor(caster).id)) || held.some(({ design }) => needsSpellLists(design)));
  const layout = useMemo(() => layOutDay(viewpoint, book, day), [viewpoint, book, day]);
  return { character, viewpoint, book, day, layout };
}
