export function projectOf(main, others = {}) {
  const modules = Object.entries({ main, ...others }).map(([name, text]) => ({ name, text }));
  return { name: 'test', modules, sessions: [], extensions: [] };
}

export const GREETER = {
  ...projectOf('import words\nwords.hello + input("name? ") |> print\n', { words: '"Σ hello, " => hello\n' }),
  name: 'greeter',
  sessions: [{ name: 'ada', input: 'Ada\n', expected: 'name? Ada\nΣ hello, Ada\n' }],
  extensions: ['pipeline'],
};

/** `GREETER` in version 1 of the link format. Every later playground must open it, so it never changes. */
export const GREETER_LINK =
  'v1.eJxVjkEKwjAQRa8y_JVi8AABFc9hXAQzaKCdhCTFQu1pvI9nkqZqcTUMf_6bN0Bsy9C4JubCCQptcF3DGfo0fMPWeoFC4b5Aw7cxpEL3kFw2Usf2xk0TaENeYldWphYPZLCmx55i8lKMYFQ_Ym0tSIPXkypDkQHt9vMydc4KmXP2Qf6UrLNQqO-gcXTWTIbcR74UdtAfgxos7PluYnJfWL5URB-58cI4j2-C5lyq';
