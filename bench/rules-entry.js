// What the analysis benchmark needs of the rules. Vite bundles it as it does the command line.
export { analyze } from '../src/rules/analyze';
export { ANY_CASTER, EMPTY_DESIGN } from '../src/rules/design';
export { house } from '../src/rules/rulesets/house';
export { CLASS_IDS } from '../src/rules/vocabulary';
