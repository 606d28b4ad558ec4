import type { SharedCampaign } from '../../formats/files/campaign';
import type { Character } from '../../formats/schema/records';
import { campaignText } from '../../i18n/en/campaign';
import { libraryText } from '../../i18n/en/library';
import { characterTitle } from '../../present/character';
import { titleOf } from '../../present/titles';
import { analyze } from '../../rules/analysis/analyze';
import { IMPACTS, impactOf } from '../../rules/review/impact';
import { chargedDesign } from '../../rules/review/verdict';
import { useLanguage, useNames, useText } from '../../state/language';
import { needsSpellLists, useSpellLists } from '../../state/spell-lists';
import { useTable } from '../../state/storage/mirror';
import { useCampaigns } from '../../state/tab/campaign';
import { oneOf } from '../../state/tab/character';
import { seatedAt } from '../../state/viewpoint';
import { Callout } from '../../ui/kit/Callout';

const MOST_NAMED = 12;

/** What a campaign would do to these characters' saved spells. */
export function SpellImpact({ campaign, characters }: { campaign: SharedCampaign; characters: readonly Character[] }) {
  const language = useLanguage();
  const { impact: t, changes } = useText(campaignText);
  const { andMore } = useText(libraryText);
  const n = useNames();
  const campaigns = useCampaigns();
  const homebrew = useTable('homebrew');
  const saved = useTable('spells').filter((spell) => characters.some(({ id }) => id === spell.character));
  const lists = useSpellLists(saved.some(({ design }) => needsSpellLists(design)));

  const touched = characters.flatMap((character) => {
    const table = {
      ...oneOf(campaigns, character.campaign),
      homebrew: homebrew.filter((entry) => entry.campaign === character.campaign),
    };
    const [now, then] = [seatedAt(character, table, lists), seatedAt(character, campaign, lists)];
    return saved.flatMap((spell) => {
      if (spell.character !== character.id) return [];
      const design = chargedDesign(spell);
      const [before, after] = [analyze(design, now), analyze(design, then)];
      const impact = impactOf(before, after);
      return impact
        ? { id: spell.id, design, impact, levels: changes.fromTo(`${before.shown?.level}`, `${after.shown?.level}`) }
        : [];
    });
  });

  return (
    <>
      {characters.map((character) => {
        const { edition } = character.caster;
        return (
          edition &&
          campaign.edition &&
          edition !== campaign.edition && (
            <Callout key={character.id} tone="warn">
              {t.otherEdition(characterTitle(character, language), n.editions[edition])}
            </Callout>
          )
        );
      })}
      {saved.length > 0 && (
        <section className="grid grid-cols-1 gap-2">
          <h2 className="list-title">{t.title}</h2>
          {touched.length === 0 && <p className="text-muted">{t.none}</p>}
          {IMPACTS.map((kind) => {
            const spells = touched.filter(({ impact }) => impact === kind);
            return (
              spells.length > 0 && (
                <div key={kind}>
                  <h3 className="font-semibold">{t.kinds[kind](spells.length)}</h3>
                  <ul className="list-disc pl-5 marker:text-edge">
                    {spells.slice(0, MOST_NAMED).map(({ id, design, levels }) => (
                      <li key={id}>
                        {kind === 'level' ? n.labelled(titleOf(design, language), levels) : titleOf(design, language)}
                      </li>
                    ))}
                    {spells.length > MOST_NAMED && (
                      <li className="text-muted">{andMore(spells.length - MOST_NAMED)}</li>
                    )}
                  </ul>
                </div>
              )
            );
          })}
        </section>
      )}
    </>
  );
}
