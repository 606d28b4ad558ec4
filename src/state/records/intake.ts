import type { Campaign, Player, QueueEntry, Submitted, Unstamped } from '../../formats/schema/records';
import type { Design } from '../../rules/design/design';
import { DESIGN_LIMITS } from '../../rules/design/design';
import { canonical, designKey } from '../../rules/design/same-spell';
import { NOBODY } from '../../rules/viewpoint';
import { stamp } from '../storage/records';

const plain = (name: string) => name.normalize('NFKC').trim().toLowerCase();

export const playerNames = ({ name, aliases, character }: Player) => [name, ...aliases, character.name].filter(Boolean);

const isSameName = (a: string, b: string) => plain(a) === plain(b);

/** The one player who goes by a name. A name that two share is nobody's, unless the GM has said whose it is. */
export function playerNamed(roster: readonly Player[], name: string): Player | undefined {
  const among = (names: (player: Player) => string[]) =>
    roster.filter((player) => names(player).some((own) => isSameName(own, name)));
  const told = among(({ aliases }) => aliases);
  const found = told.length > 0 ? told : among(playerNames);
  return found.length === 1 ? found[0] : undefined;
}

export const speakerKey = (name: string) => `name ${plain(name)}`;

/** Equal for the rows of one sender, on the roster or not. Empty when nobody knows who sent it. */
export function senderKey(entry: Unstamped<QueueEntry>, players: { has(id: string): boolean }): string {
  if (entry.kind === 'skipped') return '';
  if (entry.player && players.has(entry.player)) return `player ${entry.player}`;
  if (entry.kind === 'spell' && entry.character?.id) return `character ${entry.character.id}`;
  return entry.from ? speakerKey(entry.from) : '';
}

export const blankPlayer = (name: string): Player => ({
  id: stamp().id,
  name: name.trim().slice(0, DESIGN_LIMITS.name),
  aliases: [],
  character: { name: '', caster: NOBODY },
});

/** The thread goes on with a later spell, which brings its own verdict if it has one. */
export function continued(thread: Submitted, later: Unstamped<Submitted>): Submitted {
  const { id, created, campaign, design, decision, comment, extraLevels, counter, time } = thread;
  const version = { design, decision, comment, extraLevels, counter, time };
  const earlier = [...(thread.earlier ?? []), version, ...(later.earlier ?? [])];
  const { spell, character } = later.spell ? later : thread;
  return { ...later, id, created, campaign, spell, character: character ?? later.character, earlier };
}

/** Finds an entry's player, and brings his character in `roster` up to date. */
function matched(entry: Unstamped<QueueEntry>, roster: Player[]): Unstamped<QueueEntry> {
  if (entry.kind === 'skipped') return entry;
  const named = roster.find(({ id }) => id === entry.player) ?? playerNamed(roster, entry.from ?? '');
  if (entry.kind === 'error' || !entry.character?.id) return { ...entry, player: named?.id };
  const character = { ...entry.character, caster: entry.caster };
  // A newcomer is taken on unasked only if he cannot be somebody who is there already.
  const name = entry.from || character.name;
  const isNew = name && !named && roster.every((player) => player.character.id && !playerNamed([player], name));
  const player =
    roster.find((player) => player.character.id === character.id) ??
    (named && !named.character.id ? named : isNew ? blankPlayer(name) : undefined);
  if (!player) return entry;
  const place = roster.indexOf(player);
  roster[place < 0 ? roster.length : place] = { ...player, character };
  return { ...entry, player: player.id };
}

/** What a paste does to a campaign: its roster afterwards, the rows to store, and how many there were of each sort. */
export function intake(campaign: Campaign, queue: readonly QueueEntry[], pasted: readonly Unstamped<QueueEntry>[]) {
  const roster = [...campaign.roster];
  const incoming = pasted.map((entry) => matched(entry, roster));
  const players = new Set(roster.map(({ id }) => id));

  /** The ways in which an entry may be one that is queued, the surest first. */
  function keysOf(entry: Unstamped<QueueEntry>): string[] {
    const sender = senderKey(entry, players);
    if (entry.kind !== 'spell') return [canonical([sender, entry.input])];
    const { spell, design, caster, claims } = entry;
    const byId = spell ? [canonical([sender, 'id', spell])] : [];
    if (!sender) return [...byId, canonical([designKey(design), caster, claims])];
    const judgedFor = players.has(entry.player ?? '') ? null : caster.class;
    const title = plain(design.name ?? '');
    return [...byId, ...[designKey(design), title].filter(Boolean).map((key) => canonical([sender, judgedFor, key]))];
  }
  const rows = new Map<string, QueueEntry>();
  const index = new Map<string, string>();
  function file(row: QueueEntry) {
    rows.set(row.id, row);
    for (const key of keysOf(row)) index.set(key, row.id);
  }
  queue.forEach(file);
  function threadOf(entry: Unstamped<QueueEntry>): QueueEntry | undefined {
    const spell = entry.kind === 'spell' && entry.spell;
    // Spells with different ids are two spells, however alike.
    const isOther = (row: QueueEntry) => spell && row.kind === 'spell' && row.spell && row.spell !== spell;
    return keysOf(entry)
      .map((key) => rows.get(index.get(key) ?? ''))
      .find((row) => row && !isOther(row));
  }
  const lastOfThread = new Map(incoming.map((entry) => [threadOf(entry)?.id, entry]));

  const changed = new Map<string, QueueEntry>();
  const counts = { spells: 0, errors: 0, revised: 0, repeated: 0 };
  let first: string | undefined;
  function store(row: QueueEntry, sort: keyof typeof counts) {
    file(row);
    changed.set(row.id, row);
    counts[sort]++;
    if (sort !== 'repeated' && row.kind === 'spell') first ??= row.id;
  }
  for (const entry of incoming) {
    const thread = threadOf(entry);
    if (!thread) store({ ...entry, ...stamp(), campaign: campaign.id }, entry.kind === 'spell' ? 'spells' : 'errors');
    else if (thread.kind !== 'spell' || entry.kind !== 'spell') counts.repeated++;
    else {
      const isSent = ({ design }: { design: Design }) => designKey(design) === designKey(entry.design);
      const { spell = thread.spell, character, caster, readings = thread.readings } = entry;
      const claims = entry.claims.length > 0 ? entry.claims : thread.claims;
      if (isSent(thread))
        store({ ...thread, spell, claims, readings, ...(character && { character, caster }) }, 'repeated');
      // A log that is pasted again retells the thread from its start.
      else if (thread.earlier?.some(isSent) && lastOfThread.get(thread.id) !== entry) counts.repeated++;
      else store(continued(thread, entry), 'revised');
    }
  }
  const stored = [...changed.values()];
  return { roster, stored, counts, first: first ?? stored[0]?.id };
}
