// Each driver starts a browser with a fresh profile, and answers with the same few commands.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const SIZE = { width: 1440, height: 900 };

/** Tries until the attempt no longer throws. */
export async function eventually(attempt, signal = AbortSignal.timeout(60_000)) {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (signal.aborted) throw error;
      await sleep(200);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Runs a program until this one ends, together with whatever it starts. */
async function launch(command, options) {
  const child = spawn(command, options, { stdio: 'ignore', detached: true });
  await once(child, 'spawn');
  process.once('exit', () => child.exitCode === null && process.kill(-child.pid));
  child.unref();
  return child;
}

/** Firefox speaks WebDriver BiDi itself. */
export async function firefox() {
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), 'wordspell-'));
  const child = await launch(process.env.FIREFOX ?? 'firefox-esr', [
    '--headless',
    '--no-remote',
    '--profile',
    profile,
    `--remote-debugging-port=${port}`,
  ]);
  const socket = await eventually(
    () =>
      new Promise((resolve, reject) => {
        const socket = new WebSocket(`ws://127.0.0.1:${port}/session`);
        socket.onopen = () => resolve(socket);
        socket.onerror = () => reject(new Error('Firefox did not start.'));
      }),
  );
  const waiting = [];
  socket.onmessage = ({ data }) => {
    const { id, error, message, result } = JSON.parse(data);
    if (error) waiting[id]?.reject(new Error(message));
    else waiting[id]?.resolve(result);
  };
  const send = (method, params) =>
    new Promise((resolve, reject) =>
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params })),
    );

  const { capabilities } = await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  await send('browsingContext.setViewport', { context, viewport: SIZE });
  return {
    version: capabilities.browserVersion,
    open: (url) => send('browsingContext.navigate', { context, url, wait: 'complete' }),
    reload: () => send('browsingContext.reload', { context, wait: 'complete' }),
    async evaluate(expression) {
      const { result, exceptionDetails } = await send('script.evaluate', {
        expression,
        target: { context },
        awaitPromise: true,
      });
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    screenshot: async () => (await send('browsingContext.captureScreenshot', { context })).data,
    async close() {
      child.ref();
      await Promise.all([once(child, 'exit'), send('browser.close', {})]);
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

/** WebKitGTK speaks classic WebDriver, and needs a display. */
export async function webkit() {
  const port = await freePort();
  await launch('xvfb-run', [
    '-a',
    '-s',
    `-screen 0 ${SIZE.width}x${SIZE.height}x24`,
    'WebKitWebDriver',
    `--port=${port}`,
  ]);
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  await eventually(() => send('GET', 'status'));
  const { sessionId, capabilities } = await send('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  await send('POST', `${session}/window/rect`, SIZE);
  return {
    version: capabilities.browserVersion,
    open: (url) => send('POST', `${session}/url`, { url }),
    reload: () => send('POST', `${session}/refresh`, {}),
    evaluate: (expression) => send('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] }),
    screenshot: () => send('GET', `${session}/screenshot`),
    close: () => send('DELETE', session),
  };
}
