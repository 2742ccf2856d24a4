/** The Gregorian calendar, for any year. An ordinal counts days, with 1 for January 1 of the year 1, a Monday. */
import { valueError } from '../../runtime/errors.js';

export const MIN_YEAR = 1;
export const MAX_YEAR = 9999;
export const MAX_ORDINAL = 3_652_059;
/** January 1, 1970. */
export const EPOCH_ORDINAL = 719_163;
export const SECONDS_PER_DAY = 86_400;
export const MICROS_PER_SECOND = 1_000_000;
const DAYS_PER_YEAR = 365.2425;

export const MONTH_NAMES =
  'January February March April May June July August September October November December'.split(' ');
export const DAY_NAMES = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');
const DAYS_BEFORE_MONTH = [0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334, 365];

export type Day = readonly [year: number, month: number, day: number];
export type IsoDay = readonly [year: number, week: number, weekday: number];

/** As Python's `divmod`, and so never with a negative zero. */
export function divide(dividend: number, divisor: number): [quotient: number, remainder: number] {
  const quotient = Math.floor(dividend / divisor) + 0;
  return [quotient, dividend - quotient * divisor];
}

export function modulo(dividend: number, divisor: number): number {
  return divide(dividend, divisor)[1];
}

export function padded(number: number, width = 2): string {
  return String(number).padStart(width, '0');
}

export function hoursMinutesSeconds(seconds: number): [number, number, number] {
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
}

/** The month may be 13, and the day anything. */
export function ordinalOf(year: number, month: number, day: number): number {
  const lastLeapCandidate = month > 2 ? year : year - 1;
  const every = (period: number): number => Math.floor(lastLeapCandidate / period);
  return 365 * (year - 1) + every(4) - every(100) + every(400) + DAYS_BEFORE_MONTH[month - 1] + day;
}

export function dayOf(ordinal: number): Day {
  let year = Math.floor(ordinal / DAYS_PER_YEAR) + 2;
  while (ordinalOf(year, 1, 1) > ordinal) year--;
  let month = Math.ceil((ordinal - ordinalOf(year, 1, 0)) / 31);
  if (ordinalOf(year, month + 1, 1) <= ordinal) month++;
  return [year, month, ordinal - ordinalOf(year, month, 0)];
}

/** 0 for Monday. */
export function weekdayOf(ordinal: number): number {
  return modulo(ordinal - 1, 7);
}

/** A week belongs to the year of its Thursday. */
export function isoDayOf(ordinal: number, weekday = weekdayOf(ordinal)): IsoDay {
  const thursday = ordinal - weekday + 3;
  const [year] = dayOf(thursday);
  return [year, Math.ceil((thursday - ordinalOf(year, 1, 0)) / 7), weekday + 1];
}

export function ordinalOfIsoDay(year: number, week: number, weekday: number): number {
  checkYear(year);
  const fourth = ordinalOf(year, 1, 4);
  const monday = fourth - weekdayOf(fourth) + 7 * (week - 1);
  if (isoDayOf(monday)[0] !== year) throw valueError(`Invalid week: ${week}`);
  if (weekday < 1 || weekday > 7) throw valueError(`Invalid weekday: ${weekday} (range is [1, 7])`);
  return monday + weekday - 1;
}

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (value < least || value > most) throw valueError(`${name} must be in ${least}..${most}, not ${value}`);
}

export function checkYear(year: number): void {
  checkRange('year', year, MIN_YEAR, MAX_YEAR);
}

/** As `ordinalOf`, for a day that Python's `date` can hold. */
export function checkedOrdinal(year: number, month: number, day: number): number {
  checkYear(year);
  checkRange('month', month, 1, 12);
  const before = ordinalOf(year, month, 0);
  const length = ordinalOf(year, month + 1, 0) - before;
  if (day < 1 || day > length)
    throw valueError(`day ${day} must be in range 1..${length} for month ${month} in year ${year}`);
  return before + day;
}
