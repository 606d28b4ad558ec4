// Fails if the built site, its libraries included, uses something that MDN's data says a baseline browser lacks.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { parseAst } from 'vite';
import { BASELINE } from './baseline.js';

const require = createRequire(import.meta.url);
const { api, css, javascript } = require('@mdn/browser-compat-data');

/** What the site may use although a baseline browser lacks it, and why that does no harm. */
const HARMLESS = Object.values({
  'We ask first whether it is there': ['navigator.share', 'navigator.canShare', '.canShare()'],
  'The library asks first': [
    'setImmediate',
    'navigator.userAgentData',
    'navigator.connection',
    'URL.canParse',
    '.canParse()',
    'Error.captureStackTrace',
    '.captureStackTrace()',
    'navigation',
    'navigate_event',
    'navigateerror_event',
    'navigatesuccess_event',
  ],
  'Without it, what is off screen is laid out too': ['content-visibility', 'contain-intrinsic-block-size'],
  'React calls it only for <ViewTransition>': ['.startViewTransition()', '.skipTransition()'],
  'It is missing only where there is no such device or gesture': [
    'touchstart_event',
    'touchend_event',
    'touchcancel_event',
    'wheel_event',
    'cursor',
    'resize',
  ],
  'An iPhone leaves the page without asking': ['beforeunload_event'],
  'Tailwind puts it beside [open] in :is(), which forgives': [':open', ':popover-open'],
  'It is only polish': [
    'text-wrap',
    'scrollbar-color',
    'overflow-anchor',
    'grid-template-rows: subgrid',
    'break-after: avoid',
    '@page',
  ],
}).flat();

const BROWSERS = Object.entries({ ...BASELINE, safari_ios: BASELINE.safari, chrome_android: BASELINE.chrome });
const version = (text) => Number.parseFloat(String(text).replace('≤', ''));

/** The build adds prefixes, so a prefixed feature counts. */
const isTooNew = (feature) =>
  feature?.__compat !== undefined &&
  BROWSERS.some(
    ([browser, oldest]) =>
      ![feature.__compat.support[browser]]
        .flat()
        .some(
          ({ version_added, version_removed, flags }) =>
            !flags && version(version_added) <= oldest && !(version(version_removed) <= oldest),
        ),
  );

const OWNERS = { ...api, ...javascript.builtins.Intl, ...javascript.builtins };
const MEMBERS = Object.values(OWNERS).flatMap((owner) =>
  Object.entries(owner).map(([name, feature]) => [name.replace('_static', ''), feature]),
);
const OLD_MEMBERS = new Set(MEMBERS.filter(([, feature]) => !isTooNew(feature)).map(([name]) => name));
/** Built code has no types, so a method is known by a name that nothing older has. */
const NEW_MEMBERS = new Set(MEMBERS.map(([name]) => name).filter((name) => !OLD_MEMBERS.has(name)));

function* nodesOf(root) {
  for (const stack = [root]; stack.length > 0; ) {
    const node = stack.pop();
    if (node.type) yield node;
    for (const child of Object.values(node)) if (child && typeof child === 'object') stack.push(child);
  }
}

/** Names that the site gives to its own properties. */
const ownNames = new Set();

function* newInScript(code) {
  for (const node of nodesOf(parseAst(code))) {
    if (node.key?.name) ownNames.add(node.key.name);
    if (node.type === 'AssignmentExpression' && node.left.property) ownNames.add(node.left.property.name);
    const { callee, object, property } = node;
    for (const name of [callee?.name, object?.name])
      if (name?.length > 3 && isTooNew(OWNERS[name] ?? api.Window[name])) yield name;
    if (object?.name?.length > 2 && !node.computed) {
      const owner = { window: api.Window, navigator: api.Navigator, document: api.Document }[object.name];
      const statics = OWNERS[object.name];
      if (isTooNew(owner?.[property.name] ?? statics?.[`${property.name}_static`] ?? statics?.[property.name]))
        yield `${object.name}.${property.name}`;
    }
    if (callee?.property && !callee.computed && NEW_MEMBERS.has(callee.property.name))
      yield `.${callee.property.name}()`;
    // The build turns a pattern that it cannot lower into a call, which fails only when it runs.
    const flags = callee?.name === 'RegExp' && node.arguments[1];
    if (flags && (flags.value ?? flags.quasis?.[0].value.raw)?.includes('v')) yield 'RegExp flag v';
    const event = callee && (callee.property ?? callee).name === 'addEventListener' && node.arguments[0];
    const type = event && `${event.value ?? event.quasis?.[0].value.raw}_event`;
    if (NEW_MEMBERS.has(type)) yield type;
  }
}

const FUNCTIONS = { ...css.types, ...css.types.color, ...css.types.image, ...css.types.gradient };

function* newInStyles(code) {
  for (const [, text, end] of code.matchAll(/([^{};]+)([{};])/g)) {
    if (end === '{') {
      const atRule = text.match(/^@([\w-]+)/)?.[1];
      if (isTooNew(css['at-rules'][atRule])) yield `@${atRule}`;
      if (atRule) continue;
      for (const [pseudo, name] of text.matchAll(/(?<!\\)::?([a-z][\w-]*)/g))
        if (isTooNew(css.selectors[name])) yield pseudo;
      continue;
    }
    const [, name, value = ''] = text.match(/([\w-]+):(.*)/s) ?? [];
    // A vendor's own property is meant for that vendor alone.
    const property = name?.startsWith('-') ? undefined : css.properties[name];
    if (isTooNew(property)) yield name;
    else if (isTooNew(property?.[value.trim()])) yield `${name}: ${value.trim()}`;
    for (const [, called] of value.matchAll(/([\w-]+)\(/g)) if (isTooNew(FUNCTIONS[called])) yield `${called}()`;
  }
}

const site = process.argv[2] ?? 'dist/web';
const found = new Map();
for (const file of readdirSync(site, { recursive: true }).filter((name) => /\.(js|css|html)$/.test(name))) {
  const code = readFileSync(join(site, file), 'utf8');
  const styles = file.endsWith('.html') ? (code.match(/(?<=<style>).*?(?=<\/style>)/gs) ?? []).join('') : code;
  for (const feature of file.endsWith('.js') ? newInScript(code) : newInStyles(styles)) found.set(feature, file);
}

// The script that says "too old" must run where nothing else does, and a linter's fixes would modernise it.
const greeter = readFileSync(join(site, 'index.html'), 'utf8')
  .match(/(?<=<script>).*?(?=<\/script>)/gs)
  .find((code) => code.includes('too-old'));
for (const { type, kind } of nodesOf(parseAst(greeter)))
  if (/Arrow|Template|Chain|ForOf|Spread|Pattern|Class/.test(type) || kind === 'const' || kind === 'let')
    found.set(`${type}, in a script that must be ES5,`, 'index.html');

const faults = [...found].filter(
  ([name]) =>
    !HARMLESS.includes(name) &&
    !HARMLESS.includes(name.split(': ')[0]) &&
    !ownNames.has(name.match(/^\.(.+)\(\)$/)?.[1] ?? ''),
);
for (const [name, file] of faults) console.error(`${file}: ${name} is missing from a baseline browser.`);
if (faults.length > 0) {
  console.error('Do without it, or give the reason that it is harmless in scripts/check-baseline.js.');
  process.exitCode = 1;
}
