import { takes, withKeywords, type Wording } from '../../runtime/calls/arity.js';

/**
 * For a C function that has parameters which are only positional or only keywords: "prod() takes exactly 1
 * positional argument (2 given)". `keywordOnly` counts the latter; `required` names what may be either.
 */
export function positional(keywordOnly: number, ...required: string[]): Wording {
  return (signature, given) => {
    const max = signature.max + keywordOnly;
    const isNamed = given < signature.min && required.length > 0;
    if (isNamed || given > max) return withKeywords(...required)({ ...signature, max }, given);
    return takes(signature, given).replace(' argument', ' positional argument');
  };
}
