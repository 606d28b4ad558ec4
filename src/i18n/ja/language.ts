import type { Language } from '../language';
import { catalogue } from './catalogue';

export const JAPANESE: Language = { id: 'ja', tag: 'ja', text: ({ id }) => catalogue[id] };
