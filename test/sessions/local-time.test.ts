import { expect, test } from 'vitest';
import { emlTs, folderWith } from '../support/command.js';

const env = { TZ: 'America/New_York' };

test("run shows the machine's local time, through a change of the clocks", async () => {
  const cwd = folderWith({
    'main.eml': `import datetime
import time
for stamp in [1730611800, 1730615400]:
    datetime.datetime.fromtimestamp(stamp) => local
    time.localtime(stamp) => parts
    print(local.astimezone(), local.fold, local.timestamp(), parts.tm_zone, parts.tm_isdst, time.mktime(parts))
print(datetime.datetime(2024, 3, 10, 2, 30).astimezone(), time.tzname, time.timezone)
`,
  });
  expect((await emlTs(['run', 'main.eml'], { cwd, env })).stdout).toBe(
    `2024-11-03 01:30:00-04:00 0 1730611800.0 EDT 1 1730611800.0
2024-11-03 01:30:00-05:00 1 1730615400.0 EST 0 1730615400.0
2024-03-10 03:30:00-04:00 ('EST', 'EDT') 18000
`,
  );
});

test('a session is in UTC and on its own clock, whatever the zone of the machine', async () => {
  const cwd = folderWith({
    'main.eml': `import datetime
import time
time.sleep(90061.25)
print(datetime.datetime.now(), datetime.date.today(), time.strftime("%c %Z"), time.ctime(), time.time_ns())
`,
    'sessions/clock.in': '',
    'sessions/clock.out':
      '1970-01-02 01:01:01.250000 1970-01-02 Fri Jan  2 01:01:01 1970 UTC Fri Jan  2 01:01:01 1970 90061250000000\n',
  });
  const againstPython = process.env.EML_PYTHON ? ['--python'] : [];
  expect((await emlTs(['verify', '.', ...againstPython], { cwd, env })).stdout).toContain('1 passed, 0 failed');
});
