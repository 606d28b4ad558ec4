import { catalogue } from './ja/catalogue';
import type { Language } from './language';

export const JAPANESE: Language = { id: 'ja', tag: 'ja', text: ({ id }) => catalogue[id] };
