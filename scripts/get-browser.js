// Makes sure that there is a browser to test in: the user's own, Playwright's download, or Debian's package.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { installedChromium } from './chromium.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

function installDebianPackage() {
  if (!existsSync('/etc/debian_version')) return false;
  console.log("Playwright's download failed. Installing Debian's package instead.");
  const aptGet = `${process.getuid() === 0 ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get`;
  return (
    succeeds(`${aptGet} update`) && succeeds(`${aptGet} install --yes --no-install-recommends chromium-headless-shell`)
  );
}

const ready =
  installedChromium() ||
  existsSync(chromium.executablePath()) ||
  succeeds('npx playwright install chromium') ||
  installDebianPackage();

if (!ready) {
  console.error(
    'No browser to test in. Install Chromium or Chrome, and put it on PATH or name it in WORDSPELL_BROWSER.',
  );
  process.exitCode = 1;
}
