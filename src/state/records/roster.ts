import type { Player } from '../../formats/schema/records';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { byId } from '../../rules/group-by';
import { isWholeCaster } from '../../rules/viewpoint';
import { update, write } from '../storage/write';
import { playerNamed, senderKey, speakerKey } from './intake';
import { queueOf } from './submissions';

const changeRoster = (campaignId: string, change: (roster: Player[]) => Player[]) =>
  update('campaigns', campaignId, ({ roster }) => ({ roster: change(roster) }));

export const changePlayer = (campaignId: string, id: string, change: (player: Player) => Partial<Player>) =>
  changeRoster(campaignId, (roster) =>
    roster.map((player) => (player.id === id ? { ...player, ...change(player) } : player)),
  );

/** His rows stay, as nobody's, and are his again if he is put back. */
export const removePlayer = (campaignId: string, id: string) =>
  changeRoster(campaignId, (roster) => roster.filter((player) => player.id !== id));

export const putPlayerBack = (campaignId: string, player: Player, place: number) =>
  changeRoster(campaignId, (roster) => roster.filter(({ id }) => id !== player.id).toSpliced(place, 0, player));

/**
 * Gives a sender's rows to a player, who joins the roster if he is not on it. He keeps their speaker's name as an alias,
 * and takes the character that they brought. `sender` is a `senderKey`.
 */
export const matchSender = (campaignId: string, sender: string, chosen: Player) =>
  write(async (tables) => {
    const campaign = await tables.campaigns.get(campaignId);
    if (!campaign) return;
    const players = byId(campaign.roster);
    const rows = (await queueOf(tables, campaignId)).flatMap((row) =>
      row.kind !== 'skipped' && senderKey(row, players) === sender ? [row] : [],
    );
    const present = players.get(chosen.id);
    let player = present ?? chosen;
    for (const row of rows) {
      const alias = row.from?.slice(0, DESIGN_LIMITS.name);
      const others = campaign.roster.filter(({ id }) => id !== player.id);
      if (alias && playerNamed([...others, player], alias) !== player && !playerNamed(others, alias))
        player = { ...player, aliases: [...player.aliases, alias] };
      if (row.kind !== 'spell') continue;
      const { character, caster } = row;
      if (character?.id || (!player.character.caster.class && isWholeCaster(caster)))
        player = { ...player, character: { ...player.character, ...character, caster } };
    }
    const roster = present
      ? campaign.roster.map((own) => (own === present ? player : own))
      : [...campaign.roster, player];
    await tables.campaigns.put([{ ...campaign, roster }]);
    await tables.submissions.put(rows.map((row) => ({ ...row, player: player.id })));
  });

/** Rows that came under his very name become his. */
export const addPlayer = (campaignId: string, player: Player) =>
  matchSender(campaignId, speakerKey(player.name), player);
