// What the builder shows only once the spell has a word. It is one download, which an empty builder does without.
export { Ladder } from '../../ui/Ladder';
export { Announcer } from './Announcer';
export { Dock } from './Dock';
export { DraftCard } from './DraftCard';
export { faultsIn } from './Fault';
