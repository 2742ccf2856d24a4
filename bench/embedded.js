// Runs a program through the API, as an app would: node bench/embedded.js run|runAsync FILE [EXTENSION]...
import { readFileSync } from 'node:fs';
import * as eml from '../dist/index.js';

const [entryPoint, path, ...extensions] = process.argv.slice(2);
const limits = { steps: Infinity, timeMs: Infinity, valueSize: Infinity };
const { output } = await eml[entryPoint](readFileSync(path, 'utf8'), { extensions, limits });
process.stdout.write(output);
