/** The modules `datetime` and `time`, in UTC and with no reading of the clock. */
import { guarded, probe, SHOW } from '../lines.js';
import { mostly, quoted } from './text-patterns.js';

const PRINTED = [...'aAbBcCdDeFgGhHIjklmMnpPrRsStTuUVwWxXyYzZ%fq', ':z'];
const FORMATS = `%Y-%m-%d %d/%m/%y %Y%m%d%H%M%S %c %x_%X %A,_%B_%d,_%Y %I:%M_%p %Y-%j %Y_%U_%w %Y_%W_%a %G-W%V-%u %T.%f %R%z %z_%Z %b_%e %r %m%d%y`;
const ISO = `2024-02-29 20240229 2020-W53-7 2021W017 2021-W10 2021W10 0001-01-01 9999-12-31`;
const ISO_TIMES =
  '12 12:30 1230 12:30:45 123045 12:30:45.5 123045,123456789 23:59:59.999999 24:00 00:00:00.000';
const ISO_ZONES = ['', '', 'Z', '+01', '-0530', '+05:30', '+00:00', '-23:59:59.5'];

/** Mostly inside the bounds, often on one, and now and then beyond. */
function part(chance, low, high) {
  if (chance.happens(0.02)) return chance.word(`${low - 1} ${high + 1} 1.0 None True 10000000000`);
  return chance.happens(0.25) ? chance.pick([low, high]) : chance.between(low, high);
}

const year = (chance) => (chance.happens(0.8) ? chance.between(1890, 2110) : part(chance, 1, 9999));
const day = (chance) => [year(chance), part(chance, 1, 12), part(chance, 1, 31)];
const clock = (chance) => [23, 59, 59, 999_999].map((high) => part(chance, 0, high));
const amount = (chance) =>
  chance.oneOf(
    () => chance.between(-40, 400),
    () => chance.between(-9999, 9999) / 16,
    () => chance.word('0 0 1 -1 0.1 0.5 1.5 2.5 1e-7 86400 1e9 123456789012345678 True'),
  );
const stamp = (chance) =>
  mostly(
    chance,
    chance.oneOf(
      () => chance.between(-3e9, 5e9),
      () => chance.between(-3e9, 3e9) / 1024,
      () => chance.word('0 -0.0000005 0.9999995 1e12 1e30 -62135596800 253402300799'),
    ),
  );

const timedelta = (chance) =>
  `datetime.timedelta(${chance.some(0, chance.happens(0.8) ? 3 : 7, () => amount(chance)).join(', ')})`;
const zone = (chance) =>
  chance.oneOf(
    () => 'None',
    () => 'datetime.UTC',
    () =>
      `datetime.timezone(datetime.timedelta(0, ${chance.word('0 3600 -19800 45 -0.5 86399 86400')})${chance.maybe(0.3, ', "A%d"')})`,
  );
const timeArguments = (chance) =>
  [...clock(chance), zone(chance)].slice(0, chance.happens(0.5) ? 5 : chance.between(0, 4));
const date = (chance) => `datetime.date(${day(chance).join(', ')})`;
const time = (chance) => `datetime.time(${timeArguments(chance).join(', ')})`;
const datetime = (chance) => `datetime.datetime(${[...day(chance), ...timeArguments(chance)].join(', ')})`;
const constant = (chance) =>
  `datetime.${chance.word('date time datetime timedelta')}.${chance.word('min max resolution')}`;
const value = (chance) =>
  chance.pick([date, time, datetime, datetime, timedelta, timedelta, zone, constant])(chance);

function printedFormat(chance) {
  const directive = () =>
    `%${chance.maybe(0.2, chance.word('- - _ 0 ^ # 5 -3 012 E O'))}${chance.pick(PRINTED)}`;
  return quoted(chance.some(1, 5, directive).join(chance.pick(['', ' ', 'é'])));
}

function damaged(chance, text) {
  const at = chance.between(0, text.length);
  return (
    text.slice(0, at) +
    chance.maybe(0.7, chance.pick([...'0123456789:-+.TWZ é'])) +
    text.slice(at + chance.between(0, 1))
  );
}

function operations(chance) {
  const operand = () => (chance.happens(0.25) ? amount(chance) : value(chance));
  return [
    probe(`${value(chance)} ${chance.word('+ + - - - * / % == != < >=')} ${operand()}`),
    probe(`${chance.pick([date, datetime, timedelta])(chance)} ${chance.word('+ -')} ${timedelta(chance)}`),
    probe(`${datetime(chance)} ${chance.word('- < ==')} ${datetime(chance)}`),
    probe(`${timedelta(chance)} ${chance.word('* /')} ${amount(chance)}`),
    probe(`divmod(${timedelta(chance)}, ${timedelta(chance)})`),
    probe(`${chance.word('str bool abs')}(${value(chance)})`),
    probe(`hash(${timedelta(chance)})`),
  ];
}

function methods(chance) {
  const call = () =>
    chance.oneOf(
      () =>
        `${chance.word('ctime isocalendar isoformat isoweekday weekday toordinal timetuple utctimetuple timestamp date time timetz tzname utcoffset dst astimezone')}()`,
      () => chance.word('year month day hour minute second microsecond tzinfo fold max'),
      () => `strftime(${mostly(chance, printedFormat(chance))})`,
      () =>
        `isoformat(${chance.maybe(0.8, '" ", ')}"${chance.word('auto hours minutes seconds milliseconds microseconds days')}")`,
      () => `replace(${day(chance).slice(0, chance.between(0, 3)).join(', ')})`,
      () => `astimezone(${zone(chance)})`,
    );
  const kind = `datetime.${chance.word('date datetime')}`;
  return [
    guarded(
      `${chance.pick([date, time, datetime, datetime])(chance)} => a`,
      chance.some(3, 6, () => probe(`a.${call()}`)),
    ),
    probe(`${kind}.fromtimestamp(${stamp(chance)}${chance.maybe(0.3, `, ${zone(chance)}`)})`),
    probe(`${kind}.fromordinal(${part(chance, 1, 3_652_059)})`),
    probe(`${kind}.fromisocalendar(${year(chance)}, ${part(chance, 1, 53)}, ${part(chance, 1, 7)})`),
    probe(`datetime.datetime.combine(${mostly(chance, date(chance))}, ${mostly(chance, time(chance))})`),
  ];
}

function parsing(chance) {
  const isoTime = chance.word(ISO_TIMES) + chance.pick(ISO_ZONES);
  const texts = {
    date: chance.word(ISO),
    time: isoTime,
    datetime: chance.word(ISO) + chance.maybe(0.9, chance.pick([...'TT -1']) + isoTime),
  };
  const format = chance.happens(0.7)
    ? quoted(chance.word(FORMATS).replaceAll('_', ' '))
    : quoted(
        [...new Set(chance.some(1, 4, () => `%${chance.pick([...'abdfjmpuwyzABGHIMSUVWYZ%q'])}`))].join(
          chance.pick(['', ' ']),
        ),
      );
  const reader = () => chance.word('time datetime.datetime datetime.datetime datetime.date datetime.time');
  const cut = chance.between(0, 12);
  return [
    Object.entries(texts).map(([kind, text]) =>
      probe(`datetime.${kind}.fromisoformat(${quoted(chance.happens(0.5) ? text : damaged(chance, text))})`),
    ),
    guarded(
      `${datetime(chance)}.strftime(${format}) => text`,
      probe(`${reader()}.strptime(text, ${format})`),
      probe(
        `${reader()}.strptime(text[:${cut}].lower() + "${chance.maybe(0.7, chance.between(0, 9))}" + text[${cut + 1}:], ${format})`,
      ),
    ),
  ];
}

function structs(chance) {
  const parts = () =>
    `(${[...day(chance), ...clock(chance).slice(0, 3), part(chance, 0, 6), part(chance, 1, 366), part(chance, -1, 1)].join(', ')})`;
  const struct = () => (chance.happens(0.5) ? parts() : `time.gmtime(${chance.between(-3e9, 5e9)})`);
  return [
    probe(`time.${chance.word('gmtime localtime ctime')}(${String(stamp(chance)).replace(/^None$/, '0')})`),
    probe(`time.${chance.word('asctime mktime struct_time')}(${mostly(chance, struct())})`),
    probe(`time.strftime(${printedFormat(chance)}, ${struct()})`),
    probe(
      `time.struct_time(${struct()})${chance.pick(['.tm_yday', '.tm_zone', '[:3]', '[-1]', '[9]', ' + (1,)', ' > (2000,)', '.count(0)'])}`,
    ),
  ];
}

export function dates(chance) {
  return [
    'import datetime',
    'import time',
    SHOW,
    [operations, methods, parsing, structs].map((make) => make(chance)),
  ];
}
