import { notImplemented } from '../../runtime/values/not-implemented.js';
import { objectType, typeType } from '../../runtime/values/type.js';
import type { Section } from '../section.js';
import { mappingProxyTable } from './mapping-proxy.js';
import { exceptionBuiltins, exceptionTables } from './exceptions.js';
import { identityBuiltins } from './identity.js';
import { ioBuiltins } from './io.js';
import { reflectionBuiltins } from './reflection.js';
import { typeTables } from './types.js';

export const core: Section = {
  builtins: {
    ...exceptionBuiltins,
    ...identityBuiltins,
    ...ioBuiltins,
    ...reflectionBuiltins,
    NotImplemented: notImplemented,
    object: objectType,
    type: typeType,
  },
  tables: [...exceptionTables, ...typeTables, mappingProxyTable],
};
