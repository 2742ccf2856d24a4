import { checkGroups } from './check.js';
import { VARIANTS } from './suites.js';

checkGroups(VARIANTS);
