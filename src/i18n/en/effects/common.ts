import type { BoostEntry } from '../../word-entry';

export const SELECTED_BOOST: BoostEntry = {
  name: 'selected',
  text: 'You can cast it on others, with a Selected target word.',
};
