// Runs a Python file in Pyodide or Skulpt: node bench/rival.js pyodide|skulpt FILE
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const [name, path] = process.argv.slice(2);
const source = readFileSync(path, 'utf8');
const rival = createRequire(import.meta.url)(name);

if (name === 'pyodide') {
  (await rival.loadPyodide()).runPython(source);
} else {
  const { Sk } = globalThis;
  const read = (file) => {
    if (!Object.hasOwn(Sk.builtinFiles.files, file)) throw new Error(`no ${file}`);
    return Sk.builtinFiles.files[file];
  };
  Sk.configure({ output: (text) => process.stdout.write(text), read, __future__: Sk.python3 });
  Sk.importMainWithBody('<stdin>', false, source);
}
