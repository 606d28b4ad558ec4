import { useMemo, useState } from 'react';
import { builderText } from '../../i18n/en/builder';
import { finderText } from '../../i18n/en/finder';
import { spellName } from '../../present/spell-name';
import { effectEntry } from '../../present/words/descriptions';
import { analyze } from '../../rules/analysis/analyze';
import { effectWordOf } from '../../rules/analysis/spell';
import { EMPTY_DESIGN } from '../../rules/design/design';
import type { Found } from '../../rules/finder/find';
import type { Query } from '../../rules/finder/query';
import { FINDER_LIMITS } from '../../rules/finder/query';
import { rulesetOf } from '../../rules/rulesets/by-id';
import { useLanguage, useNames, useText } from '../../state/language';
import { currentDesign, setDesign } from '../../state/tab/draft';
import { useDraftViewpoint } from '../../state/viewpoint';
import { Dialog } from '../../ui/kit/Dialog';
import { Glyph } from '../../ui/spell/Glyph';
import { SearchStatus } from './SearchStatus';
import { useSearch } from './use-search';

/** Lists the words that can join the draft at no cost. */
export default function FillDialog({ onClose }: { onClose(): void }) {
  const t = useText(finderText);
  const builder = useText(builderText);
  const n = useNames();
  const [design] = useState(currentDesign());
  const viewpoint = useDraftViewpoint();

  const [castable, setCastable] = useState(false);
  const query = useMemo((): Query => {
    const { shown, spell, caster } = analyze(design, viewpoint);
    return {
      rules: design.rules,
      viewpoint: { ...viewpoint, caster: { ...caster, class: shown?.casterClass.id ?? 'wizard' } },
      level: shown?.slot ?? 0,
      maxWords: spell.parts.length + 1,
      start: design,
      boosts: true,
      castable,
      limit: FINDER_LIMITS.results,
    };
  }, [design, viewpoint, castable]);
  const results = useSearch('fill', query);
  const language = useLanguage();

  function add({ design }: Found) {
    setDesign(design);
    onClose();
  }

  return (
    <Dialog title={builder.fillRoom} onClose={onClose} width="34rem">
      <div className="grid min-h-[50dvh] grid-cols-1 content-start gap-1">
        <p>{t.fillLead}</p>
        {viewpoint.caster.class && (
          <label className="check">
            <input type="checkbox" checked={castable} onChange={({ target }) => setCastable(target.checked)} />
            {builder.castableOnly}
          </label>
        )}
        {(results.count === 0 || !results.end || results.hiddenByBans) && (
          <SearchStatus results={results} nothing={t.nothingFits} />
        )}
        {results.folds
          .flatMap(({ variants }) => variants)
          .map((found) => {
            const added = found.design.effects.slice(-1);
            const name = spellName({ ...EMPTY_DESIGN, rules: design.rules, effects: added }, language);
            const word = added[0] && effectWordOf(added[0], rulesetOf(design.rules));
            const gist = [word && effectEntry(word, language)?.gist, word?.damage && t.average(found.damage)];
            return (
              <button key={name} type="button" className="chip" onClick={() => add(found)}>
                <Glyph
                  kind="effect"
                  look={{ text: `${word?.levels[query.viewpoint.caster.class]}`, school: word?.school }}
                />
                <span>
                  <b className="block font-semibold">{name}</b>{' '}
                  <span className="text-sm text-muted">{gist.filter(Boolean).join(n.semicolon)}</span>
                </span>
              </button>
            );
          })}
      </div>
    </Dialog>
  );
}
