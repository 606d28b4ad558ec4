import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { cliText } from '../i18n/en/cli';
import type { Language } from '../i18n/language';
import { EXIT, type Terminal } from './terminal';

const LOOPBACK = '127.0.0.1';

/** Fixed, because the browser keeps drafts and settings per origin: another port would start empty. */
export const DEFAULT_PORT = 7735;

export const localUrl = (port: number) => `http://${LOOPBACK}:${port}/`;

export interface Site {
  folder: string;
  /** Stops the server, which otherwise runs as long as the process. */
  signal?: AbortSignal;
}

/** Answers with the exit status as soon as the server listens, or has failed to. */
export async function serve(
  { folder, signal }: Site,
  port: number,
  terminal: Terminal,
  language: Language,
): Promise<number> {
  const t = language.text(cliText);
  // `dev` looks at the disk on each request, so a rebuild or an upgrade cannot break a running server.
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore ranges, the app needs none, and sirv throws on some.
    delete request.headers.range;
    // A file can vanish or be locked after it was found.
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    try {
      files(request, response);
    } catch {
      response.destroy();
    }
  });
  try {
    await once(server.listen({ host: LOOPBACK, port, signal }), 'listening');
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    terminal.err(`${code === 'EADDRINUSE' ? t.portTaken(port, localUrl(port)) : t.cannotServe(port, message)}\n`);
    return EXIT.failed;
  }
  terminal.out(`${t.serving(localUrl((server.address() as AddressInfo).port))}\n`);
  return EXIT.fine;
}
