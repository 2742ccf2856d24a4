import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import zlib from 'node:zlib';
import { IS_NODE } from './engine.js';

const CHECKSUM_BYTES = 4;

/**
 * V8's compiled form of a bundle, kept in the user's cache folder. V8 checks only the length of the source, and
 * crashes on damaged data, so the file starts with a checksum of both. Any fault only makes a start slower.
 */
export class CodeCache {
  private constructor(
    private readonly path: string,
    private readonly bundleChecksum: number,
  ) {}

  /** There is none without a cache folder, or before Node 20.15, which brought the checksum. */
  static of(bundlePath: string, bundle: Buffer): CodeCache | undefined {
    const folder = cacheFolder();
    if (!IS_NODE || !zlib.crc32 || folder === undefined || !isAbsolute(folder)) return undefined;
    const name = zlib.crc32([bundlePath, process.version, process.arch, process.env.NODE_OPTIONS].join('\n'));
    return new CodeCache(join(folder, 'eml-ts', `${name.toString(16)}.cache`), zlib.crc32(bundle));
  }

  read(): Buffer | undefined {
    try {
      const file = readFileSync(this.path);
      const data = file.subarray(CHECKSUM_BYTES);
      return file.readUInt32LE() === zlib.crc32(data, this.bundleChecksum) ? data : undefined;
    } catch {
      return undefined;
    }
  }

  write(data: Buffer): void {
    const checksum = Buffer.alloc(CHECKSUM_BYTES);
    checksum.writeUInt32LE(zlib.crc32(data, this.bundleChecksum));
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(draft), { recursive: true, mode: 0o700 });
      try {
        writeFileSync(draft, Buffer.concat([checksum, data]));
        renameSync(draft, this.path);
      } finally {
        rmSync(draft, { force: true });
      }
    } catch {
      // The next start compiles the bundle again.
    }
  }
}

function cacheFolder(): string | undefined {
  const { XDG_CACHE_HOME, LOCALAPPDATA, HOME } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA;
  return HOME && join(HOME, process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}
