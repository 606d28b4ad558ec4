import { useState } from 'react';
import type { SharedCampaign } from '../../formats/files/campaign';
import { campaignIdOf, sharedCampaign } from '../../formats/files/campaign';
import { campaignText } from '../../i18n/en/campaign';
import { shellText } from '../../i18n/link-sections';
import { characterLine } from '../../present/character';
import { withoutOverrides } from '../../present/own-text';
import { useLanguage, useText } from '../../state/language';
import { takeCampaign } from '../../state/records/joining';
import { useTable } from '../../state/storage/mirror';
import { blankCharacter } from '../../state/storage/records';
import { expectedRules, useCampaign, useCampaigns, useHomebrew } from '../../state/tab/campaign';
import { chooseCharacter, useCharacter, useCharacters } from '../../state/tab/character';
import { currentDesign, expectRules } from '../../state/tab/draft';
import { openPanel } from '../../state/tab/panel';
import { goTo } from '../../state/tab/route';
import { showToast } from '../../state/tab/toast';
import { Callout } from '../../ui/kit/Callout';
import { Select } from '../../ui/kit/Select';
import { CampaignFacts } from './CampaignFacts';
import { changesBetween, standingOf } from './changes';
import { SpellImpact } from './SpellImpact';

export function Invitation({ campaign }: { campaign: SharedCampaign }) {
  const language = useLanguage();
  const t = useText(campaignText);
  const shell = useText(shellText);
  const id = campaignIdOf(campaign);
  const present = useCampaigns().find((other) => other.id === id);
  const given = useTable('homebrew').filter((entry) => entry.campaign === id && entry.given);
  const changes = present?.joined ? changesBetween(sharedCampaign(present, given), campaign, language) : [];
  const standing = standingOf(campaign, present, changes.length > 0);

  const characters = useCharacters();
  const inUse = useCharacter();
  const members = characters.filter((character) => character.campaign === id);
  const needsJoiner = members.length === 0 && standing !== 'own' && standing !== 'older';
  const [chosen, setChosen] = useState<string>();
  const joiner = needsJoiner ? characters.find(({ id }) => id === (chosen ?? inUse.id)) : undefined;
  const former = useCampaign(joiner?.campaign);
  const hasHomebrew = useHomebrew(former.id).length > 0;
  const canTake = needsJoiner || standing === 'newer' || standing === 'older';
  const [busy, setBusy] = useState(false);

  async function take() {
    setBusy(true);
    const character = needsJoiner ? (joiner ?? blankCharacter(id)) : undefined;
    const draftRules = currentDesign().rules;
    const undo = await takeCampaign(campaign, character);
    if (!undo) return setBusy(false);
    if (character) chooseCharacter(character.id);
    expectRules(expectedRules());
    goTo('');
    async function run() {
      await undo?.();
      chooseCharacter(inUse.id);
      expectRules(draftRules);
    }
    showToast({ text: (needsJoiner ? t.joined : t.updated)(campaign.name), action: { label: shell.undo, run } });
  }

  return (
    <div className="page max-w-2xl">
      <div className="sheet grid grid-cols-1 gap-4 p-5 shadow-sheet md:p-6">
        <header className="border-b border-line pb-3">
          <p className="text-sm font-semibold text-accent">{t.title}</p>
          <h1 className="font-serif text-2xl font-semibold">{withoutOverrides(campaign.name)}</h1>
          {standing !== 'older' && <p className="text-muted">{t.standings[standing]}</p>}
        </header>
        {standing === 'older' && <Callout tone="warn">{t.standings.older}</Callout>}
        <CampaignFacts campaign={campaign} />
        {changes.length > 0 && (
          <section className="grid grid-cols-1 gap-1">
            <h2 className="list-title">{t.changes.title}</h2>
            <ul className="list-disc pl-5 marker:text-edge">
              {changes.map((line) => (
                <li key={line}>{line}</li>
              ))}
            </ul>
          </section>
        )}
        {needsJoiner && (
          <div className="grid grid-cols-1 gap-1 border-t border-line pt-3">
            <Select
              labelled
              label={t.who}
              value={joiner?.id ?? ''}
              options={[
                ...characters.map((other) => [other.id, characterLine(other, language)] as const),
                ['', t.newCharacter],
              ]}
              onChange={setChosen}
            />
            {joiner && former.name && <p className="text-sm text-muted">{t.moves(former.name)}</p>}
            {joiner && hasHomebrew && <p className="text-sm text-muted">{t.homebrewStays}</p>}
          </div>
        )}
        {canTake && (
          <>
            <SpellImpact campaign={campaign} characters={joiner ? [joiner] : members} />
            <p className="text-sm text-muted">{t.unsigned}</p>
          </>
        )}
        <div className="flex flex-wrap gap-2">
          {canTake && (
            <button
              type="button"
              className={standing === 'older' ? 'btn' : 'btn btn-primary'}
              disabled={busy}
              onClick={take}
            >
              {needsJoiner ? t.join : standing === 'older' ? t.goBack : t.update}
            </button>
          )}
          {!canTake && (
            <button type="button" className="btn" onClick={() => openPanel({ name: 'campaign', id })}>
              {t.show}
            </button>
          )}
          <a className="btn btn-quiet" href="#/">
            {canTake ? t.notNow : t.toBuilder}
          </a>
        </div>
      </div>
    </div>
  );
}
