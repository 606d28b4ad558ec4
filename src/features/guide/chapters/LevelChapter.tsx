import { guideText } from '../../../i18n/en/guide';
import { splitTree } from '../../../rules/analysis/combine';
import { house } from '../../../rules/rulesets/house';
import { HIGHEST_SPELL_LEVEL } from '../../../rules/vocabulary';
import { useNames, useText } from '../../../state/language';
import { SplitTree } from '../../../ui/spell/card/SplitTree';
import { Prose } from '../Prose';
import { RuleTable } from '../RuleTable';
import { TableReading } from '../TableReading';

const LEVELS = Array.from({ length: HIGHEST_SPELL_LEVEL + 1 }, (_, level) => level);
const FOUR_WORDS = [1, 1, 1, 1];

export function LevelChapter() {
  const t = useText(guideText).chapters.level;
  const n = useNames();
  const split = splitTree(FOUR_WORDS);
  const ways = (level: number, words: number) =>
    n.or(
      house
        .table(level)
        .filter((way) => way.length === words)
        .map((way) => way.join('/')),
    ) || '–';
  return (
    <>
      <Prose paragraphs={t.intro} />
      <RuleTable topic="level-table" caption={t.caption}>
        <thead>
          <tr>
            <th scope="col">{t.columns.level}</th>
            <th scope="col">{t.columns.one}</th>
            <th scope="col">{t.columns.two}</th>
            <th scope="col">{t.columns.three}</th>
          </tr>
        </thead>
        <tbody className="whitespace-nowrap max-[22.5rem]:whitespace-normal">
          {LEVELS.map((level) => (
            <tr key={level}>
              <th scope="row">{level}</th>
              <td>{level}</td>
              <td>{ways(level, 2)}</td>
              <td>{ways(level, 3)}</td>
            </tr>
          ))}
        </tbody>
      </RuleTable>
      <Prose paragraphs={[t.many]} />
      <TableReading ruling="R1" />
      {split && (
        <figure className="flex items-center gap-4 max-xs:flex-wrap text-[0.9375rem]">
          <div className="flex-none">
            <SplitTree split={split} />
          </div>
          <figcaption className="text-muted">{t.split(FOUR_WORDS.join('/'), split.level)}</figcaption>
        </figure>
      )}
      <Prose paragraphs={t.sum} />
    </>
  );
}
