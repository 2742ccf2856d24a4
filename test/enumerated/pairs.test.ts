import { checkGroups } from './check.js';
import { PAIRS } from './suites.js';

checkGroups(PAIRS);
