// What the builder shows only once the spell has a word. It is one download, which an empty builder does without.
export { Ladder } from '../../ui/spell/card/Ladder';
export { faultsIn } from './bench/Fault';
export { Announcer } from './card/Announcer';
export { Dock } from './card/Dock';
export { DraftCard } from './card/DraftCard';
