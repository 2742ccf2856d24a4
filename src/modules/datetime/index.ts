import type { ModuleFactory } from '../../runtime/library.js';
import { MAX_YEAR, MIN_YEAR } from '../dates/calendar.js';
import type { LibraryModule } from '../library-module.js';
import { dateTable, isoCalendarTable } from './date-methods.js';
import { datetimeTable, timeTable } from './time-methods.js';
import { timedeltaTable } from './timedelta-methods.js';
import { timezoneTable } from './timezone-methods.js';
import { Timezone } from './timezone.js';
import { tzinfoType } from './types.js';

const setUp: ModuleFactory = () => ({
  date: dateTable.type,
  datetime: datetimeTable.type,
  MAXYEAR: MAX_YEAR,
  MINYEAR: MIN_YEAR,
  time: timeTable.type,
  timedelta: timedeltaTable.type,
  timezone: timezoneTable.type,
  tzinfo: tzinfoType,
  UTC: Timezone.utc,
});

export const datetimeModule: LibraryModule = {
  setUp,
  tables: [dateTable, datetimeTable, isoCalendarTable, timeTable, timedeltaTable, timezoneTable],
};
