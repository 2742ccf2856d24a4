/** About what a reference or a number takes in the heap that receives it. */
const SLOT_BYTES = 8;

/** Whether a message would take more than `bytes` once received, where a string is copied each time it occurs. */
export function isLargerThan(bytes: number, message: object): boolean {
  let total = 0;
  for (const pending: unknown[] = [message]; pending.length > 0 && total <= bytes;) {
    const value = pending.pop();
    if (typeof value === 'string') total += Buffer.byteLength(value);
    else if (typeof value === 'bigint') total += value.toString(16).length / 2;
    else if (typeof value === 'object' && value !== null)
      for (const part of Object.values(value)) pending.push(part);
    total += SLOT_BYTES;
  }
  return total > bytes;
}
