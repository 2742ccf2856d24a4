/** A JSON string is a Python string too, down to the escape for a lone surrogate. */
export function quote(text: string): string {
  return JSON.stringify(text);
}

export function quoteBytes(bytes: string): string {
  const escape = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return `b"${bytes.replace(/["\\]/g, '\\$&').replace(/[^ -~]/g, escape)}"`;
}
