/** Which of the shipped extensions are on. Many of them are options of the parser, and hints name them all. */
export type DialectOption =
  | 'floor-division'
  | 'pipeline'
  | 'negation'
  | 'assert'
  | 'unpacking'
  | 'f-strings'
  | 'keywords'
  | 'lambda'
  | 'inheritance'
  | 'decorators'
  | 'generators'
  | 'comprehensions'
  | 'slices'
  | 'operators'
  | 'control'
  | 'scopes'
  | 'imports'
  | 'literals';

export type Dialect = ReadonlySet<DialectOption>;

/** A hint that gives a way in standard EML, and the extension that allows what was written. */
export function orTurnOn(option: DialectOption, advice: string): string {
  return `${advice}, or turn on the '${option}' extension.`;
}
