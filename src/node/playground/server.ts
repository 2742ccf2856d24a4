import { createServer, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { errorCode } from '../streams/descriptors.js';
import { InputError } from '../projects/files.js';
import { INDEX, type Site } from './site.js';

const LOOPBACK = '127.0.0.1';
const PLAIN_TEXT = 'text/plain';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
/** The page carries its own policy. These add what only a header can say. */
const HEADERS: OutgoingHttpHeaders = {
  allow: 'GET, HEAD',
  'cache-control': 'no-store',
  'content-security-policy': "default-src 'self'; frame-ancestors 'none'",
  'cross-origin-resource-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
};

interface Answer {
  readonly status: number;
  readonly body: Buffer | string;
  readonly type?: string;
}

/** Serves until the process ends. Gives the page's address. */
export function serveSite(site: Site, port: number): Promise<string> {
  const server = createServer((request, response) => {
    const { status, body, type = PLAIN_TEXT } = answer(site, request);
    response.writeHead(status, { ...HEADERS, 'content-type': `${type}; charset=utf-8` }).end(body);
  });
  return new Promise((resolve, reject) => {
    server.once('error', (error) => {
      const reason = errorCode(error) === 'EADDRINUSE' ? 'it is in use' : error.message;
      reject(new InputError(`cannot listen on port ${port}: ${reason}; --port 0 picks a free one`));
    });
    server.listen(port, LOOPBACK, () =>
      resolve(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`),
    );
  });
}

/** A request's path is only ever a key of the site, so it cannot lead to another file. */
function answer(site: Site, { method, url = '', headers }: IncomingMessage): Answer {
  if (!isOwnHost(headers.host)) return { status: 403, body: `Open this page at ${LOOPBACK}.\n` };
  if (method !== 'GET' && method !== 'HEAD')
    return { status: 405, body: 'The playground changes no file.\n' };
  const name = url.replace(/^\/|\?.*/g, '') || INDEX;
  const read = site.get(name);
  if (!read) return { status: 404, body: 'Not found.\n' };
  try {
    return { status: 200, body: read(), type: TYPES[extname(name)] };
  } catch (error) {
    return { status: 500, body: `${(error as Error).message}\n` };
  }
}

/** Any other name may be a site that points its DNS here to read the project. The port may be a tunnel's. */
function isOwnHost(host = ''): boolean {
  return [LOOPBACK, 'localhost'].includes(host.replace(/:\d+$/, '').toLowerCase());
}
