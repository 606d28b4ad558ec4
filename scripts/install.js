// Installs the locked packages if any is missing or at another version, so that no command needs a step before it.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([folder, { version, optional }]) {
  const manifest = `${folder}/package.json`;
  return folder === '' || optional || (existsSync(manifest) && readJson(manifest).version === version);
}

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down through the environment.
  const here = '--prefix . --global=false --location=project --dry-run=false';
  execSync(`npm install ${here} --include=dev --no-save --ignore-scripts --no-audit --no-fund`, { stdio: 'inherit' });
}
