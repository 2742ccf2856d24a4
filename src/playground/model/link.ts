/**
 * The fragment of a shared link: `v1.`, then the project as JSON in UTF-8, compressed with zlib, in base64url.
 * Links outlive releases, so a change of format takes a new version and keeps the reader of this one.
 */
import type { Project } from './project.js';
import { asProject, InvalidData } from './validate.js';

const VERSION = 1;
const FRAGMENT = /^v(\d+)\.(.*)$/s;
/** A short link can inflate a thousandfold, so reading stops here. */
const MAX_JSON_BYTES = 4_000_000;
/** Firefox refuses addresses that are much longer. */
const MAX_FRAGMENT_LENGTH = 1_000_000;
const TOO_LARGE = 'the project is too large for a link';

export function carriesProject(fragment: string): boolean {
  return FRAGMENT.test(fragment);
}

export async function encodeLink(project: Project): Promise<string> {
  const json = new Blob([JSON.stringify(asProject(project))]);
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const fragment = `v${VERSION}.${toBase64Url(new Uint8Array(packed))}`;
  if (json.size > MAX_JSON_BYTES || fragment.length > MAX_FRAGMENT_LENGTH) throw new InvalidData(TOO_LARGE);
  return fragment;
}

/** Throws `InvalidData` for anything but a whole, valid link. */
export async function decodeLink(fragment: string): Promise<Project> {
  const [, version, payload = ''] = FRAGMENT.exec(fragment) ?? [];
  if (Number(version) > VERSION) throw new InvalidData('it was made by a newer playground');
  try {
    return asProject(JSON.parse(await inflate(fromBase64Url(payload))));
  } catch (error) {
    throw error instanceof InvalidData ? error : new InvalidData('it is damaged or cut short');
  }
}

function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return readText(inflated.getReader());
}

async function readText(reader: ReadableStreamDefaultReader<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let text = '';
  for (let size = 0; ;) {
    const { done, value } = await reader.read();
    if (done) return text + decoder.decode();
    size += value.length;
    if (size > MAX_JSON_BYTES) throw new InvalidData(TOO_LARGE);
    text += decoder.decode(value, { stream: true });
  }
}

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
