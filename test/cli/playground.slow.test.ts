import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';
import { servePlayground } from '../support/playground-server.js';

const PROJECT = {
  'eml/main.eml': 'import dice\n',
  'eml/dice.eml': '6 ^0\n',
  'eml.json': '{ "extensions": ["assert"] }',
  'sessions/one.in': '',
  'sessions/one.out': '6\n',
  'notes.txt': 'private',
};

/** Unlike `fetch`, this sends the path and the Host as they are given. */
function ask(address, options) {
  return new Promise((resolve, reject) => {
    request(address, options, async (response) =>
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
    )
      .on('error', reject)
      .end();
  });
}

const projectsAt = async (address) => JSON.parse((await ask(address, { path: '/project.json' })).body);

describe('the server', () => {
  test('serves the page on 127.0.0.1, and the project with its sessions and extensions', async () => {
    const address = await servePlayground([folderWith(PROJECT), '--extension', 'pipeline']);
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const page = await ask(address, { path: '/?from=mail' });
    expect(page.headers['content-type']).toBe('text/html; charset=utf-8');
    expect(page.body).toContain("default-src 'none'");
    expect((await projectsAt(address))[0].project).toMatchObject({
      modules: [
        { name: 'main', text: 'import dice\n' },
        { name: 'dice', text: '6 ^0\n' },
      ],
      sessions: [{ name: 'one', input: '', expected: '6\n' }],
      extensions: ['assert', 'pipeline'],
    });
  });

  test('takes the current folder only if it is a project', async () => {
    expect(await projectsAt(await servePlayground([], folderWith(PROJECT)))).toHaveLength(1);
    expect(await projectsAt(await servePlayground([], folderWith()))).toEqual([]);
  });

  test('follows the files, and outlives a fault in them', async () => {
    const folder = folderWith(PROJECT);
    const address = await servePlayground([folder]);
    writeFileSync(join(folder, 'eml.json'), '{');
    expect(await ask(address, { path: '/project.json' })).toMatchObject({
      status: 500,
      body: expect.stringContaining('eml.json is not valid JSON'),
    });
    writeFileSync(join(folder, 'eml.json'), '{}');
    expect((await projectsAt(address))[0].project.extensions).toEqual([]);
  });

  test('serves no other file, and takes no write', async () => {
    const address = await servePlayground([], folderWith(PROJECT));
    for (const path of ['/notes.txt', '/eml/main.eml', '/../index.js', '/%2e%2e/index.js', '/constructor'])
      expect([path, (await ask(address, { path })).status]).toEqual([path, 404]);
    expect((await ask(address, { path: '/project.json', method: 'PUT' })).status).toBe(405);
  });

  test('refuses a foreign Host', async () => {
    const address = await servePlayground();
    const statusFor = async (host) => (await ask(address, { headers: { host } })).status;
    const hosts = ['localhost:8008', 'example.test', 'localhost.example.test', '127.0.0.1.example.test:80'];
    expect(await Promise.all(hosts.map(statusFor))).toEqual([200, 403, 403, 403]);
  });

  test('says when its port is taken', async () => {
    const { port } = new URL(await servePlayground());
    expect(emlTs(['playground', '--port', port])).toMatchObject({
      status: 2,
      stderr: `eml-ts: cannot listen on port ${port}: it is in use; --port 0 picks a free one\n`,
    });
  });
});

describe('--out', () => {
  test('writes the files that the server serves, and can write them again', async () => {
    const cwd = folderWith(PROJECT);
    expect(emlTs(['playground', '--out', 'site'], { cwd }).status).toBe(0);
    expect(emlTs(['playground', '--out', 'site'], { cwd }).status).toBe(0);
    const address = await servePlayground([cwd]);
    const names = readdirSync(join(cwd, 'site'));
    expect(names).toEqual(expect.arrayContaining(['index.html', 'project.json', 'licenses.txt']));
    for (const name of names) {
      const written = readFileSync(join(cwd, 'site', name), 'utf8');
      expect(written).toBe((await ask(address, { path: `/${name}` })).body);
      expect(written).not.toContain(cwd);
    }
  });

  test("overwrites no file of the user's", () => {
    const site = folderWith({ 'index.html': 'mine' });
    const { status, stderr } = emlTs(['playground', '--out', site]);
    expect([status, readdirSync(site)]).toEqual([2, ['index.html']]);
    expect(stderr).toContain('would overwrite');
  });

  test('names what it leaves out', () => {
    const cwd = folderWith({ ...PROJECT, 'sessions/half.in': '', 'eml/my-draft.eml': '' });
    const { status, stderr } = emlTs(['playground', '--out', 'site'], { cwd });
    expect(status).toBe(0);
    expect(stderr).toMatch(/my-draft\.eml is left out.*\n.*session half is left out/);
  });

  test('publishes no file from outside the project', () => {
    const cwd = folderWith(PROJECT);
    symlinkSync(join(folderWith({ other: 'private' }), 'other'), join(cwd, 'eml', 'other.eml'));
    const { status, stderr } = emlTs(['playground', '--out', 'site'], { cwd });
    expect([status, readdirSync(cwd).includes('site')]).toEqual([2, false]);
    expect(stderr).toContain('other.eml is a link to a file outside the project');
  });
});

test.each([
  [['missing'], 'cannot read missing: no such file or folder'],
  [['sessions'], 'sessions is not a project'],
  [['eml/main.eml'], "give a project's folder"],
  [['--port', '70000'], 'Give a number from 0 to 65535'],
  [['--port', '0', '--out', 'site'], 'cannot be used with'],
  [['--out', 'notes.txt'], 'a file is in the way'],
  [['--extension', './mine.mjs'], 'those that ship are'],
])('playground %j does not start', (args, message) => {
  const { status, stderr } = emlTs(['playground', ...args], { cwd: folderWith(PROJECT) });
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
