import { followSettings } from './settings';
import { assumeFirstVisit } from './storage/records';
import { browserStorage } from './storage/web-storage';
import { restoreCharacter } from './tab/character';
import { keepDraft } from './tab/keep-draft';
import { keepTypedText } from './tab/typed-text';

/** Fills the stores, and keeps them in step from then on. It answers once the first screen can be drawn. */
export async function startState(): Promise<void> {
  const isFirstVisit = browserStorage.keys('wordspell.')?.length === 0;
  followSettings();
  assumeFirstVisit();
  const connected = import('./storage/connect').then(({ connect }) => connect());
  // A first visit has nothing to wait for.
  if (isFirstVisit) connected.catch(() => undefined);
  else await connected;
  restoreCharacter();
  browserStorage.set('wordspell.visited', '1');
  keepDraft();
  keepTypedText();
}
