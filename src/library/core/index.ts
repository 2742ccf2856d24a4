import { notImplemented } from '../../runtime/values/not-implemented.js';
import { objectType, typeType } from '../../runtime/values/type.js';
import type { Section } from '../section.js';
import { mappingProxyTable } from './mapping-proxy.js';
import { exceptionBuiltins, exceptionTables } from './exceptions.js';
import { generatorTable } from './generators.js';
import { identityBuiltins } from './identity.js';
import { ioBuiltins } from './io.js';
import { reflectionBuiltins } from './reflection.js';
import { typeTables } from './types.js';
import { descriptorTables } from './descriptor-types.js';

export const core: Section = {
  builtins: {
    ...Object.fromEntries(descriptorTables.map(({ type }) => [type.name, type])),
    ...exceptionBuiltins,
    ...identityBuiltins,
    ...ioBuiltins,
    ...reflectionBuiltins,
    NotImplemented: notImplemented,
    object: objectType,
    type: typeType,
  },
  tables: [generatorTable, ...descriptorTables, ...exceptionTables, ...typeTables, mappingProxyTable],
};
