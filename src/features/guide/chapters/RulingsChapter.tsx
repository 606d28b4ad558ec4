import { guideText } from '../../../i18n/en/guide';
import { RULINGS } from '../../../rules/analysis/notes';
import { isOpenRuling } from '../../../rules/rulesets/reading-ids';
import { useText } from '../../../state/language';
import { useCampaign } from '../../../state/tab/campaign';
import { ReadingChoice } from '../../../ui/spell/ReadingChoice';
import { Passage } from '../Passage';
import { Prose } from '../Prose';

export function RulingsChapter() {
  const t = useText(guideText).chapters.rulings;
  const { id } = useCampaign();
  return (
    <>
      <Prose paragraphs={t.intro} />
      {RULINGS.map((ruling) => (
        <Passage key={ruling} topic={ruling} className="group mt-1">
          <h3 className="mb-1 flex items-baseline gap-2.5 font-serif text-lg leading-snug font-semibold">
            <span className="tag w-10 flex-none justify-center font-sans group-aria-[current]:bg-accent group-aria-[current]:text-on-accent">
              {ruling}
            </span>{' '}
            {t.questions[ruling].question}
          </h3>
          <div className="grid grid-cols-1 gap-2 md:pl-12.5">
            <Prose paragraphs={[t.questions[ruling].answer]} />
            {isOpenRuling(ruling) && <ReadingChoice campaignId={id} ruling={ruling} />}
          </div>
        </Passage>
      ))}
    </>
  );
}
