import { guideText } from '../../../i18n/en/guide';
import { AUTHORS_EXAMPLES } from '../../../rules/design/examples';
import { useText } from '../../../state/language';
import { Example } from '../Example';
import { Prose } from '../Prose';

export function DesignChapter() {
  const t = useText(guideText).chapters.design;
  return (
    <>
      <Prose paragraphs={t.intro} />
      <ol className="grid list-decimal gap-2 pl-6 font-serif marker:font-semibold marker:text-accent">
        {t.steps.map((step) => (
          <li key={step.head} className="pl-1">
            <Prose paragraphs={[step]} />
          </li>
        ))}
      </ol>
      <Prose paragraphs={t.casting} />
      <h3 className="eyebrow mt-2">{t.examples}</h3>
      {AUTHORS_EXAMPLES.map((design) => (
        <Example key={design.target} design={design} />
      ))}
    </>
  );
}
