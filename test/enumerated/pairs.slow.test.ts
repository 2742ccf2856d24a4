import { ASYNC_COLD, checkGroups } from './check.js';
import { PAIRS } from './suites.js';

checkGroups(PAIRS, [ASYNC_COLD]);
